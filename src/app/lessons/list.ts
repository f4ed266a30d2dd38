import { element } from '../../views/dom.ts';
import { settingControl } from '../panel/controls.ts';
import { createPanel } from '../panel/panel.ts';
import { hearKept, hearPresent } from '../state/actions.ts';
import type { Lab } from '../state/lab.ts';
import { display } from '../state/preferences.ts';
import { button, group } from '../widgets/button.ts';
import { shownWhen } from '../widgets/text.ts';
import { startLesson, type Lesson } from './lesson.ts';

export function createLessonList(lab: Lab, lessons: Readonly<Record<string, Lesson>>): HTMLElement {
  const items = Object.entries(lessons).map(([name, lesson]) => createItem(lab, name, lesson));
  if (lab.lesson.peek() === undefined) items[0].open = true;
  return element('div', { class: 'lessons' }, ...items);
}

function createItem(lab: Lab, name: string, lesson: Lesson): HTMLDetailsElement {
  const isSetUp = (): boolean => lab.lesson.value === name;
  const starters = Object.entries(lesson.demos ?? { 'Set it up': undefined }).map(([text, demo]) =>
    button({ text, class: 'strong' }, () => {
      startLesson(lab, lesson);
      lab.lesson.value = name;
      demo?.(lab);
    }),
  );
  const hearings = (lesson.hearings ?? []).map((text, i) =>
    button({ text, shown: isSetUp }, () => [hearKept, hearPresent][i](lab)),
  );
  const controls = lesson.controls?.map((key) => settingControl(lab, key));
  const item = element(
    'details',
    { name: 'lesson' },
    element('summary', {}, lesson.question),
    group('', ...starters, ...hearings),
    controls ? shownWhen(isSetUp, createPanel([{ controls }])) : '',
    lesson.task ? paragraph('Do.', lesson.task) : '',
    // What to look and listen for gives the answer away.
    ...[paragraph('Look.', lesson.look), paragraph('Listen.', lesson.listen)].map((answer) =>
      shownWhen(() => !display.hideTheory.value, answer),
    ),
  );
  lab.lesson.subscribe((current) => void (item.open ||= current === name));
  return item;
}

/** A number stays on the same line as its unit. */
function paragraph(lead: string, text: string): HTMLElement {
  const words = text.replaceAll(/(?<=\d) (?=%|[a-zA-Z]{1,2}\b|cents?\b)/g, '\u00a0');
  return element('p', {}, element('b', {}, lead), ` ${words}`);
}
