// Notes summed from theory's damped sinusoids, so that the right answers owe nothing to the solver or the analysis.
export interface Recipe {
  f0: number;
  b: number;
  damping?: number;
  friction?: number;
  /** The amplitude of partial n. */
  shape?: (n: number) => number;
  seconds?: number;
  sampleRate?: number;
  /** Seconds before the note starts. */
  lead?: number;
}

export const DAMPING = 0.8;
export const FRICTION = 1.5e-8;

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export function frequencyOf({ f0, b }: Recipe, n: number): number {
  return n * f0 * Math.sqrt(1 + b * n * n);
}

export function rateOf(recipe: Recipe, n: number): number {
  const { damping = DAMPING, friction = FRICTION } = recipe;
  return damping + friction * (2 * Math.PI * frequencyOf(recipe, n)) ** 2;
}

export function syntheticNote(recipe: Recipe): { samples: Float32Array; sampleRate: number } {
  const { seconds = 3, sampleRate = 44_100, lead = 0 } = recipe;
  const { shape = (n) => Math.sin(0.13 * Math.PI * n) / n } = recipe;
  const random = seededRandom(1);
  const samples = new Float32Array(Math.round((lead + seconds) * sampleRate));
  for (let n = 1; n <= 60 && frequencyOf(recipe, n) < 10_000; n++) {
    const turn = (2 * Math.PI * frequencyOf(recipe, n)) / sampleRate;
    const fade = Math.exp(-rateOf(recipe, n) / sampleRate);
    const [phase, size] = [2 * Math.PI * random(), 0.3 * shape(n)];
    const feedback = 2 * fade * Math.cos(turn);
    let [now, before] = [size * Math.sin(phase), (size * Math.sin(phase - turn)) / fade];
    for (let i = Math.round(lead * sampleRate); i < samples.length; i++) {
      samples[i] += now;
      const next = feedback * now - fade * fade * before;
      before = now;
      now = next;
    }
  }
  return { samples, sampleRate };
}

/** Adds white noise and mains hum, each 30 dB under the note's loudest second. */
export function withNoiseAndHum(
  { samples, sampleRate }: ReturnType<typeof syntheticNote>,
  mains: number,
): ReturnType<typeof syntheticNote> {
  const start = samples.findIndex((sample) => sample !== 0);
  const power = samples.subarray(start, start + sampleRate).reduce((sum, sample) => sum + sample ** 2, 0);
  const level = Math.sqrt(power / sampleRate) * 10 ** (-30 / 20);
  const random = seededRandom(2);
  const noisy = samples.map((sample, i) => {
    const angle = (2 * Math.PI * mains * i) / sampleRate;
    const hum = 1.2 * Math.sin(angle) + 0.6 * Math.sin(2 * angle) + 0.45 * Math.sin(3 * angle);
    return sample + level * (Math.sqrt(12) * (random() - 0.5) + hum);
  });
  return { samples: noisy, sampleRate };
}

/** Notes of 2 s, unless the first says otherwise, sounding at once. */
export function together(...recipes: Recipe[]): ReturnType<typeof syntheticNote> {
  const [first, ...others] = recipes.map((recipe) => syntheticNote({ seconds: 2, ...recipe }));
  for (const { samples } of others)
    for (let i = 0; i < Math.min(samples.length, first.samples.length); i++) first.samples[i] += samples[i];
  return first;
}

/** One fading tone, such as a soundboard's. `rate` is in 1/s. */
export function tone(frequency: number, amplitude: number, rate: number): Recipe {
  return { f0: frequency, b: 0, damping: rate, friction: 0, shape: (n) => (n === 1 ? amplitude : 0) };
}

/** 2 s of noise with this rms, which falls by 6 dB an octave above `corner` for each of its `poles`. */
export function noise(rms: number, corner: number, poles: number, seed = 4): Float32Array {
  const random = seededRandom(seed);
  const states = new Float64Array(poles);
  const samples = new Float32Array(88_200).map(() => {
    let value = random() - 0.5;
    for (let i = 0; i < poles; i++)
      value = states[i] += ((2 * Math.PI * corner) / 44_100) * (value - states[i]);
    return value;
  });
  const level = Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
  return samples.map((sample) => (sample * rms) / level);
}

export function errorOf(found: number | null, truth: number): number {
  return Math.abs((found ?? NaN) / truth - 1);
}
