import type { Lesson } from '../../lessons/lesson.ts';
export const PLAY_LESSONS = {} satisfies Record<string, Lesson>;
