import { startLesson, type Lesson } from '../../src/app/lessons/lesson.ts';
import { freshState, Lab, type LabRules } from '../../src/app/state/lab.ts';
import { PRESET_NAMES } from '../../src/model/settings/presets.ts';

export const pluckRules: LabRules = {
  id: 'pluck',
  preset: 'steel-a',
  presets: PRESET_NAMES,
  bridges: ['rigid'],
  starts: ['pluck', 'strike', 'mode'],
  plots: { modes: 0, waveform: 0, partials: 0, decay: 0 },
  lessons: { oldStrings: 0 },
  firstPlots: ['modes', 'waveform', 'partials'],
};

/** Sets a lesson up as the page does. `says` finds a figure in its words, so that words and measurement cannot drift apart. */
export function setUp(lesson: Lesson) {
  const lab = new Lab(pluckRules, freshState(pluckRules, 'harp'));
  startLesson(lab, lesson);
  const all = (pattern: RegExp) =>
    (pattern.exec(`${lesson.look} ${lesson.listen}`)?.[1] ?? '').split(/, | and /).map(parseFloat);
  return {
    settings: lab.settings.value,
    kept: lab.kept.value?.setup.settings,
    says: (pattern: RegExp) => all(pattern)[0],
    lists: all,
  };
}
