// The partials of the note that was heard, as finely as it lasts long enough to show them.
import type { Hertz } from '../../physics/units.ts';
import { spectrumFor } from '../spectrum.ts';
import { REFINING_HOP } from './fit-partials.ts';
import { isHum } from './hum.ts';
import { HIGHEST_PARTIAL, isOnLine, linesThrough, missOf, MOST_MISS, type StiffLine } from './lines.ts';
import { findPeaks, type AmplitudeSpectrum, type Peak } from './peaks.ts';
import { ANALYSIS_RATE } from './resample.ts';
import type { PartialSeries } from './series.ts';

/** From 1.4 s, which parts close tones, to 85 ms, which still sees a partial that dies at once. */
const WINDOW_SIZES = [32_768, 16_384, 8192, 4096, 2048];
/** The bins that it takes to part two neighbouring partials. */
const BINS_APART = 4.5;
/** A longer window is preferred while its line has this share of the best score. */
const KEPT_SHARE = 0.8;
const NOISE_BINS = 32;
const FAINTEST_SHARE = 1e-4;
/** A line is a twin if it has this many times the B, and this many close partials of its own with few gaps. */
const TWIN = { stiffness: 2.8, partials: 3, miss: 1.2, density: 0.55, dominance: 0.15 };
/** A twin puts B in doubt from the first share of the other line's score, and is the string's own from the second. */
const TWIN_SHARE = { possible: 0.4, sure: 0.65 };
/** Through two windows, one peak's frequency differs by less than this share. */
const SAME_PEAK = 1e-3;

export interface Sighting {
  readonly spectrum: AmplitudeSpectrum;
  readonly line: StiffLine;
}

export interface FoundPartials extends Sighting {
  /** Another B that the peaks bear out, if there is one. */
  readonly otherInharmonicity?: number;
}

/** `loudest` is the note's rms level. */
export function findPartials(
  samples: Float64Array,
  heard: PartialSeries,
  highest: Hertz,
  loudest: number,
): FoundPartials | undefined {
  const sightings = WINDOW_SIZES.filter(
    (size) => size * (1 + REFINING_HOP) <= samples.length && (heard.f0 * size) / ANALYSIS_RATE >= BINS_APART,
  ).flatMap((size) => {
    const binWidth = ANALYSIS_RATE / size;
    const top = Math.min(
      highest,
      1.5 * HIGHEST_PARTIAL * heard.f0 * Math.sqrt(1 + heard.inharmonicity * HIGHEST_PARTIAL ** 2),
    );
    const spectrum = { binWidth, amplitudes: spectrumFor(size).of(samples, 0, Math.floor(top / binWidth)) };
    const peaks = findPeaks(spectrum, FAINTEST_SHARE, () => NOISE_BINS * binWidth).filter(
      (peak) => !isHum(peak, samples, size, loudest),
    );
    return linesThrough(peaks, heard).map((line) => ({ spectrum, line }));
  });
  const best = leading(sightings).at(0);
  if (!best) return undefined;
  // Sums of partials make phantoms that are less stretched than the string's own, so the stiffer line is the string.
  const twins = sightings.filter(
    ({ line }) => line.score > TWIN_SHARE.possible * best.line.score && isTwin(line, best.line),
  );
  const [twin] = leading(twins).sort((a, b) => b.line.inharmonicity - a.line.inharmonicity);
  if (!twin) return best;
  return twin.line.score > TWIN_SHARE.sure * best.line.score
    ? twin
    : { ...best, otherInharmonicity: twin.line.inharmonicity };
}

/** Those that score nearly as well as any, in their order. */
function leading(sightings: readonly Sighting[]): Sighting[] {
  const best = Math.max(...sightings.map(({ line }) => line.score));
  return sightings.filter(({ line }) => line.score >= KEPT_SHARE * best);
}

/** Whether a line, where it parts from a less stretched one, has a run of peaks to itself. */
function isTwin({ f0, inharmonicity, partials }: StiffLine, first: StiffLine): boolean {
  if (inharmonicity < TWIN.stiffness * first.inharmonicity) return false;
  // Through another window the pitch may have sunk, so only the stretch is compared.
  const slack = { f0, inharmonicity: first.inharmonicity };
  let [parting, own, hasOdd] = [0, 0, false];
  for (const partial of partials.filter(
    ({ miss, dominance }) => miss < TWIN.miss && dominance > TWIN.dominance,
  )) {
    const isOnBoth =
      missOf(slack, partial, partial.n) < Math.min(MOST_MISS, TWIN.miss + MOST_MISS * partial.miss);
    if (isOnBoth || first.partials.some((other) => isOnLine(other) && isSamePeak(other, partial))) {
      if (own === 0) parting = partial.n;
      continue;
    }
    // High up, a stiffer line crosses the next partial of the other.
    if (missOf(slack, partial, partial.n + 1) < 2 * MOST_MISS) break;
    own++;
    // The octave string of a pair has only even partials.
    hasOdd ||= partial.n % 2 === 1;
    if (hasOdd && own >= TWIN.partials && own > TWIN.density * (partial.n - parting)) return true;
  }
  return false;
}

function isSamePeak(one: Peak, other: Peak): boolean {
  return Math.abs(one.frequency / other.frequency - 1) < SAME_PEAK;
}
