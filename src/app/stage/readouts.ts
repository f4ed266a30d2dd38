// The figures above the stage, and the captions under it.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { energyShares } from '../../model/energy.ts';
import { formatNumber, formatSigned } from '../../model/format.ts';
import { GUITAR_STRINGS } from '../../model/settings/presets.ts';
import { idealFundamental, inharmonicity, modeFrequency, waveSpeed } from '../../physics/string.ts';
import { nearestNote } from '../../physics/temperament.ts';
import { element } from '../../views/dom.ts';
import { prefixed } from '../../views/plots/figure.ts';
import { formatPlace } from '../panel/controls.ts';
import { button, legendEntry, liveText, segmented, shownWhen } from '../shell/widgets.ts';
import { guestGuitar, guitarProgress } from '../state/guitar.ts';
import type { Lab } from '../state/lab.ts';
import { display, sceneTrouble, viewInUse } from '../state/preferences.ts';
import type { Composition } from './compose.ts';

const STRING_LETTERS = ['E', 'A', 'D', 'G', 'B', 'e'];

function withPrefix(value: number, unit: string): string {
  const scaled = prefixed(value, unit);
  return `${formatNumber(value * scaled.factor, 3)} ${scaled.unit}`;
}

/** Figures that come from theory, which a teacher can hide. */
function theory(className: string, text: () => string): HTMLElement {
  return liveText(className, () => (display.hideTheory.value ? undefined : text()));
}

export function createReadouts(lab: Lab): HTMLElement {
  const { string, settings } = lab;
  const pitch = computed(() => modeFrequency(string.value, 1));
  const energy = computed(() => energyShares(string.value, lab.levels.value?.frame.amplitudes ?? []));
  const headline = element(
    'p',
    { class: 'headline' },
    theory('note', () => {
      const { name, cents } = nearestNote(pitch.value);
      return pitch.value < 16
        ? 'No note'
        : Math.abs(cents) < 0.5
          ? name
          : `${name} ${formatSigned(cents, 0)} cents`;
    }),
    theory('', () => `${pitch.value.toFixed(pitch.value < 10 ? 3 : 2)} Hz`),
    theory(
      '',
      () =>
        `B ${inharmonicity(string.value) === 0 ? 0 : inharmonicity(string.value).toExponential(1).replace('e+', 'e')}`,
    ),
    liveText('note', () => (display.hideTheory.value ? 'Theory is hidden: measure it' : undefined)),
    liveText('share', () =>
      energy.value.total > 0
        ? `fundamental: ${(100 * energy.value.shares[0]).toFixed(0)} % of the energy`
        : undefined,
    ),
  );
  const details = element(
    'p',
    { class: 'details' },
    liveText('', () => {
      const { excite, mode, position } = settings.value;
      return excite === 'mode' ? `mode ${mode}` : `${excite} at ${formatPlace(position)}`;
    }),
    theory('', () => `f₀ ${formatNumber(idealFundamental(string.value), 6)} Hz`),
    liveText('', () => `tension ${formatNumber(string.value.tension)} N`),
    theory('', () => `wave speed ${formatNumber(waveSpeed(string.value))} m/s`),
    theory('', () => `period ${withPrefix(1 / pitch.value, 's')}`),
    liveText('', () => `energy ${withPrefix(energy.value.total, 'J')}`),
  );
  const strings = GUITAR_STRINGS.map((name, i) =>
    button(
      {
        text: STRING_LETTERS[i],
        label: `The ${name.replace('-', ' ').replace(/.$/, (letter) => letter.toUpperCase())} string`,
        pressed: () => lab.guitarString.value === name,
      },
      () => lab.chooseString(name),
    ),
  );
  return element(
    'div',
    { class: 'readouts' },
    element('div', {}, headline, details),
    shownWhen(() => lab.guitarString.value !== undefined, segmented('Guitar string', ...strings)),
  );
}

/** One line under the string: what is wrong or on its way, else what the curves are, else what to do. */
export function createCaption(lab: Lab, picture: ReadonlySignal<Composition>): HTMLElement {
  const handled = signal(false);
  effect(() => {
    if (lab.clock.state.value === 'held') handled.value = true;
  });
  const curves = computed(() =>
    JSON.stringify(picture.value.curves.map(({ ink, pattern = 'line', label }) => [ink, pattern, label])),
  );
  const outdated = computed(() => picture.value.theoryOutdated);
  const legend = element('span', { class: 'legend' });
  effect(() => legend.replaceChildren(...(JSON.parse(curves.value) as string[][]).map(legendEntry)));
  const status = liveText('status', () => {
    if (guitarProgress.value) return guitarProgress.value;
    if (sceneTrouble.value && display.view.value === '3d') return sceneTrouble.value;
    if (outdated.value)
      return 'The string has changed since the pluck: pluck again to compare it with theory.';
    if (handled.value || curves.value !== '[]' || guestGuitar.value) return undefined;
    return `Pull the orange string aside and let go, or press “Hear it”.${viewInUse.value === '3d' ? ' Drag anywhere else to look around.' : ''}`;
  });
  status.role = 'status';
  const back = button(
    { text: 'Back to our guitar', class: 'small', shown: () => guestGuitar.value !== undefined },
    () => (guestGuitar.value = undefined),
  );
  return element(
    'div',
    { class: 'caption' },
    legend,
    status,
    liveText('', () => guestGuitar.value?.name),
    back,
  );
}
