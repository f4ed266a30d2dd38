// The three bodies. docs/guitar-physics.md says which figures are measured, by whom, and which are fitted.
import type { BodyMode } from '../../physics/guitar/body.ts';
import type { HeardMode } from '../../physics/guitar/microphones.ts';
import { Seeded } from '../../physics/seeded.ts';
import type { Hertz } from '../../physics/units.ts';
import type { BodyName } from './description.ts';

/** A mode's frequency, its Q and its size at its peak. */
type Peak = readonly [frequency: Hertz, quality: number, size: number];

export interface AcousticBody {
  /** The air's and the top's lowest modes, in m/s² per N. They give the knock at the start of a note. */
  readonly lowest: readonly Peak[];
  /** The modes above those are drawn from this. */
  readonly seed: number;
  /** Their mean size at 1 kHz, in m/s² per N, and the power of frequency by which it changes: finer shapes radiate less. */
  readonly level: number;
  readonly slope: number;
}

export const ACOUSTIC: Readonly<Record<Exclude<BodyName, 'electric'>, AcousticBody>> = {
  steel: { lowest: [[90, 6, -5.3], [99, 36, -6.2], [180, 8, 7.5], [211, 30, 6], [284, 7, -6.3], [412, 24, 3], [476, 30, -4]], seed: 247, level: 1.73, slope: -0.26 },
  classical: { lowest: [[105, 10, -4], [106, 36, -8.2], [192, 8, 7.7], [221, 30, 4.4], [277, 6, -10], [415, 18, 5.4], [484, 30, -12.7]], seed: 392, level: 1.25, slope: -0.19 },
}; // prettier-ignore

/** What the strings feel, as admittances in m/s per N. A real top's peaks are higher, and would pull notes out of tune. */
const FELT: Readonly<Record<BodyName, readonly Peak[]>> = {
  steel: [[98, 12, 0.004], [187, 9, 0.007], [399, 12, 0.005], [560, 16, 0.007], [730, 18, 0.009], [980, 18, 0.008], [1270, 20, 0.01], [1690, 20, 0.009], [2150, 14, 0.008], [2900, 10, 0.006]],
  classical: [[104, 12, 0.007], [205, 9, 0.013], [410, 12, 0.008], [590, 16, 0.012], [770, 18, 0.014], [1040, 18, 0.016], [1360, 14, 0.02], [1750, 10, 0.026], [2250, 8, 0.026], [3000, 6, 0.012]],
  // The neck bends a little.
  electric: [[150, 8, 0.003], [480, 3, 0.005], [1200, 2, 0.005], [3400, 2, 0.016]],
}; // prettier-ignore

const UPPER = { from: 520, to: 10_500, spacing: 50 };
/** From here up the two microphones hear each mode quite differently. */
const WIDE: Hertz = 900;
const SIDE = 0.55;
/** A swing along the top rocks the bridge, and drives some modes far better than the saddle's own motion shows. */
const ROCKING = 1.6;

export function feltModes(body: BodyName): BodyMode[] {
  return FELT[body].map(([frequency, quality, admittance]) => ({
    frequency,
    quality,
    mass: quality / (2 * Math.PI * frequency * admittance),
  }));
}

/** A mode about every 50 Hz, with Q from 55 down to 40. Where they overlap, fewer stand for more. */
export function heardModes({ lowest, seed, level, slope }: AcousticBody): HeardMode[] {
  const random = new Seeded(seed);
  const peaks = [...lowest];
  for (let frequency = UPPER.from; frequency < UPPER.to || peaks.length % 2 === 1;) {
    const quality = 40 + 15 / (1 + (frequency / 2000) ** 2);
    const spacing = Math.max(UPPER.spacing, (1.3 * frequency) / quality);
    const mean = level * (frequency / 1000) ** slope;
    // The same mean power at any overlap.
    const size = mean * Math.sqrt((spacing * quality) / frequency) * (1 + 0.6 * random.next());
    peaks.push([frequency, quality, Math.sign(random.next()) * size]);
    frequency += spacing * (1 + 0.5 * random.next());
  }
  return peaks.map(([frequency, quality, size]) => {
    const high = Math.min(1, frequency / WIDE);
    const mid = size / quality;
    return {
      frequency,
      quality,
      mid,
      side: mid * SIDE * high * Math.sign(random.next()),
      along: ROCKING * high * random.next(),
    };
  });
}
