// One slot of the row of plots.
import { computed, effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { Chart } from '../../views/plots/chart.ts';
import { legendOf, type Figure } from '../../views/plots/figure.ts';
import { showError } from '../state/notice.ts';
import { compact, display, look } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { optionSelect, select } from '../widgets/inputs.ts';
import { legendEntry } from '../widgets/text.ts';
import type { Plot, PlotKind } from './plot.ts';

export interface Card {
  readonly element: HTMLElement;
  readonly title: ReadonlySignal<string>;
  readonly figures: ReadonlySignal<readonly Figure[]>;
}

interface Mounted {
  readonly plot: Plot;
  readonly controls: HTMLElement[];
}

const ENLARGED_SCALE = 1.3;

/** Which card fills the stage, if any. */
export const enlarged = signal<HTMLElement | undefined>(undefined);

/** One of a tab's slots for plots. */
interface Slot {
  readonly plots: Signal<readonly string[]>;
  readonly slot: number;
}

/** Shows the plot that is chosen for a slot; without a slot, the only one of `kinds`. */
export function createCard<Model>(
  model: Model,
  kinds: Readonly<Record<string, PlotKind<Model>>>,
  place?: Slot,
): Card {
  const name = computed(() => place?.plots.value[place.slot] ?? Object.keys(kinds)[0]);
  const title = computed(() => kinds[name.value].title);
  const made = new Map<string, Mounted>();
  const mounted = signal<Mounted | undefined>(undefined);
  const figures = computed(() => {
    const all = (mounted.value?.plot.figures() ?? []).map(explainEmpty);
    return display.hideTheory.value ? all.map(withoutTheory) : all;
  });
  const withCursors = signal(false);

  const card = element('section', { class: 'card' });
  const titles = Object.fromEntries(Object.entries(kinds).map(([key, kind]) => [key, kind.title]));
  const chooser =
    place === undefined
      ? element('h2', {}, title.peek())
      : select(
          { id: `plot-${place.slot + 1}`, label: `Plot ${place.slot + 1}` },
          titles,
          () => name.value,
          (key) => (place.plots.value = place.plots.peek().with(place.slot, key)),
        );
  const cursorButton = button(
    { id: 'cursors', label: 'Measure with two cursors', icon: 'cursors', pressed: () => withCursors.value },
    () => (withCursors.value = !withCursors.peek()),
  );
  const enlargeButton = button(
    {
      id: 'enlarge',
      label: () => `Enlarge ${title.value}`,
      icon: 'enlarge',
      pressed: () => enlarged.value === card,
    },
    () => (enlarged.value = enlarged.peek() === card ? undefined : card),
  );
  const showTable = async (): Promise<void> =>
    (await import('../dialogs/plot-table.ts')).openPlotTable(title.peek(), figures);
  const tableButton = button(
    { id: 'table', label: () => `${title.value} as a table`, icon: 'table' },
    () => void showTable().catch(showError),
  );
  const legend = element('div', { class: 'legend' });
  const controls = element('div', { class: 'plot-controls' });
  const body = element('div', { class: 'charts' });
  const head = element('div', { class: 'card-head' }, chooser, tableButton, enlargeButton);
  const tools = element('div', { class: 'card-tools' }, legend, controls);
  card.append(head, tools, body);

  // Plots are made outside any effect: those that they start themselves must outlive a change of plot.
  name.subscribe((key) => {
    const entry = made.get(key) ?? mount(kinds[key].create(model));
    made.set(key, entry);
    controls.replaceChildren(...entry.controls, cursorButton);
    card.ariaLabel = kinds[key].title;
    card.dataset.plot = key;
    mounted.value = entry;
  });
  effect(() => void card.classList.toggle('enlarged', enlarged.value === card));
  effect(() => void (cursorButton.hidden = !figures.value.some(({ measurable }) => measurable)));
  showLegend(legend, figures);

  const cardLook = computed(() =>
    enlarged.value === card && !compact.value
      ? { ...look.value, scale: ENLARGED_SCALE * look.value.scale }
      : look.value,
  );
  const charts: Chart[] = [];
  const movePlayheads = (): void =>
    mounted.value?.plot.playheads?.().forEach((x, i) => charts[i]?.setPlayhead(x));
  effect(() => {
    while (charts.length > figures.value.length) charts.pop()?.dispose();
    figures.value.forEach((figure, i) => {
      charts[i] ??= new Chart({
        pick: (x) => mounted.peek()?.plot.onPick?.(i, x),
        drag: (x) => mounted.peek()?.plot.onDrag?.(i, x),
      });
      if (charts[i].element.parentNode !== body) body.append(charts[i].element);
      charts[i].show(figure, cardLook.value, withCursors.value);
      charts[i].setPlayhead(undefined);
    });
    untracked(movePlayheads);
  });
  effect(movePlayheads);
  return { element: card, title, figures };
}

function mount(plot: Plot): Mounted {
  return {
    plot,
    controls: (plot.controls ?? []).map((control) => ('field' in control ? optionSelect(control) : control)),
  };
}

/** A plot with nothing on it says so, rather than look broken. */
function explainEmpty(figure: Figure): Figure {
  const { series, heatmap, x, whyEmpty } = figure;
  const lists = heatmap?.columns ?? series.filter(({ ink }) => ink === 'solver').map(({ y }) => y);
  if (!whyEmpty || lists.some((list) => Array.prototype.some.call(list, Number.isFinite))) return figure;
  return { ...figure, notes: [{ x: (x.min + x.max) / 2, text: whyEmpty, ink: 'solver' }] };
}

function withoutTheory(figure: Figure): Figure {
  const measured = ({ ink }: { ink: string }): boolean => ink !== 'theory' && ink !== 'ideal';
  return { ...figure, series: figure.series.filter(measured), notes: figure.notes?.filter(measured) };
}

function showLegend(legend: HTMLElement, figures: ReadonlySignal<readonly Figure[]>): void {
  let shown = '';
  effect(() => {
    const entries = figures.value.slice(0, 1).flatMap(legendOf);
    if (entries.join() === shown) return;
    shown = entries.join();
    legend.replaceChildren(...entries.map(legendEntry));
  });
}
