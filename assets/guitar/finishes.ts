export interface Finish {
  /** sRGB, as 0xRRGGBB. */
  colour: number;
  roughness: number;
  metal?: boolean;
}

export const FINISHES = {
  spruce: { colour: 0xe0b878, roughness: 0.2 },
  rosewood: { colour: 0x40200f, roughness: 0.2 },
  binding: { colour: 0xeee0c0, roughness: 0.2 },
  interior: { colour: 0x140a05, roughness: 1 },
  tortoiseshell: { colour: 0x40140a, roughness: 0.2 },
  mahogany: { colour: 0x70381c, roughness: 0.4 },
  headplate: { colour: 0x40200f, roughness: 0.2 },
  fingerboard: { colour: 0x201814, roughness: 0.5 },
  bridge: { colour: 0x201814, roughness: 0.5 },
  fretwire: { colour: 0xe0dcd0, roughness: 0.3, metal: true },
  pearl: { colour: 0xf0f0f0, roughness: 0.3 },
  bone: { colour: 0xf0e6d0, roughness: 0.4 },
  ivoroid: { colour: 0xf0e6d0, roughness: 0.3 },
  nickel: { colour: 0xe0dcd0, roughness: 0.2, metal: true },
  bronze: { colour: 0xe0a870, roughness: 0.4, metal: true },
  steel: { colour: 0xe0e0e0, roughness: 0.3, metal: true },
} satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;
