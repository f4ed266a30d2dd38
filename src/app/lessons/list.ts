import { element } from '../../views/dom.ts';
import type { Lab } from '../state/lab.ts';
import { display } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { shownWhen } from '../widgets/text.ts';
import { startLesson, type Lesson } from './lesson.ts';

export function createLessonList(lab: Lab, lessons: Readonly<Record<string, Lesson>>): HTMLElement {
  // What to look for gives the answer away.
  const answer = (lead: string, text: string): HTMLElement =>
    shownWhen(
      () => !display.hideTheory.value,
      element(
        'p',
        {},
        element('b', {}, lead),
        ` ${text.replaceAll(/(?<=\d) (?=%|[a-zA-Z]{1,2}\b|cents?\b)/g, '\u00a0')}`,
      ),
    );
  const items = Object.values(lessons).map((lesson, i) =>
    element(
      'details',
      { name: 'lesson', open: i === 0 },
      element('summary', {}, lesson.question),
      element(
        'div',
        { class: 'group' },
        ...Object.entries(lesson.demos ?? { 'Set it up': undefined }).map(([text, demo]) =>
          button({ text, class: 'strong' }, () => {
            startLesson(lab, lesson);
            demo?.(lab);
          }),
        ),
      ),
      lesson.task ? element('p', {}, element('b', {}, 'Do.'), ` ${lesson.task}`) : '',
      answer('Look.', lesson.look),
      answer('Listen.', lesson.listen),
    ),
  );
  return element('div', { class: 'lessons' }, ...items);
}
