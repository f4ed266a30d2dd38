/** Where a triangle crosses a lane. It runs toward growing x if the triangle faces up. */
export interface Segment {
  readonly x0: number;
  readonly z0: number;
  readonly x1: number;
  readonly z1: number;
}

/** A lengthwise cut through the instrument, such as lies under one string. */
export class Lane {
  /** From -1 at one edge of the neck to 1 at the other. */
  readonly side: number;
  readonly segments: Segment[] = [];
  private readonly buckets: Segment[][];
  private readonly start: number;
  private readonly bucketLength: number;

  constructor(side: number, start: number, end: number, bucketCount: number) {
    this.side = side;
    this.start = start;
    this.bucketLength = (end - start) / bucketCount;
    this.buckets = Array.from({ length: bucketCount }, () => []);
  }

  add(segment: Segment): void {
    this.segments.push(segment);
    const first = Math.max(0, this.bucketAt(Math.min(segment.x0, segment.x1)));
    const last = Math.min(this.buckets.length - 1, this.bucketAt(Math.max(segment.x0, segment.x1)));
    for (let bucket = first; bucket <= last; bucket++) this.buckets[bucket].push(segment);
  }

  /** The height of every surface at x. */
  heightsAt(x: number): number[] {
    const heights: number[] = [];
    for (const { x0, z0, x1, z1 } of this.buckets[this.bucketAt(x)] ?? []) {
      if (x0 <= x !== x1 <= x) heights.push(z0 + ((z1 - z0) * (x - x0)) / (x1 - x0));
    }
    return heights;
  }

  /** The highest surface at x that is not above `ceiling`; -Infinity if there is none. */
  topAt(x: number, ceiling: number): number {
    let top = -Infinity;
    for (const height of this.heightsAt(x)) if (height > top && height <= ceiling) top = height;
    return top;
  }

  /** Going back from x at height z, where the first wall stands; -Infinity if there is none. */
  wallBefore(x: number, z: number): number {
    let wall = -Infinity;
    for (const { x0, z0, x1, z1 } of this.segments) {
      const isSteep = Math.abs(z1 - z0) > Math.abs(x1 - x0) / 4;
      if (!isSteep || z0 <= z === z1 <= z) continue;
      const crossing = x0 + ((x1 - x0) * (z - z0)) / (z1 - z0);
      if (crossing < x) wall = Math.max(wall, crossing);
    }
    return wall;
  }

  private bucketAt(x: number): number {
    return Math.floor((x - this.start) / this.bucketLength);
  }
}
