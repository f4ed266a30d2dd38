// What surfaces are made of, and the finishes that more than one guitar uses.
import { mahogany, type Rgb } from '../../src/views/scene/wood-grain.ts';
import type { Millimetres } from './dimensions.ts';
import type { ImageSize } from './textures/image.ts';
import { backHalf, motherOfPearl, windingNormal, windingShade } from './textures/ornaments.ts';
import { rosewood } from './textures/timbers.ts';

export interface Picture {
  size: ImageSize;
  colourAt: (u: number, v: number) => Rgb;
}

export interface Finish {
  /** Parts whose finishes have the same name share a material. */
  name: string;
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

type Timber = (along: Millimetres, across: Millimetres) => Rgb;

/** A roughness. Lacquer is a smooth reflection over a matt colour, as the core glTF material is: no clearcoat is needed. */
export const LACQUER = 0.07;

export function neckFinish(name: string, timber: Timber): Finish {
  const colourAt: Picture['colourAt'] = (u, v) => timber(300 * u, 70 * v);
  return { name, roughness: 0.33, wrapped: { size: [512, 384], mirrored: true, colourAt } };
}

export function headplateFinish(colourAt: Timber): Finish {
  return {
    name: 'headplate',
    roughness: LACQUER,
    plan: { size: [384, 384], shadowSize: [512, 256], colourAt },
  };
}

export function fingerboardFinish(colourAt: Timber): Finish {
  return {
    name: 'fingerboard',
    roughness: 0.56,
    plan: { size: [768, 320], shadowSize: [1536, 160], colourAt },
  };
}

export function interiorFinish(colourAt: Timber): Finish {
  return { name: 'interior', roughness: 1, plan: { size: [256, 512], shadowSize: [256, 192], colourAt } };
}

export function windingFinish(name: string, tint: number): Finish {
  return {
    name,
    roughness: 0.3,
    metal: true,
    tint,
    wrapped: { size: [32, 8], colourAt: windingShade },
    normals: { size: [32, 8], colourAt: windingNormal },
  };
}

export const ROSEWOOD_BACK: Finish = {
  name: 'rosewood',
  roughness: LACQUER,
  wrapped: { size: [512, 640], mirrored: true, colourAt: (u, v) => backHalf(495 * u, 190 * v) },
};
export const ROSEWOOD_HEADPLATE = headplateFinish((x, z) => rosewood(x, z + 90));
export const MAHOGANY_NECK = neckFinish('mahogany', mahogany);
export const PEARL: Finish = {
  name: 'pearl',
  roughness: 0.2,
  plan: { size: [1024, 96], shadowSize: [512, 32], colourAt: motherOfPearl },
};
export const BONE: Finish = { name: 'bone', roughness: 0.35, tint: 0xeee4cc, vertexShadows: true };
export const IVOROID: Finish = { name: 'ivoroid', roughness: 0.18, tint: 0xeee0c0, vertexShadows: true };
export const FRETWIRE: Finish = { name: 'fretwire', roughness: 0.27, metal: true, tint: 0xe2ded2 };
export const NICKEL: Finish = {
  name: 'nickel',
  roughness: 0.17,
  metal: true,
  tint: 0xe8e4da,
  vertexShadows: true,
};
export const STEEL: Finish = { name: 'steel', roughness: 0.3, metal: true, tint: 0xeaeaea };
