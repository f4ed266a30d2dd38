import type { Measured } from '../../../model/measure/summary.ts';
import { formatNumber } from '../../../model/format.ts';
import { PRESETS, type PresetName } from '../../../model/settings/presets.ts';
import { decayRate, idealFundamental, modeFrequency, t60 } from '../../../physics/string.ts';
import { centsBetween, type Seconds } from '../../../physics/units.ts';
import { stretchOf } from './plots.ts';

/** High enough to show stiffness and age, and low enough to be in most recordings. */
const TELLING_PARTIAL = 10;

/** What a player would hear of a measurement, beside the preset that the string is said to be like. */
export function inPlainWords(found: Measured, like: PresetName | undefined): string {
  const partial = found.partials.findLast(({ n, used }) => used && n > 1 && n <= TELLING_PARTIAL);
  if (!partial) return 'Too few partials were found to say much about this string.';
  const { n } = partial;
  const yours = `Your partial ${n} ${behaviour(stretchOf(partial, found), partial.t60)}.`;
  if (!like) return `${yours} Stiff strings are sharper, and old ones fade sooner.`;
  const { label, settings } = PRESETS[like];
  const cents = centsBetween(modeFrequency(settings, n), n * idealFundamental(settings));
  return `${yours} On our ${label} it ${behaviour(cents, t60(decayRate(settings, n)))}.`;
}

function behaviour(cents: number, lasts: Seconds | null): string {
  const pitch = `is ${Math.abs(cents).toFixed(1)} cents ${cents < 0 ? 'flat' : 'sharp'}`;
  return lasts === null || !Number.isFinite(lasts) ? pitch : `${pitch} and lasts ${formatNumber(lasts, 2)} s`;
}
