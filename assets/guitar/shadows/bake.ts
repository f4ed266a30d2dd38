import { Box3, type BufferGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Part } from '../part.ts';
import type { ImageSize } from '../textures/image.ts';
import { measureDaylight, type Probes } from './daylight.ts';
import { rasteriseHighest } from './rasterise.ts';

function triangleCorners(geometry: BufferGeometry): Float32Array {
  return Float32Array.from(geometry.toNonIndexed().attributes.position.array);
}

/** The rectangle that a part's plan-view textures cover. */
export function planBounds(geometry: BufferGeometry): Box3 {
  return new Box3().setFromArray(geometry.attributes.position.array);
}

/** One upward probe for each texel of a plan view, on the part's upper surface. */
function planProbes(geometry: BufferGeometry, [columns, rows]: ImageSize): Probes {
  const bounds = planBounds(geometry);
  const cell = bounds.getSize(new Vector3()).divide(new Vector3(columns, 1, rows));
  const corners = triangleCorners(geometry);
  for (let start = 0; start < corners.length; start += 3) {
    const [x, y, z] = corners.subarray(start, start + 3);
    corners.set([(x - bounds.min.x) / cell.x, (z - bounds.min.z) / cell.z, y], start);
  }
  const heights = rasteriseHighest(corners, columns, rows);
  const positions = new Float32Array(3 * heights.length);
  const normals = positions.slice();
  heights.forEach((height, texel) => {
    // A texel on the rim lies on a steep bevel, and would speckle the walls below it with its own shade.
    if ([0, -1, 1, -columns, columns].some((step) => heights[texel + step] === -Infinity)) return;
    const x = bounds.min.x + cell.x * ((texel % columns) + 0.5);
    const z = bounds.min.z + cell.z * (Math.floor(texel / columns) + 0.5);
    positions.set([x, height, z], 3 * texel);
    normals[3 * texel + 1] = 1;
  });
  return { positions, normals };
}

/** Texels that miss the part get its average, so that they leave no halo when the texture is filtered. */
function fillMisses(daylight: Float32Array): Float32Array {
  const hits = daylight.filter((value) => !Number.isNaN(value));
  const average = hits.reduce((sum, value) => sum + value, 0) / hits.length;
  return daylight.map((value) => (Number.isNaN(value) ? average : value));
}

/** The light that reaches each part, from 0 to 1: by texel if its finish has a plan view, or else by vertex. */
export function bakeShadows(parts: Part[]): Float32Array[] {
  const probeSets = parts.map(({ finish: { plan }, geometry }): Probes => {
    const { position, normal } = geometry.attributes;
    return plan
      ? planProbes(geometry, plan.shadowSize)
      : { positions: position.array, normals: normal.array };
  });
  const everything = triangleCorners(mergeGeometries(parts.map(({ geometry }) => geometry)));
  return measureDaylight(everything, probeSets).map(fillMisses);
}
