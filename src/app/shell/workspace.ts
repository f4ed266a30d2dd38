// One tab's part of the page. It lives on while other tabs are shown, so nothing leaks from one into another.
import type { ReadonlySignal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { createLessonList } from '../lessons/list.ts';
import type { Linked, TabModel } from '../links/link.ts';
import { createPanel } from '../panel/panel.ts';
import { createCard, type Card } from '../plots/card.ts';
import { createPlotRow } from '../plots/row.ts';
import { createCaption, createReadouts } from '../stage/readouts.ts';
import { Viewing } from '../state/viewing.ts';
import type { Tab, TabParts } from '../tabs/tab.ts';
import { liveText } from '../widgets/text.ts';
import { createLiveRegion } from './live-region.ts';
import { createSide } from './side.ts';

export interface Workspace extends Linked {
  readonly parts: TabParts;
  readonly cards: readonly Card[];
  /** Where the one stage goes. */
  readonly scene: HTMLElement;
  readonly main: HTMLElement;
  readonly side: HTMLElement;
}

export function createWorkspace(
  tab: Tab,
  viewing: Viewing,
  model: TabModel,
  gain: ReadonlySignal<number>,
): Workspace {
  const parts = tab.parts(model, gain);
  const cards = viewing.first.plots.map((_, slot) =>
    createCard(model, tab.plots, { plots: viewing.plots, slot }),
  );
  const insets = tab.inset ? [createCard(model, { inset: tab.inset })] : [];
  const scene = element('div', { class: 'scene' }, parts.board ?? '');
  const lesson = (): Lesson | undefined => tab.lessons[viewing.lesson.value ?? ''];
  const main = element(
    'main',
    { 'data-tab': tab.id },
    liveText('question', () => lesson()?.question),
    createReadouts(parts, parts.chooser),
    scene,
    createCaption(viewing.clock, parts.stage.picture, () => (lesson()?.task ? undefined : parts.hint())),
    element('div', { class: 'transport' }, ...parts.transport),
    createPlotRow(cards, insets, scene),
    createLiveRegion(viewing.clock, parts.spoken),
  );
  const lessons = Object.keys(tab.lessons).length > 0 ? [createLessonList(viewing, model, tab.lessons)] : [];
  const side = createSide(
    [
      { id: 'settings', label: 'Settings', content: createPanel(parts.sections) },
      ...lessons.map((content) => ({ id: 'lessons', label: 'Try this', content })),
      ...(parts.pages ?? []),
    ],
    viewing.lesson.peek() === undefined ? 'settings' : 'lessons',
  );
  return { tab, viewing, model, parts, cards: [...insets, ...cards], scene, main, side };
}
