// The room that the instrument reflects and is lit by, painted as a small panorama.
import {
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  RGBAFormat,
  Vector3,
} from 'three';

/** Towards the main light. The floor shadow and the shadows baked into the guitar fall away from it. */
export const KEY_LIGHT_DIRECTION = new Vector3(-0.58, 0.66, -0.48).normalize();

interface Softbox {
  direction: Vector3;
  /** Half its width and height, as tangents of the angles that they span. */
  halfSize: readonly [number, number];
  radiance: readonly [number, number, number];
}

const SOFTBOXES: Softbox[] = [
  // The key stands where the main view catches only its edge, as a sheen on the lower bout.
  { direction: KEY_LIGHT_DIRECTION, halfSize: [0.4, 0.28], radiance: [6.4, 6.4, 6.2] },
  // A long strip over the camera draws a line down the strings and the binding.
  { direction: new Vector3(0.1, 0.8, 0.6), halfSize: [1.1, 0.14], radiance: [2.6, 2.6, 2.65] },
  { direction: new Vector3(0.9, 0.55, 0.05), halfSize: [0.22, 0.2], radiance: [2.4, 2.5, 2.7] },
  // A fill from the front brings out the colour of the sides.
  { direction: new Vector3(-0.1, 0.3, 1), halfSize: [0.7, 0.2], radiance: [2.6, 2.5, 2.3] },
  // Low strips are what the lacquered sides and back reflect.
  { direction: new Vector3(-0.7, -0.6, 0.45), halfSize: [0.06, 0.5], radiance: [3, 2.9, 2.7] },
  { direction: new Vector3(0.35, -0.8, 0.45), halfSize: [0.06, 0.3], radiance: [1.8, 1.75, 1.7] },
  { direction: new Vector3(-0.35, -0.5, -0.8), halfSize: [0.4, 0.2], radiance: [3, 3, 3] },
];

const ROOM_RADIANCE = 0.2;
const WIDTH = 512;
const HEIGHT = WIDTH / 2;

/** How much of a softbox's radiance arrives from each direction: brightest in its middle, with soft edges. */
function falloffOf({ direction, halfSize }: Softbox): (ray: Vector3) => number {
  const forward = direction.clone().normalize();
  const right = new Vector3(0, 1, 0).cross(forward).normalize();
  const up = forward.clone().cross(right);
  return (ray) => {
    const depth = ray.dot(forward);
    if (depth <= 0) return 0;
    const across = Math.abs(ray.dot(right)) / (depth * halfSize[0]);
    const along = Math.abs(ray.dot(up)) / (depth * halfSize[1]);
    return (1 - MathUtils.smoothstep(across, 0.6, 1.3)) * (1 - MathUtils.smoothstep(along, 0.6, 1.3));
  };
}

export function createStudioEnvironment(): DataTexture {
  const falloffs = SOFTBOXES.map(falloffOf);
  const texels = new Uint16Array(WIDTH * HEIGHT * 4);
  const ray = new Vector3();
  const light = new Vector3();
  const radiances = SOFTBOXES.map(({ radiance }) => new Vector3(...radiance));
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      ray.setFromSphericalCoords(
        1,
        Math.PI * (1 - (row + 0.5) / HEIGHT),
        Math.PI * (1.5 - (2 * (column + 0.5)) / WIDTH),
      );
      light.setScalar(ROOM_RADIANCE);
      for (let box = 0; box < falloffs.length; box++)
        light.addScaledVector(radiances[box], falloffs[box](ray));
      const offset = 4 * (row * WIDTH + column);
      for (let channel = 0; channel < 3; channel++) {
        texels[offset + channel] = DataUtils.toHalfFloat(light.getComponent(channel));
      }
    }
  }
  const texture = new DataTexture(texels, WIDTH, HEIGHT, RGBAFormat, HalfFloatType);
  texture.mapping = EquirectangularReflectionMapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
