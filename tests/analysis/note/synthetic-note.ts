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
