import type { Metres } from './units.ts';

/** Round handbook values: density in kg/m³ and Young's modulus in Pa. Real strings differ by some per cent. */
export const MATERIALS = {
  steel: { density: 7850, modulus: 200e9 },
  brass: { density: 8500, modulus: 100e9 },
  bronze: { density: 8800, modulus: 110e9 },
  nylon: { density: 1140, modulus: 5e9 },
  gut: { density: 1300, modulus: 5e9 },
  rubber: { density: 950, modulus: 1.5e6 },
} as const;

export type Material = keyof typeof MATERIALS;

/** Mass per length (kg/m) and bending stiffness (N·m²) of a plain round wire. */
export function plainWire(material: Material, diameter: Metres): { density: number; stiffness: number } {
  const { density, modulus } = MATERIALS[material];
  return {
    density: (density * Math.PI * diameter ** 2) / 4,
    stiffness: (modulus * Math.PI * diameter ** 4) / 64,
  };
}

/** The diameter of a plain wire with this mass per length, in kg/m. */
export function wireDiameter(material: Material, density: number): Metres {
  return Math.sqrt((4 * density) / (Math.PI * MATERIALS[material].density));
}

/** The plain wire that has exactly this density and stiffness, if there is one. */
export function plainWireOf({
  density,
  stiffness,
}: {
  density: number;
  stiffness: number;
}): { material: Material; diameter: Metres } | undefined {
  return (Object.keys(MATERIALS) as Material[])
    .map((material) => ({ material, diameter: wireDiameter(material, density) }))
    .find(
      ({ material, diameter }) => Math.abs(plainWire(material, diameter).stiffness / stiffness - 1) < 1e-6,
    );
}
