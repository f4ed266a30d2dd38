import { startLesson, type LessonText } from '../../src/app/lessons/lesson.ts';
import { Viewing } from '../../src/app/state/viewing.ts';
import { stringLesson, type StringLesson } from '../../src/app/string/lessons.ts';
import { PluckLab } from '../../src/app/tabs/pluck/lab.ts';

/** `says` finds a figure in a lesson's words, so that words and measurement cannot drift apart. */
export function figuresOf({ look, listen }: LessonText) {
  const lists = (pattern: RegExp) =>
    (pattern.exec(`${look} ${listen}`)?.[1] ?? '').split(/, | and /).map(parseFloat);
  return { says: (pattern: RegExp) => lists(pattern)[0], lists };
}

/** Sets a lesson up as the page does. */
export function setUp(lesson: StringLesson) {
  const lab = new PluckLab(new Viewing({ plots: [], camera: 'whole' }));
  lab.restore({ preset: 'harp' });
  startLesson(lab.viewing, lab, '', stringLesson(lesson));
  return { settings: lab.settings.value, kept: lab.kept.value?.settings, ...figuresOf(lesson) };
}
