// The rope in 3D: over a wooden bench, between a hand and a stand.
import {
  Box3,
  CapsuleGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
  TorusGeometry,
  Vector3,
  type Object3D,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { SHAPE_INTERVALS } from '../../model/picture/frame.ts';
import { heightAt } from '../../model/waves/readings.ts';
import type { FarEnd } from '../../physics/ends.ts';
import { hasKnot } from '../../physics/waves/rope.ts';
import { STRING_COLOUR } from '../scene/live-string.ts';
import type { StageModel } from '../scene/stage-model.ts';
import { StringTube } from '../scene/string-tube.ts';
import { BRASS, STEEL } from '../stage/ring.ts';
import { CLAMP, CLAMP_POST, HAND, WOOD, type Part } from './parts.ts';
import { BEADS, drawnY, REACH, ropeRadii, TAIL, type RopePicture } from './picture.ts';

/** One unit of the parts, against the rope's length. */
const UNIT = 0.00125;
/** In those units: the top of the bench, and of the ring's rod. */
const BENCH_Y = -REACH / UNIT - 8;
const ROD_TOP = REACH / UNIT + 4;
const BENCH_COLOUR = '#c9a172';
const TAIL_RINGS = 48;
const GLOW = 0.4;

function material(colour: string): MeshStandardMaterial {
  const isMetal = colour === STEEL || colour === BRASS;
  return new MeshStandardMaterial({
    color: colour,
    metalness: isMetal ? 0.85 : 0,
    roughness: isMetal ? 0.32 : 0.6,
  });
}

function build(parts: readonly Part[], x: number): Group {
  const group = new Group();
  for (const { from, to, radius, colour, z = 0, square } of parts) {
    const [run, rise] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(run, rise);
    const geometry = square
      ? new RoundedBoxGeometry(2 * radius, length, Math.max(2 * radius, 22), 3, Math.min(radius / 2, 8))
      : new CapsuleGeometry(radius, length, 6, 18);
    geometry.rotateZ(Math.atan2(-run, rise)).translate(from[0] + run / 2, from[1] + rise / 2, z);
    group.add(new Mesh(geometry.scale(UNIT, UNIT, UNIT), material(colour)));
  }
  group.position.x = x;
  return group;
}

/** The bench, and what stands on it at the far end. */
function buildBench(farEnd: FarEnd): Object3D {
  const board = new Mesh(new RoundedBoxGeometry(1.2, 0.016, 0.13, 3, 0.004), material(BENCH_COLOUR));
  board.position.set(0.5, BENCH_Y * UNIT - 0.008, 0);
  const stand = (x: number, top: number, radius: number): Part[] => [
    { from: [x, BENCH_Y], to: [x, top], radius, colour: STEEL },
    { from: [x, BENCH_Y], to: [x, BENCH_Y + 7], radius: 22, colour: WOOD, square: true },
  ];
  const parts = { fixed: [...stand(CLAMP_POST, 0, 5), ...CLAMP], free: stand(0, ROD_TOP, 3), absorbing: [] };
  return new Group().add(board, build(parts[farEnd], 1));
}

export class RopeModel {
  private readonly bounds = new Box3(
    new Vector3(-0.11, -REACH - 0.03, -0.04),
    new Vector3(1 + TAIL, REACH, 0.04),
  );
  private readonly benches: Partial<Record<FarEnd, Object3D>> = {};
  private readonly moving = new Group();
  private readonly hand = build(HAND, 0);
  private readonly ropes = [new StringTube(SHAPE_INTERVALS + 1), new StringTube(SHAPE_INTERVALS + 1)];
  private readonly tail = new StringTube(TAIL_RINGS);
  private readonly ring = new Mesh(
    new TorusGeometry(9 * UNIT, 3 * UNIT, 12, 28).rotateX(Math.PI / 2),
    material(BRASS),
  );
  private readonly ball = new SphereGeometry(UNIT, 18, 12);
  private readonly beads = new InstancedMesh(this.ball, material('#9aa0a9'), BEADS.length);
  private readonly marked = new Mesh(this.ball, material('#000000'));
  private readonly knot = new Mesh(this.ball, material(WOOD));

  constructor() {
    // A tube swings toward −Z, which this turns to +Y.
    const tubes = new Group().add(...[...this.ropes, this.tail].map(({ mesh }) => mesh)).rotateX(Math.PI / 2);
    this.beads.frustumCulled = false;
    this.moving.add(tubes, this.hand, this.ring, this.beads, this.marked, this.knot);
  }

  /** Lays everything as the picture has it. On a small stage the rope must be `bolder` to be seen. */
  posed(picture: RopePicture, bolder: number): StageModel {
    const { rope, shape, tail, look } = picture;
    const yAt = (at: number): number => drawnY(picture, heightAt(shape, at));
    const knot = hasKnot(rope) ? rope.junction : 1;
    const radii = ropeRadii(rope).map((radius) => bolder * radius);
    const radiusAt = (at: number): number => radii[at > knot ? 1 : 0];
    const colours = [STRING_COLOUR, hasKnot(rope) ? look.colours.first : STRING_COLOUR];
    const onAxis = (x: number): Vector3 => new Vector3(x, 0, 0);
    this.ropes.forEach((tube, part) => {
      const [from, to] = part === 0 ? [0, knot] : [knot, 1];
      tube.mesh.visible = to > from;
      tube.setColour(colours[part], GLOW);
      if (to > from)
        tube.lay(
          onAxis(from),
          onAxis(to),
          (ring) => yAt(from + ((to - from) * ring) / SHAPE_INTERVALS),
          () => UNIT * radii[part],
        );
    });
    this.tail.mesh.visible = tail.length > 0;
    this.tail.setColour(colours[1], GLOW);
    if (tail.length > 0) {
      this.tail.lay(
        onAxis(1),
        onAxis(1 + TAIL),
        (ring) => drawnY(picture, heightAt(tail, ring / (TAIL_RINGS - 1))),
        ({ x }) => UNIT * radii[1] * (1 - ((x - 1) / TAIL) ** 2),
      );
    }

    const thread = (ball: Object3D, at: number, radius: number): void => {
      ball.position.set(at, yAt(at), 0);
      ball.scale.setScalar(radius);
    };
    thread(this.marked, picture.marked, radiusAt(picture.marked) + 5 * bolder);
    thread(this.knot, knot, Math.max(...radii) + 4.5 * bolder);
    thread(this.ring, 1, 1.2 * bolder);
    thread(this.hand, 0, 1);
    this.marked.material.color.set(look.colours.text);
    this.knot.visible = hasKnot(rope);
    this.ring.visible = rope.farEnd === 'free';
    this.beads.visible = picture.beads;
    BEADS.forEach((at, i) => {
      const size = radiusAt(at) + 2 * bolder;
      this.beads.setMatrixAt(i, new Matrix4().makeScale(size, size, size).setPosition(at, yAt(at), 0));
    });
    this.beads.instanceMatrix.needsUpdate = true;
    return {
      still: (this.benches[rope.farEnd] ??= buildBench(rope.farEnd)),
      moving: this.moving,
      bounds: this.bounds,
    };
  }
}
