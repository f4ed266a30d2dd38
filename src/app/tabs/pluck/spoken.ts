import { SETTINGS, type Settings } from '../../../model/settings/table.ts';
import { isLeftOut } from '../../../physics/excitation.ts';
import { modeNumbers } from '../../plots/plot.ts';
import type { Lab } from '../../state/lab.ts';
import { TAB_OPTIONS } from '../../state/options.ts';
import { formatPlace } from '../../state/places.ts';
import { display } from '../../state/preferences.ts';

const HARMONICS = modeNumbers(TAB_OPTIONS.modeCount.max);
const NAMED = 3;

/** What a pluck did: where, at what `pitch`, and which harmonics it left out. */
export function describePluck({ clock, settings }: Lab, pitch: string): string {
  if (clock.state.value === 'resting') return 'The string is at rest.';
  const { excite, mode, position } = settings.value;
  const place = `at ${formatPlace(position)} of the string`;
  if (clock.state.value === 'held') return `Held aside ${place}.`;
  const note = display.hideTheory.value ? '' : ` ${pitch}.`;
  if (excite === 'mode') return `Started in mode ${mode} alone.${note}`;
  if (!SETTINGS.position.applies?.(settings.value)) return `Started in the mode-locked state.${note}`;
  return `${excite === 'strike' ? 'Struck' : 'Plucked'} ${place}.${note} ${missingHarmonics(settings.value)}`;
}

function missingHarmonics(settings: Settings): string {
  const missing = HARMONICS.filter((n) => isLeftOut(settings, n));
  if (missing.length === 0) return `None of the first ${HARMONICS.length} harmonics is missing.`;
  const list = `${missing.slice(0, NAMED).join(', ')} and so on`;
  return settings.bridge === 'rigid'
    ? `Missing harmonics: ${list}.`
    : `Missing at the start, until the bridge fills them in: harmonics ${list}.`;
}
