// A hard pluck stretches the string, so a note starts sharp and sinks as it fades.
import type { Hertz, Seconds } from '../../physics/units.ts';
import { median } from '../statistics.ts';
import { measurePartial, type Signal } from '../partial.ts';
import type { StiffFit } from './stiff-fit.ts';

/** The start of a note, where it is loudest and its pitch is heard. It is long enough to part the partials of A0. */
const OPENING: Seconds = 0.4;
const LOUDEST_PARTIALS = 7;
/** A glide counts if it is about a cent, and this many times what the partials typically disagree by. */
const LEAST_GLIDE = 6e-4;
const LEAST_AGREEMENT = 2;

/** The note has settled from this share of its length on, or from the later time; and is measured up to the third. */
const SETTLED = { share: 0.45, from: 1.2 as Seconds, until: 2.6 as Seconds };

/** Partial 1 late in the note. Each of the loudest partials has a vote, so one that the body or another string pulls does not count. */
export function settledPitch(
  { samples, sampleRate }: Signal,
  { used, f0, inharmonicity }: StiffFit,
  rates: ReadonlyMap<number, number | null>,
): Hertz {
  const length = samples.length / sampleRate;
  const from = Math.min(SETTLED.from, SETTLED.share * length);
  const late = { samples: samples.subarray(Math.round(from * sampleRate)), sampleRate };
  const window = (Math.min(SETTLED.until, length) - from) / 1.13;
  const left = ({ n, amplitude }: StiffFit['used'][number]): number =>
    amplitude * Math.exp(-(rates.get(n) ?? 0) * from);
  const ratios = used
    .toSorted((a, b) => left(b) - left(a))
    .slice(0, LOUDEST_PARTIALS)
    .map(
      ({ n, frequency }) =>
        measurePartial(late, frequency, window).frequency / (n * f0 * Math.sqrt(1 + inharmonicity * n * n)),
    );
  return (median(ratios) || 1) * f0 * Math.sqrt(1 + inharmonicity);
}

/** How many times higher the partials lie as the note opens than the fit has them; 1 unless they clearly sink. */
export function openingRatio(signal: Signal, { used, f0, inharmonicity }: StiffFit, binWidth: Hertz): number {
  if (OPENING * binWidth >= 1) return 1;
  const loudest = used.toSorted((a, b) => b.amplitude - a.amplitude).slice(0, LOUDEST_PARTIALS);
  const opening = loudest.map(({ frequency }) => measurePartial(signal, frequency, OPENING).frequency);
  const falls = loudest.map(({ frequency }, i) => opening[i] / frequency - 1);
  const fall = median(falls);
  const disagreement = median(falls.map((each) => Math.abs(each - fall)));
  if (!(fall > Math.max(LEAST_GLIDE, LEAST_AGREEMENT * disagreement))) return 1;
  const ratio = median(
    loudest.map(({ n }, i) => opening[i] / (n * f0 * Math.sqrt(1 + inharmonicity * n * n))),
  );
  return ratio - 1 > LEAST_GLIDE ? ratio : 1;
}
