// The one neutrally stable state of the slow flow in which every mode is present and no energy moves between them.

const TOLERANCE = 1e-13;
const MAX_ITERATIONS = 1000;

const found = new Map<number, Float64Array>();

/**
 * Each mode's share of the energy in the mode-locked state of a wrapped string with this many modes.
 * @example
 * lockedShares(20)[0]; // 0.07904
 */
export function lockedShares(modes: number): Float64Array {
  const sizes = found.get(modes) ?? lockedSizes(modes);
  found.set(modes, sizes);
  return sizes.map((size) => size * size);
}

/**
 * −Σ e ln e / ln N: 0 where one mode holds all the energy, 1 where all hold the same.
 * @example
 * evenness([0.25, 0.25, 0.25, 0.25]); // 1
 */
export function evenness(shares: ArrayLike<number>): number {
  const entropy = Array.from(shares).reduce(
    (sum, share) => (share > 0 ? sum - share * Math.log(share) : sum),
    0,
  );
  return shares.length > 1 ? entropy / Math.log(shares.length) : 0;
}

/** The ρ > 0 of unit length that is proportional to its own convolution, with ρ₋ₙ = ρₙ and ρ₀ = 0. */
function lockedSizes(modes: number): Float64Array {
  let sizes = normalised(new Float64Array(modes).fill(1));
  for (let iteration = 0, change = Infinity; iteration < MAX_ITERATIONS && change > TOLERANCE; iteration++) {
    const last = sizes;
    // Averaged with the last iterate, because plain iteration oscillates for three modes.
    sizes = normalised(normalised(selfConvolution(last)).map((size, i) => size + last[i]));
    change = sizes.reduce((most, size, i) => Math.max(most, Math.abs(size - last[i])), 0);
  }
  return sizes;
}

function selfConvolution(sizes: Float64Array): Float64Array {
  return sizes.map((_, i) => {
    let sum = 0;
    for (let j = 0; j < i; j++) sum += sizes[j] * sizes[i - 1 - j];
    for (let j = i + 1; j < sizes.length; j++) sum += 2 * sizes[j] * sizes[j - i - 1];
    return sum;
  });
}

function normalised(values: Float64Array): Float64Array {
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}
