import { computed } from '@preact/signals-core';
import { exciterOf, isLeftOut, leadingMode } from '../../model/exciters/excitation.ts';
import { formatNumber, formatSigned } from '../../model/format.ts';
import { energyShares } from '../../model/readings/energy.ts';
import { GUITAR_STRINGS } from '../../model/settings/presets.ts';
import { applies, bridgeOf, type Settings } from '../../model/settings/table.ts';
import { isClamped, modeOfHarmonic } from '../../physics/ends.ts';
import {
  idealFundamental,
  inharmonicity,
  modeFrequency,
  partialFrequency,
  waveSpeed,
} from '../../physics/string.ts';
import { nearestNote } from '../../physics/temperament.ts';
import { modeNumbers } from '../plots/plot.ts';
import { theoryText, withPrefix, type Readouts } from '../stage/readouts.ts';
import { display } from '../state/preferences.ts';
import { button, segmented } from '../widgets/button.ts';
import { liveText, shownWhen } from '../widgets/text.ts';
import type { StringLab } from './lab.ts';
import { MOST_BARS } from './options.ts';
import { formatPlace } from './places.ts';

/** C0. */
const LOWEST_NOTE = 16;

/** Such as "A2", or "A2 +3 cents". */
export function noteName(pitch: number): string {
  const { name, cents } = nearestNote(pitch);
  return Math.abs(cents) < 0.5
    ? name
    : `${name} ${formatSigned(cents, 0)} cent${Math.abs(cents) < 1.5 ? '' : 's'}`;
}

export function pluckReadouts(lab: StringLab): Readouts {
  const { string, settings, levels } = lab;
  const pitch = computed(() => modeFrequency(string.value, 1));
  const energy = computed(() => energyShares(string.value, levels.value?.frame.amplitudes ?? []));
  const note = (): string => {
    if (partialFrequency(string.value, 1) === 0) return 'Overdamped';
    return pitch.value < LOWEST_NOTE ? 'No note' : noteName(pitch.value);
  };
  const start = (): string => {
    const exciter = exciterOf(settings.value);
    const place = applies('position', settings.value) ? `at ${formatPlace(settings.value.position)}` : '';
    const how = exciter.soleMode?.(settings.value) ?? place;
    return bridgeOf(settings.value).startName?.(settings.value) ?? `${exciter.words.noun} ${how}`.trim();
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
      theoryText('', () => (isClamped(string.value) ? undefined : 'free end: odd harmonics only')),
      theoryText('', () => `f₀ ${formatNumber(idealFundamental(string.value), 6)} Hz`),
      liveText('', () => `tension ${formatNumber(string.value.tension)} N`),
      theoryText('', () => `wave speed ${formatNumber(waveSpeed(string.value))} m/s`),
      theoryText('', () => `period ${withPrefix(1 / pitch.value, 's')}`),
      liveText('', () => `energy ${withPrefix(energy.value.total, 'J')}`),
    ],
  };
}

const HARMONICS = modeNumbers(MOST_BARS);
const NAMED = 3;

/** What a pluck did: where, at what `pitch`, and which harmonics it left out. */
function describePluck({ clock, settings }: StringLab, pitch: string): string {
  if (clock.state.value === 'resting') return 'The string is at rest.';
  const exciter = exciterOf(settings.value);
  const place = applies('position', settings.value)
    ? `at ${formatPlace(settings.value.position)} of the string`
    : `in ${exciter.words.noun}`;
  if (clock.state.value === 'held') return `Held aside ${place}.`;
  const note = display.hideTheory.value ? '' : ` ${pitch}.`;
  const ownStart = bridgeOf(settings.value).startName?.(settings.value);
  if (ownStart) return `Started in the ${ownStart} state.${note}`;
  if (exciter.soleMode) return `${exciter.words.done} in mode ${leadingMode(settings.value)} alone.${note}`;
  return `${exciter.words.done} ${place}.${note} ${missingHarmonics(settings.value)}`;
}

function missingHarmonics(settings: Settings): string {
  const missing = HARMONICS.filter((harmonic) => {
    const n = modeOfHarmonic(settings, harmonic);
    return !Number.isInteger(n) || isLeftOut(settings, n);
  });
  if (missing.length === 0) return `None of the first ${HARMONICS.length} harmonics is missing.`;
  const list = `${missing.slice(0, NAMED).join(', ')} and so on`;
  return bridgeOf(settings).mixesModes
    ? `Missing at the start, until the bridge fills them in: harmonics ${list}.`
    : `Missing harmonics: ${list}.`;
}

const STRING_BUTTONS = [
  ['E', 'low E'],
  ['A', 'A'],
  ['D', 'D'],
  ['G', 'G'],
  ['B', 'B'],
  ['e', 'high E'],
];

/** The buttons that choose among the guitar’s six strings. */
export function stringChooser(lab: StringLab): HTMLElement {
  const strings = GUITAR_STRINGS.map((name, i) =>
    button(
      {
        id: `string-${name}`,
        text: STRING_BUTTONS[i][0],
        label: `The ${STRING_BUTTONS[i][1]} string`,
        pressed: () => lab.guitarString.value === name,
      },
      () => lab.chooseString(name),
    ),
  );
  return shownWhen(() => lab.guitarString.value !== undefined, segmented('Guitar string', ...strings));
}
