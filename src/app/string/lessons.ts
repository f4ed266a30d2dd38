import type { Value } from '../../model/schema/field.ts';
import type { PresetName } from '../../model/settings/presets.ts';
import { resolveSettings, type SettingsInput } from '../../model/settings/resolve.ts';
import type { SettingKey } from '../../model/settings/table.ts';
import type { Lesson, LessonText } from '../lessons/lesson.ts';
import { hearKept, hearPresent } from './actions.ts';
import { settingControl } from './controls.ts';
import type { StringLab } from './lab.ts';

/** A lesson on one string, as plain data. `Values` is the tab's options. */
export interface StringLesson<Values = Record<string, Value>> extends LessonText {
  readonly settings: SettingsInput & { readonly preset: PresetName };
  /** Changes to those settings that give the string kept for comparison. */
  readonly against?: SettingsInput;
  /** The words of two buttons, which play the kept string and this one. */
  readonly hearings?: readonly [string, string];
  /** The settings that it asks to be changed, shown with it. */
  readonly controls?: readonly SettingKey[];
  readonly options?: Partial<Values>;
}

export function stringLesson(lesson: StringLesson): Lesson<StringLab> {
  const { against, hearings = [], controls = [], options } = lesson;
  return {
    ...lesson,
    setUp(lab) {
      const settings = resolveSettings(lesson.settings);
      lab.restore({
        preset: lesson.settings.preset,
        settings,
        options,
        kept: against && { settings: resolveSettings(against, settings) },
      });
    },
    buttons: hearings.map((text, i) => ({ id: `hearing-${i + 1}`, text, run: [hearKept, hearPresent][i] })),
    panel: (lab) => controls.map((key) => settingControl(lab, key)),
  };
}
