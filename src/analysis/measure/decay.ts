// How fast each partial fades, and the two losses that explain it.
import type { Hertz, PerSecond, Seconds } from '../../physics/units.ts';
import { median, sum } from '../statistics.ts';
import { fitLine, lineAt } from '../line-fit.ts';
import { peakNear, spectrumFor } from '../spectrum.ts';
import type { PartialOnLine } from './lines.ts';
import { ANALYSIS_RATE } from './resample.ts';
import { WeightedLine } from './weighted-line.ts';

/** A frame holds at least this many periods, so that there is a valley between neighbouring partials. */
const FRAME_PERIODS = 10;
const SMALLEST_FRAME = 512;
const HOPS_PER_FRAME = 4;
const FEWEST_FRAMES = 4;
/** A frame cannot part a partial from a louder peak beside it. */
const LEAST_DOMINANCE = 0.7;
/** A partial is followed until it is 40 dB down, or this near the noise. */
const FOLLOWED_SHARE = 0.01;
/** If its first 20 dB keep this close to a line, in nepers, and the rest bends away, the rest is another string's. */
const EARLY = { share: 0.1, straight: 0.05, bend: 0.05 };
const NOISE_MARGIN = 4;
/** It is lost after this many frames below that, or half as many as it has lasted. A shorter dip is a beat. */
const LONGEST_DIP_FRAMES = 4;
/** A decay counts if it spans this many nepers (half a decibel) and this many of its standard errors. */
const LEAST_FALL = 0.06;
const CERTAINTY = { rough: 4, sure: 12 };
/** Beats are no noise that averages out, so it must also span this many times the scatter about it. */
const LEAST_SCATTERS = 4;
const FEWEST_FOR_LOSSES = 3;
const LOSS_ROUNDS = 5;
/** A loss counts if it is this many of its standard errors. */
const LEAST_LOSS_CERTAINTY = 3;
/** Or if it is known to within this share of the slowest decay, when it is simply small. */
const NEGLIGIBLE_SHARE = 0.05;

export interface Decay {
  readonly frequency: Hertz;
  readonly amplitude: number;
  readonly rate: PerSecond | null;
  /** Good enough to shape a window by, even where `rate` is too unsure to be given. */
  readonly roughRate?: PerSecond;
}

/** Fits a line to the logarithm of each partial's level, over the frames in which it stands clear. */
export function measureDecays(samples: Float64Array, f0: Hertz, partials: readonly PartialOnLine[]): Decay[] {
  const analyser = spectrumFor(Math.max(SMALLEST_FRAME, (FRAME_PERIODS * ANALYSIS_RATE) / f0));
  const { size } = analyser;
  const hop = size / HOPS_PER_FRAME;
  const binOf = (frequency: Hertz): number => Math.round((frequency * size) / ANALYSIS_RATE);
  const bins = binOf(partials[partials.length - 1].frequency + f0);
  const frames = Array.from({ length: Math.floor((samples.length - size) / hop) + 1 }, (_, frame) =>
    analyser.of(samples, frame * hop, Math.min(bins, size / 2)),
  );
  const levelsAt = (frequency: Hertz): number[] => frames.map((frame) => frame[binOf(frequency)] ?? Infinity);

  return partials.map(({ frequency, amplitude, dominance }) => {
    const unknown = { frequency, amplitude, rate: null };
    if (frames.length < FEWEST_FRAMES || dominance < LEAST_DOMINANCE) return unknown;
    const levels = levelsAt(frequency);
    const noise = Math.min(median(levelsAt(frequency - f0 / 2)), median(levelsAt(frequency + f0 / 2)));
    const [whole, early] = [FOLLOWED_SHARE, EARLY.share].map((share) =>
      fitFall(levels, Math.max(NOISE_MARGIN * noise, share * Math.max(...levels)), hop / ANALYSIS_RATE),
    );
    const bendsAway =
      early?.isSure &&
      early.scatter < EARLY.straight &&
      Math.abs((whole?.rate ?? 0) / early.rate - 1) > EARLY.bend;
    const fall = bendsAway ? early : whole;
    if (!fall) return unknown;
    // A tone between two bins reads low in both.
    const readShare = levels[fall.first] / peakNear(frames[fall.first], binOf(frequency), 0).amplitude;
    const gain = readShare * analyser.gainFor(fall.rate / ANALYSIS_RATE);
    return {
      frequency,
      amplitude: fall.level / gain,
      rate: fall.isSure ? fall.rate : null,
      roughRate: fall.rate,
    };
  });
}

interface Fall {
  readonly rate: PerSecond;
  /** At the first frame. */
  readonly level: number;
  /** The rms distance from the line, in nepers. */
  readonly scatter: number;
  /** The first frame that stands clear. */
  readonly first: number;
  readonly isSure: boolean;
}

/** Undefined unless the levels above the threshold fall clearly. */
function fitFall(levels: readonly number[], threshold: number, hop: Seconds): Fall | undefined {
  const clear = clearFrames(levels, threshold);
  const times = clear.map((frame) => frame * hop);
  const nepers = clear.map((frame) => Math.log(levels[frame]));
  const line = fitLine(times, nepers);
  if (!line || clear.length < FEWEST_FRAMES) return undefined;
  const rate = -line.slope;
  const scatter = Math.sqrt(
    sum(times.map((time, i) => (nepers[i] - lineAt(line, time)) ** 2)) / times.length,
  );
  const fall = rate * (times[times.length - 1] - times[0]);
  if (!(fall > LEAST_FALL && rate > CERTAINTY.rough * line.slopeError)) return undefined;
  const isSure = fall > LEAST_SCATTERS * scatter && rate > CERTAINTY.sure * line.slopeError;
  return { rate, level: Math.exp(line.intercept), scatter, first: clear[0], isSure };
}

function clearFrames(levels: readonly number[], threshold: number): number[] {
  const clear: number[] = [];
  for (const [frame, level] of levels.entries()) {
    if (frame - (clear.at(-1) ?? frame) > Math.max(LONGEST_DIP_FRAMES, clear.length / 2)) break;
    if (level > threshold) clear.push(frame);
  }
  return clear;
}

/** Fits σ = σ0 + σ2 ω² by relative error, so that the fast high partials do not decide σ0. */
export function fitLosses(decays: readonly Decay[]): { damping: PerSecond | null; friction: Seconds | null } {
  const points = decays.flatMap(({ frequency, rate }) =>
    rate === null ? [] : [{ x: (2 * Math.PI * frequency) ** 2, rate }],
  );
  if (points.length < FEWEST_FOR_LOSSES) return { damping: null, friction: null };
  const weighedBy = (previous?: WeightedLine): WeightedLine => {
    const next = new WeightedLine();
    for (const { x, rate } of points) next.add(x, rate, (previous?.at(x) ?? rate) ** -2);
    return next;
  };
  let line = weighedBy();
  for (let round = 0; round < LOSS_ROUNDS; round++) line = weighedBy(line);
  const squares = points.reduce((sum, { x, rate }) => sum + (rate / line.at(x) - 1) ** 2, 0);
  const scatter = Math.sqrt(squares / (points.length - 2));
  const negligible = NEGLIGIBLE_SHARE * line.at(points[0].x);
  const supported = (value: number, error: number, rateOfOne: number): number | null =>
    value > LEAST_LOSS_CERTAINTY * error || error * rateOfOne < negligible ? value : null;
  return {
    damping: supported(line.intercept, scatter * line.interceptError, 1),
    friction: supported(line.slope, scatter * line.slopeError, points[points.length - 1].x),
  };
}
