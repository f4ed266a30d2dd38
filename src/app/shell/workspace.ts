// One tab's part of the page. It lives on while other tabs are shown, so nothing leaks from one into another.
import type { ReadonlySignal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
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
import type { Shortcut } from './keyboard.ts';
import { createLiveRegion } from './live-region.ts';
import { createSide } from './side.ts';

export interface Workspace extends Act, Pick<TabParts, 'onDrop' | 'leave'> {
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
  } = tab.parts(lab, gain);
  const insets = inset ? [createCard(lab, { inset })] : [];
  const scene = element('div', { class: 'scene' });
  const main = element(
    'main',
    { 'data-tab': tab.id },
    createReadouts(headline, details, fixedString ? undefined : lab),
    scene,
    createCaption(lab, picture, hint),
    element('div', { class: 'transport' }, ...transport),
    createPlotRow(cards, insets, scene),
    createLiveRegion(lab, spoken),
  );
  const side = createSide({
    Settings: createPanel(sections),
    ...(Object.keys(tab.lessons).length > 0 && { 'Try this': createLessonList(lab, tab.lessons) }),
    ...pages,
  });
  return {
    tab,
    lab,
    picture,
    hands,
    onDrop,
    leave,
    cards: [...insets, ...cards],
    shortcuts,
    scene,
    main,
    side,
  };
}
