import {
  DataTexture,
  DoubleSide,
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
} from 'three';
import { DWELL_BINS, SHAPE_INTERVALS, type Sweep } from '../../model/picture/frame.ts';
import { blurOpacity } from '../stage/picture.ts';

const POINTS = SHAPE_INTERVALS + 1;
/** Several strips across, or the texture would zigzag where the ribbon tapers. */
const STRIPS = 6;

/** The blur that an eye sees of a fast string: a sheet over its sweep, denser where the string dwells. */
export class BlurRibbon {
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  private readonly pixels = new Uint8Array(4 * DWELL_BINS * POINTS).fill(255);
  private readonly texture = new DataTexture(this.pixels, DWELL_BINS, POINTS);

  constructor() {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
    const material = new MeshBasicMaterial({
      map: this.texture,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      toneMapped: false,
    });
    this.mesh = new Mesh(new PlaneGeometry(1, 1, STRIPS, SHAPE_INTERVALS), material);
    this.mesh.frustumCulled = false;
  }

  lay(
    from: Vector3,
    to: Vector3,
    { low, high, dwell }: Sweep,
    gain: number,
    radiusAt: (centre: Vector3) => number,
  ): void {
    const positions = this.mesh.geometry.getAttribute('position');
    const centre = new Vector3();
    for (let j = 0; j < POINTS; j++) {
      const radius = radiusAt(centre.lerpVectors(from, to, j / SHAPE_INTERVALS));
      const width = gain * (high[j] - low[j]) + 2 * radius;
      // A plane's first row of vertices takes the texture's last row.
      const row = (SHAPE_INTERVALS - j) * (STRIPS + 1);
      for (let strip = 0; strip <= STRIPS; strip++) {
        positions.setXYZ(
          row + strip,
          centre.x,
          centre.y,
          centre.z - (gain * low[j] - radius + (width * strip) / STRIPS),
        );
      }
      for (let bin = j * DWELL_BINS; bin < (j + 1) * DWELL_BINS; bin++) {
        this.pixels[4 * bin + 3] = blurOpacity(dwell[bin], (2 * radius) / width);
      }
    }
    positions.needsUpdate = this.texture.needsUpdate = true;
  }
}
