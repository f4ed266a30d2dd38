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
