/** Numbers that look random and are the same for the same seed, by Marsaglia's xorshift. It allocates nothing. */
export class Seeded {
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From −1 to 1. */
  next(): number {
    const { state } = this;
    state[0] ^= state[0] << 13;
    state[0] ^= state[0] >>> 17;
    state[0] ^= state[0] << 5;
    return state[0] / 2 ** 31;
  }
}
