import { decayRate, partialFrequency, pluckAmplitude, type Settings } from '../../src/index.ts';

/**
 * The limit for a linear string: one two-term recurrence for each partial under 15 kHz, as many as the solver starts
 * with. With `drops` it leaves each out once it has fallen by 96 dB, as the solver does. It has no shape to touch.
 */
export function sinusoidBank(string: Settings, rate: number, drops: boolean) {
  let count = 0;
  while (partialFrequency(string, count + 1) < 15_000) count++;
  // Four at a time, so that one recurrence need not wait for its own last result.
  const cells = new Float64Array(4 * (count + 3));
  const lifetimes: number[] = [];
  for (let n = 1; n <= count; n++) {
    const turn = (2 * Math.PI * partialFrequency(string, n)) / rate;
    const radius = Math.exp(-decayRate(string, n) / rate);
    const size = pluckAmplitude(string, n) * Math.sin(n * Math.PI * string.pickupPosition) * turn * rate;
    cells.set(
      [2 * radius * Math.cos(turn), -radius * radius, 0, (size * Math.sin(turn)) / radius],
      4 * n - 4,
    );
    lifetimes.push((11 * rate) / (decayRate(string, n) - decayRate(string, 1)));
  }
  let done = 0;
  return (block: Float32Array) => {
    if (drops) while (done > lifetimes[count - 1]) count--;
    block.fill(0);
    for (let at = 0; at < 4 * count; at += 16) addFour(cells, at, block);
    done += block.length;
  };
}

// prettier-ignore
function addFour(cells: Float64Array, at: number, block: Float32Array) {
  const a1 = cells[at], b1 = cells[at + 1], a2 = cells[at + 4], b2 = cells[at + 5];
  const a3 = cells[at + 8], b3 = cells[at + 9], a4 = cells[at + 12], b4 = cells[at + 13];
  let x1 = cells[at + 2], y1 = cells[at + 3], x2 = cells[at + 6], y2 = cells[at + 7];
  let x3 = cells[at + 10], y3 = cells[at + 11], x4 = cells[at + 14], y4 = cells[at + 15];
  for (let i = 0; i < block.length; i += 2) {
    block[i] += x1 + x2 + (x3 + x4);
    y1 = a1 * x1 + b1 * y1; y2 = a2 * x2 + b2 * y2; y3 = a3 * x3 + b3 * y3; y4 = a4 * x4 + b4 * y4;
    block[i + 1] += y1 + y2 + (y3 + y4);
    x1 = a1 * y1 + b1 * x1; x2 = a2 * y2 + b2 * x2; x3 = a3 * y3 + b3 * x3; x4 = a4 * y4 + b4 * x4;
  }
  cells[at + 2] = x1; cells[at + 3] = y1; cells[at + 6] = x2; cells[at + 7] = y2;
  cells[at + 10] = x3; cells[at + 11] = y3; cells[at + 14] = x4; cells[at + 15] = y4;
}
