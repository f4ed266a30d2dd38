import { type BufferGeometry, Quaternion, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import { BRIDGE_PIN, type GuitarString, HEADSTOCK_FRAME, NUT_BACK_X } from '../dimensions.ts';
import { circle, mapTexture, steps } from '../shapes.ts';
import { POST } from './tuners.ts';

/** A tube with a ring at each point of the path. Its texture repeats once for each turn of the winding. */
function wire(path: Vector3[], { radius }: GuitarString, sides: number): BufferGeometry {
  const ring = circle(0, 0, radius, sides).map(({ x, y }) => new Vector3(0, x, y));
  const heading = new Vector3(1, 0, 0);
  const sections = path.map((point, index) => {
    const tangent = (path[index + 1] ?? point)
      .clone()
      .sub(path[index - 1] ?? point)
      .normalize();
    const turn = new Quaternion().setFromUnitVectors(heading, tangent);
    heading.copy(tangent);
    return ring.map((offset) => offset.applyQuaternion(turn).clone().add(point));
  });
  const length = path.slice(1).reduce((sum, point, index) => sum + point.distanceTo(path[index]), 0);
  const windingPitch = 0.2 + 0.4 * radius;
  return mapTexture(new LoftGeometry(sections), (_, uv) => [(uv.x * length) / windingPitch + uv.y, uv.y]);
}

export function buildSoundingSpan(string: GuitarString): BufferGeometry {
  return wire([string.saddle, string.nut], string, 10);
}

/** Over the nut, to the inner side of the post, up it in a few turns, and out through its hole. */
function pathToPost({ nut, post, radius }: GuitarString): Vector3[] {
  const side = Math.sign(post.z);
  const turns = radius > 0.5 ? 2 : 3;
  const coil = steps(0, turns, 10 * turns).map((turn) => {
    const reach = POST.waistRadius + radius;
    const angle = 2 * Math.PI * turn;
    const y = POST.holeY - (turns - turn) * (2 * radius + 0.15);
    return new Vector3(reach * Math.sin(angle), y, -side * reach * Math.cos(angle));
  });
  const cutEnd = new Vector3(6, POST.holeY + 1.5, -side * POST.waistRadius);
  const onPost = [...coil, cutEnd].map((point) => point.add(post).applyMatrix4(HEADSTOCK_FRAME));
  return [nut, new Vector3(NUT_BACK_X - 2, nut.y - 0.3, nut.z), ...onPost];
}

/** The lengths that do not sound: from the pin to the saddle, and from the nut to the tuner. */
export function buildDeadLengths(string: GuitarString): BufferGeometry[] {
  const { y, z } = string.saddle;
  const fromPin = [
    new Vector3(BRIDGE_PIN.x + 2, BRIDGE_PIN.y + 0.5, z),
    new Vector3(-1.2, y - 0.3, z),
    new Vector3(-0.4, y - 0.02, z),
    string.saddle,
  ];
  return [wire(fromPin, string, 10), wire(pathToPost(string), string, 6)];
}
