import { batch } from '@preact/signals-core';
import type { TabModel } from '../links/link.ts';
import type { Control } from '../panel/controls.ts';
import { display } from '../state/preferences.ts';
import { Viewing } from '../state/viewing.ts';

/** A lesson's words, and how it is to be looked at. */
export interface LessonText {
  readonly question: string;
  readonly plots: readonly string[];
  /** For a lesson whose curves are clearer on the flat figure. */
  readonly flat?: boolean;
  /** What to do, where there is more than to watch. */
  readonly task?: string;
  readonly look: string;
  readonly listen?: string;
}

export interface LessonButton<Model> {
  readonly id: string;
  readonly text: string;
  run(model: Model): void;
}

export interface Lesson<Model = TabModel> extends LessonText {
  setUp(model: Model): void;
  /** Buttons that set it up and then play something, in place of the one that only sets it up. */
  readonly demos?: readonly LessonButton<Model>[];
  /** Buttons and controls that are shown with it once it is set up. */
  readonly buttons?: readonly LessonButton<Model>[];
  panel?(model: Model): readonly Control[];
}

/** Sets a lesson up, whatever state the tab was in. */
export function startLesson<Model>(
  viewing: Viewing,
  model: Model,
  name: string,
  lesson: Lesson<Model>,
): void {
  batch(() => {
    viewing.restore({ plots: lesson.plots, lesson: name });
    lesson.setUp(model);
    if (lesson.flat) display.view.value = '2d';
  });
}
