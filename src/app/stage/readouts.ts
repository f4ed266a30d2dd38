// The figures above the stage, and the caption under it.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { formatNumber } from '../../model/format.ts';
import { element } from '../../views/dom.ts';
import { prefixed, type LegendEntry } from '../../views/plots/figure.ts';
import type { OwnFigure } from '../../views/stage/own-figure.ts';
import type { StagePicture } from '../../views/stage/picture.ts';
import { openedMesh, meshProgress } from '../mesh/state.ts';
import { Clock } from '../state/clock.ts';
import { compact, display, onlyFlat, sceneTrouble, viewInUse } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { legendEntry, liveText } from '../widgets/text.ts';

/** Such as "9.09 ms". */
export function withPrefix(value: number, unit: string): string {
  const scaled = prefixed(value, unit);
  return `${formatNumber(value * scaled.factor, 3)} ${scaled.unit}`;
}

/** A figure that comes from theory, which a teacher can hide. */
export function theoryText(className: string, text: () => string | undefined): HTMLElement {
  return liveText(className, () => (display.hideTheory.value ? undefined : text()));
}

/** A hint about handling the string, and in a roomy 3D view about the camera too. */
export function withOrbitHint(hint: string): string {
  return viewInUse.value === '3d' && !compact.value ? `${hint} Drag elsewhere to look around.` : hint;
}

export interface Readouts {
  /** Above the stage: the large line and the small one. */
  readonly headline: readonly HTMLElement[];
  readonly details: readonly HTMLElement[];
  /** What has just happened, for a screen reader. */
  readonly spoken: () => string | undefined;
}

export function createReadouts({ headline, details }: Readouts, beside?: HTMLElement): HTMLElement {
  const figures = element(
    'div',
    {},
    element('p', { class: 'headline' }, ...headline),
    element('p', { class: 'details' }, ...details),
  );
  return element('div', { class: 'readouts' }, figures, beside ?? '');
}

export function curveLegend(picture: StagePicture | OwnFigure): readonly LegendEntry[] {
  if ('legend' in picture) return picture.legend;
  return picture.curves.map(({ ink, pattern = 'line', label }) => [ink, pattern, label]);
}

/** One line under the string: what is wrong or on its way, else what the curves are, else what to do. */
export function createCaption(
  clock: Clock,
  picture: ReadonlySignal<StagePicture | OwnFigure>,
  hint: () => string | undefined,
): HTMLElement {
  const handled = signal(false);
  effect(() => {
    if (clock.state.value === 'held') handled.value = true;
  });
  const curves = computed(() => JSON.stringify(curveLegend(picture.value)));
  const remark = computed(() => picture.value.remark);
  const onGuitar = computed(
    () => 'guitarString' in picture.value && picture.value.guitarString !== undefined,
  );
  const legend = element('span', { class: 'legend' });
  effect(() => legend.replaceChildren(...(JSON.parse(curves.value) as LegendEntry[]).map(legendEntry)));
  const loading = computed(() => (onGuitar.value ? meshProgress.value : undefined));
  const status = liveText('status', () => {
    if (loading.value) return loading.value;
    if (sceneTrouble.value && !onlyFlat.value && display.view.value === '3d') return sceneTrouble.value;
    if (remark.value) return remark.value;
    if (handled.value || curves.value !== '[]' || openedMesh.value) return undefined;
    return hint();
  });
  status.role = 'status';
  effect(() => void status.classList.toggle('loading', loading.value !== undefined));
  const back = button(
    {
      id: 'own-guitar',
      text: 'Back to our guitar',
      class: 'small',
      shown: () => openedMesh.value !== undefined,
    },
    () => (openedMesh.value = undefined),
  );
  return element(
    'div',
    { class: 'caption' },
    legend,
    status,
    liveText('', () => openedMesh.value?.name),
    back,
  );
}
