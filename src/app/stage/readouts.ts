// The figures above the stage, and the caption under it.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { formatNumber } from '../../model/format.ts';
import { GUITAR_STRINGS } from '../../model/settings/presets.ts';
import { element } from '../../views/dom.ts';
import { prefixed, type LegendEntry } from '../../views/plots/figure.ts';
import type { StagePicture } from '../../views/stage/picture.ts';
import { guestGuitar, guitarProgress } from '../state/guitar.ts';
import type { Lab } from '../state/lab.ts';
import { compact, display, sceneTrouble, viewInUse } from '../state/preferences.ts';
import { button, segmented } from '../widgets/button.ts';
import { legendEntry, liveText, shownWhen } from '../widgets/text.ts';
import type { Composition } from './compose.ts';

const STRING_BUTTONS = [
  ['E', 'low E'],
  ['A', 'A'],
  ['D', 'D'],
  ['G', 'G'],
  ['B', 'B'],
  ['e', 'high E'],
];

/** Such as "9.09 ms". */
export function withPrefix(value: number, unit: string): string {
  const scaled = prefixed(value, unit);
  return `${formatNumber(value * scaled.factor, 3)} ${scaled.unit}`;
}

/** A figure that comes from theory, which a teacher can hide. */
export function theoryText(className: string, text: () => string): HTMLElement {
  return liveText(className, () => (display.hideTheory.value ? undefined : text()));
}

/** A hint about handling the string, and in a roomy 3D view about the camera too. */
export function withOrbitHint(hint: string): string {
  return viewInUse.value === '3d' && !compact.value ? `${hint} Drag elsewhere to look around.` : hint;
}

/** With a lab whose one string can be any of the guitar's, also the buttons that choose it. */
export function createReadouts(
  headline: readonly HTMLElement[],
  details: readonly HTMLElement[],
  lab?: Lab,
): HTMLElement {
  const figures = element(
    'div',
    {},
    element('p', { class: 'headline' }, ...headline),
    element('p', { class: 'details' }, ...details),
  );
  return element('div', { class: 'readouts' }, figures, lab ? stringChooser(lab) : '');
}

function stringChooser(lab: Lab): HTMLElement {
  const strings = GUITAR_STRINGS.map((name, i) =>
    button(
      {
        text: STRING_BUTTONS[i][0],
        label: `The ${STRING_BUTTONS[i][1]} string`,
        pressed: () => lab.guitarString.value === name,
      },
      () => lab.chooseString(name),
    ),
  );
  return shownWhen(() => lab.guitarString.value !== undefined, segmented('Guitar string', ...strings));
}

export function curveLegend({ curves }: StagePicture): LegendEntry[] {
  return curves.map(({ ink, pattern = 'line', label }) => [ink, pattern, label]);
}

/** One line under the string: what is wrong or on its way, else what the curves are, else what to do. */
export function createCaption(
  lab: Lab,
  picture: ReadonlySignal<Composition>,
  hint: () => string | undefined,
): HTMLElement {
  const handled = signal(false);
  effect(() => {
    if (lab.clock.state.value === 'held') handled.value = true;
  });
  const curves = computed(() => JSON.stringify(curveLegend(picture.value)));
  const remark = computed(() => picture.value.remark);
  const legend = element('span', { class: 'legend' });
  effect(() => legend.replaceChildren(...(JSON.parse(curves.value) as LegendEntry[]).map(legendEntry)));
  const status = liveText('status', () => {
    if (guitarProgress.value && lab.guitarString.value) return guitarProgress.value;
    if (sceneTrouble.value && display.view.value === '3d') return sceneTrouble.value;
    if (remark.value) return remark.value;
    if (handled.value || curves.value !== '[]' || guestGuitar.value) return undefined;
    return hint();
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
