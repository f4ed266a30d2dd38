// What each surface is made of. Lacquer is a smooth reflection over a matt colour, which the core glTF material
// already is, so nothing here needs the costlier clearcoat shader.
import { mahogany, type Rgb } from '../../src/views/scene/wood-grain.ts';
import type { ImageSize } from './textures/image.ts';
import {
  backHalf,
  edgeTrim,
  motherOfPearl,
  soundboard,
  tortoiseshell,
  windingNormal,
  windingShade,
} from './textures/ornaments.ts';
import { ebony, innerBack, rosewood } from './textures/timbers.ts';

export interface Picture {
  size: ImageSize;
  colourAt: (u: number, v: number) => Rgb;
}

export interface Finish {
  roughness: number;
  metal?: boolean;
  /** sRGB, as 0xRRGGBB. */
  tint?: number;
  /** Follows the part's own texture coordinates. */
  wrapped?: Picture & { mirrored?: boolean };
  normals?: Picture;
  /** Shadows are baked into vertex colours, which suits only finely divided parts. */
  vertexShadows?: boolean;
  /** Projected from above, so `colourAt` takes the guitar's x and z. Shadows are baked into a map of their own. */
  plan?: Picture & { shadowSize: ImageSize };
}

const LACQUER = 0.07;

export const FINISHES = {
  spruce: { roughness: LACQUER, plan: { size: [1280, 1536], shadowSize: [1024, 768], colourAt: soundboard } },
  rosewood: {
    roughness: LACQUER,
    wrapped: { size: [512, 640], mirrored: true, colourAt: (u, v) => backHalf(495 * u, 190 * v) },
  },
  binding: { roughness: 0.14, wrapped: { size: [256, 128], colourAt: edgeTrim } },
  interior: { roughness: 1, plan: { size: [256, 512], shadowSize: [256, 192], colourAt: innerBack } },
  tortoiseshell: {
    roughness: LACQUER,
    plan: { size: [384, 256], shadowSize: [256, 192], colourAt: tortoiseshell },
  },
  mahogany: {
    roughness: 0.33,
    wrapped: { size: [512, 384], mirrored: true, colourAt: (u, v) => mahogany(300 * u, 70 * v) },
  },
  headplate: {
    roughness: LACQUER,
    plan: { size: [384, 384], shadowSize: [512, 256], colourAt: (x, z) => rosewood(x, z + 90) },
  },
  fingerboard: { roughness: 0.56, plan: { size: [768, 320], shadowSize: [1536, 160], colourAt: ebony } },
  bridge: {
    roughness: 0.38,
    plan: { size: [192, 384], shadowSize: [128, 512], colourAt: (x, z) => ebony(z, x) },
  },
  pearl: { roughness: 0.2, plan: { size: [1024, 96], shadowSize: [512, 32], colourAt: motherOfPearl } },
  bone: { roughness: 0.35, tint: 0xeee4cc, vertexShadows: true },
  ivoroid: { roughness: 0.18, tint: 0xeee0c0, vertexShadows: true },
  fretwire: { roughness: 0.27, metal: true, tint: 0xe2ded2 },
  nickel: { roughness: 0.17, metal: true, tint: 0xe8e4da, vertexShadows: true },
  steel: { roughness: 0.3, metal: true, tint: 0xeaeaea },
  bronze: {
    roughness: 0.3,
    metal: true,
    tint: 0xe4c098,
    wrapped: { size: [32, 8], colourAt: windingShade },
    normals: { size: [32, 8], colourAt: windingNormal },
  },
} satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;
