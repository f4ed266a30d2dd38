import { computed } from '@preact/signals-core';
import { formatNumber, formatSigned } from '../../../model/format.ts';
import { energyShares } from '../../../model/readings/energy.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import {
  idealFundamental,
  inharmonicity,
  modeFrequency,
  partialFrequency,
  waveSpeed,
} from '../../../physics/string.ts';
import { nearestNote } from '../../../physics/temperament.ts';
import { theoryText, withPrefix } from '../../stage/readouts.ts';
import type { Lab } from '../../state/lab.ts';
import { formatPlace } from '../../state/places.ts';
import { display } from '../../state/preferences.ts';
import { liveText } from '../../widgets/text.ts';
import type { Readouts } from '../tab.ts';
import { describePluck } from './spoken.ts';

/** C0. */
const LOWEST_NOTE = 16;

/** Such as "A2", or "A2 +3 cents". */
export function noteName(pitch: number): string {
  const { name, cents } = nearestNote(pitch);
  return Math.abs(cents) < 0.5
    ? name
    : `${name} ${formatSigned(cents, 0)} cent${Math.abs(cents) < 1.5 ? '' : 's'}`;
}

export function pluckReadouts(lab: Lab): Readouts {
  const { string, settings, levels } = lab;
  const pitch = computed(() => modeFrequency(string.value, 1));
  const energy = computed(() => energyShares(string.value, levels.value?.frame.amplitudes ?? []));
  const note = (): string => {
    if (partialFrequency(string.value, 1) === 0) return 'Overdamped';
    return pitch.value < LOWEST_NOTE ? 'No note' : noteName(pitch.value);
  };
  const start = (): string => {
    const { excite, mode, position } = settings.value;
    if (excite !== 'mode' && !SETTINGS.position.applies?.(settings.value)) return 'mode-locked';
    return excite === 'mode' ? `mode ${mode}` : `${excite} at ${formatPlace(position)}`;
  };
  const hertz = (): string => `${pitch.value.toFixed(pitch.value < 10 ? 3 : 2)} Hz`;
  return {
    spoken: () => describePluck(lab, `${note()}, ${hertz()}`),
    headline: [
      liveText('note', () => (display.hideTheory.value ? 'Theory is hidden: measure it' : note())),
      theoryText('', hertz),
      theoryText(
        '',
        () => `B ${inharmonicity(string.value).toExponential(1).replace('0.0e+0', '0').replace('e+', 'e')}`,
      ),
      liveText('share', () =>
        energy.value.total > 0
          ? `fundamental: ${(100 * energy.value.shares[0]).toFixed(0)} % of the energy`
          : undefined,
      ),
    ],
    details: [
      liveText('', start),
      theoryText('', () => `f₀ ${formatNumber(idealFundamental(string.value), 6)} Hz`),
      liveText('', () => `tension ${formatNumber(string.value.tension)} N`),
      theoryText('', () => `wave speed ${formatNumber(waveSpeed(string.value))} m/s`),
      theoryText('', () => `period ${withPrefix(1 / pitch.value, 's')}`),
      liveText('', () => `energy ${withPrefix(energy.value.total, 'J')}`),
    ],
  };
}
