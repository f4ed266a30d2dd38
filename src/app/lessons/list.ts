import { element } from '../../views/dom.ts';
import type { TabModel } from '../links/link.ts';
import { createPanel } from '../panel/panel.ts';
import { display } from '../state/preferences.ts';
import { Viewing } from '../state/viewing.ts';
import { button, group } from '../widgets/button.ts';
import { shownWhen } from '../widgets/text.ts';
import { startLesson, type Lesson } from './lesson.ts';

export function createLessonList(
  viewing: Viewing,
  model: TabModel,
  lessons: Readonly<Record<string, Lesson>>,
): HTMLElement {
  const items = Object.entries(lessons).map(([name, lesson]) => createItem(viewing, model, name, lesson));
  if (viewing.lesson.peek() === undefined) items[0].open = true;
  return element('div', { class: 'lessons' }, ...items);
}

function createItem(viewing: Viewing, model: TabModel, name: string, lesson: Lesson): HTMLDetailsElement {
  const isSetUp = (): boolean => viewing.lesson.value === name;
  const starters = (lesson.demos ?? [{ id: 'set-up', text: 'Set it up', run: () => undefined }]).map((demo) =>
    button({ id: demo.id, text: demo.text, class: 'strong' }, () => {
      startLesson(viewing, model, name, lesson);
      demo.run(model);
    }),
  );
  const others = (lesson.buttons ?? []).map((each) =>
    button({ id: each.id, text: each.text, shown: isSetUp }, () => each.run(model)),
  );
  const controls = lesson.panel?.(model) ?? [];
  const item = element(
    'details',
    { name: 'lesson', 'data-id': name },
    element('summary', {}, lesson.question),
    group('', ...starters, ...others),
    controls.length > 0 ? shownWhen(isSetUp, createPanel([{ controls }])) : '',
    lesson.task ? paragraph('Do.', lesson.task) : '',
    // What to look and listen for gives the answer away.
    ...[paragraph('Look.', lesson.look), ...(lesson.listen ? [paragraph('Listen.', lesson.listen)] : [])].map(
      (answer) => shownWhen(() => !display.hideTheory.value, answer),
    ),
  );
  viewing.lesson.subscribe((current) => void (item.open ||= current === name));
  return item;
}

/** A number stays on the same line as its unit. */
function paragraph(lead: string, text: string): HTMLElement {
  const words = text.replaceAll(/(?<=\d) (?=%|[a-zA-Z]{1,2}\b|cents?\b)/g, '\u00a0');
  return element('p', {}, element('b', {}, lead), ` ${words}`);
}
