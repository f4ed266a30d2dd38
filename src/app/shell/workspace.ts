// One tab's part of the page. It lives on while other tabs are shown, so nothing leaks from one into another.
import type { ReadonlySignal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { createLessonList } from '../lessons/list.ts';
import { createPanel } from '../panel/panel.ts';
import { createCard, type Card } from '../plots/card.ts';
import { createPlotRow } from '../plots/row.ts';
import { compose } from '../stage/compose.ts';
import { createCaption, createReadouts } from '../stage/readouts.ts';
import type { Act } from '../stage/stage.ts';
import { handsOn } from '../state/hands.ts';
import { Lab, type LabState } from '../state/lab.ts';
import type { Tab, TabParts } from '../tabs/tab.ts';
import { liveText } from '../widgets/text.ts';
import type { Shortcut } from './keyboard.ts';
import { createLiveRegion } from './live-region.ts';
import { createSide } from './side.ts';

export interface Workspace extends Act, Pick<TabParts, 'onDrop' | 'leave' | 'tables'> {
  readonly tab: Tab;
  readonly cards: readonly Card[];
  readonly shortcuts: readonly Shortcut[];
  /** Where the one stage goes. */
  readonly scene: HTMLElement;
  readonly main: HTMLElement;
  readonly side: HTMLElement;
}

export function createWorkspace(tab: Tab, state: LabState, gain: ReadonlySignal<number>): Workspace {
  const lab = new Lab(tab, state);
  const { picture, hands } = tab.act?.(lab) ?? { picture: compose(lab), hands: handsOn(lab) };
  const cards = tab.firstPlots.map((_, slot) => createCard(lab, tab.plots, slot));
  const {
    headline,
    details,
    hint,
    spoken,
    inset,
    transport,
    sections,
    shortcuts,
    pages,
    fixedString,
    onDrop,
    leave,
    tables,
  } = tab.parts(lab, gain);
  const insets = inset ? [createCard(lab, { inset })] : [];
  const scene = element('div', { class: 'scene' });
  const lesson = (): Lesson | undefined =>
    lab.lesson.value === undefined ? undefined : tab.lessons[lab.lesson.value];
  const main = element(
    'main',
    { 'data-tab': tab.id },
    liveText('question', () => lesson()?.question),
    createReadouts(headline, details, fixedString ? undefined : lab),
    scene,
    createCaption(lab, picture, () => (lesson()?.task ? undefined : hint())),
    element('div', { class: 'transport' }, ...transport),
    createPlotRow(cards, insets, scene),
    createLiveRegion(lab, spoken),
  );
  const side = createSide(
    {
      Settings: createPanel(sections),
      ...(Object.keys(tab.lessons).length > 0 && { 'Try this': createLessonList(lab, tab.lessons) }),
      ...pages,
    },
    state.lesson === undefined ? 'Settings' : 'Try this',
  );
  return {
    tab,
    lab,
    picture,
    hands,
    onDrop,
    leave,
    tables,
    cards: [...insets, ...cards],
    shortcuts,
    scene,
    main,
    side,
  };
}
