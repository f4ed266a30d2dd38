import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Mesh,
  MeshStandardMaterial,
  Vector3,
  type ColorRepresentation,
} from 'three';

const SIDES = 10;
const ANGLES = Array.from({ length: SIDES }, (_, side) => (2 * Math.PI * side) / SIDES);
const COSINES = ANGLES.map(Math.cos);
const SINES = ANGLES.map(Math.sin);

/** A lit tube along a line that runs roughly along X and swings in Z. */
export class StringTube {
  readonly mesh: Mesh<BufferGeometry, MeshStandardMaterial>;
  private readonly rings: number;
  private readonly positions: BufferAttribute;
  private readonly normals: BufferAttribute;

  constructor(rings: number) {
    this.rings = rings;
    const attribute = (): BufferAttribute =>
      new BufferAttribute(new Float32Array(3 * rings * SIDES), 3).setUsage(DynamicDrawUsage);
    this.positions = attribute();
    this.normals = attribute();
    const indices: number[] = [];
    for (let vertex = 0; vertex < (rings - 1) * SIDES; vertex++) {
      const next = vertex - (vertex % SIDES) + ((vertex + 1) % SIDES);
      indices.push(vertex, next, vertex + SIDES, next, next + SIDES, vertex + SIDES);
    }
    const geometry = new BufferGeometry()
      .setAttribute('position', this.positions)
      .setAttribute('normal', this.normals)
      .setIndex(indices);
    this.mesh = new Mesh(
      geometry,
      new MeshStandardMaterial({ metalness: 0.35, roughness: 0.3, transparent: true }),
    );
    this.mesh.frustumCulled = false;
  }

  setColour(colour: ColorRepresentation, glow: number): void {
    const { material } = this.mesh;
    material.color.set(colour).multiplyScalar(1 - 0.6 * glow);
    material.emissive.set(colour).multiplyScalar(glow);
  }

  /** Lays the tube from `from` to `to`, pushed toward −Z by `asideAt` each ring. */
  lay(
    from: Vector3,
    to: Vector3,
    asideAt: (ring: number) => number,
    radiusAt: (centre: Vector3) => number,
  ): void {
    const { rings, positions, normals } = this;
    const centre = new Vector3();
    const spacing = (to.x - from.x) / (rings - 1);
    for (let ring = 0; ring < rings; ring++) {
      centre.lerpVectors(from, to, ring / (rings - 1));
      centre.z -= asideAt(ring);
      const radius = radiusAt(centre);
      // Each ring stands square to the string, or a steep kink would look thin.
      const slope = (asideAt(Math.min(ring + 1, rings - 1)) - asideAt(Math.max(ring - 1, 0))) / (2 * spacing);
      const level = 1 / Math.sqrt(1 + slope * slope);
      for (let side = 0; side < SIDES; side++) {
        const x = SINES[side] * slope * level;
        const y = COSINES[side];
        const z = SINES[side] * level;
        normals.setXYZ(ring * SIDES + side, x, y, z);
        positions.setXYZ(
          ring * SIDES + side,
          centre.x + radius * x,
          centre.y + radius * y,
          centre.z + radius * z,
        );
      }
    }
    positions.needsUpdate = normals.needsUpdate = true;
  }
}
