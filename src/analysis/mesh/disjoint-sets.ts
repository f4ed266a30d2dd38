/** The members of numbered groups, stored end to end: group g is `members[starts[g]]` up to `starts[g + 1]`. */
export interface Groups {
  readonly starts: Uint32Array;
  readonly members: Uint32Array;
}

/** Sorts the indices of `keys` into groups by their key, in linear time. */
export function groupByKey(keys: Uint32Array, groupCount: number): Groups {
  const starts = new Uint32Array(groupCount + 1);
  for (let i = 0; i < keys.length; i++) starts[keys[i] + 1]++;
  for (let group = 0; group < groupCount; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const members = new Uint32Array(keys.length);
  for (let i = 0; i < keys.length; i++) members[next[keys[i]]++] = i;
  return { starts, members };
}

/** Union–find over the whole numbers below `size`. */
export class DisjointSets {
  private readonly parents: Uint32Array;

  constructor(size: number) {
    this.parents = new Uint32Array(size);
    for (let i = 0; i < size; i++) this.parents[i] = i;
  }

  join(a: number, b: number): void {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    if (rootA < rootB) this.parents[rootB] = rootA;
    else this.parents[rootA] = rootB;
  }

  /** Numbers the sets from zero, and gives each element its set's number. */
  label(): { labels: Uint32Array; count: number } {
    const { parents } = this;
    const labels = new Uint32Array(parents.length);
    let count = 0;
    // A parent always comes before its child, so its label is known.
    for (let i = 0; i < parents.length; i++) labels[i] = parents[i] === i ? count++ : labels[parents[i]];
    return { labels, count };
  }

  private rootOf(element: number): number {
    const { parents } = this;
    let at = element;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
