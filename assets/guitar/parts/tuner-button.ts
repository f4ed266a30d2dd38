import { type BufferGeometry, SphereGeometry } from 'three';

/** Tuned strings leave the buttons at whatever angle they will. */
export const BUTTON_TURNS_RADIANS = [0.25, -0.5, 0.1, 0.6, -0.2, 0.4];

/** A flattened bean, a little broader at its outer end, which is towards +z. */
export function buildButton(): BufferGeometry {
  const button = new SphereGeometry(1, 24, 8);
  const { position } = button.attributes;
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.8;
  for (let index = 0; index < position.count; index++) {
    const [x, y, z] = [position.getX(index), position.getY(index), position.getZ(index)];
    position.setXYZ(index, squared(x) * (1 + 0.1 * z), y, squared(z));
  }
  return button.scale(10, 3.2, 7);
}
