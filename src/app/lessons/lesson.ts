import { batch } from '@preact/signals-core';
import type { PresetName } from '../../model/settings/presets.ts';
import { resolveSettings, type SettingsInput } from '../../model/settings/resolve.ts';
import type { SettingKey } from '../../model/settings/table.ts';
import { freshState, type Lab } from '../state/lab.ts';
import type { TabValues } from '../state/options.ts';
import { display } from '../state/preferences.ts';

export interface Lesson {
  readonly question: string;
  readonly settings: SettingsInput & { readonly preset: PresetName };
  /** Changes to those settings that give the string kept for comparison. */
  readonly against?: SettingsInput;
  /** The words of two buttons, which play the kept string and this one. */
  readonly hearings?: readonly [string, string];
  /** The settings that it asks to be changed, shown with it. */
  readonly controls?: readonly SettingKey[];
  readonly options?: Partial<TabValues>;
  readonly plots: readonly string[];
  /** For a lesson whose curves are clearer on the flat figure. */
  readonly flat?: boolean;
  /** What to do, where there is more than to watch. */
  readonly task?: string;
  /** Buttons, by their words, that set it up and then play something. */
  readonly demos?: Readonly<Record<string, (lab: Lab) => void>>;
  readonly look: string;
  readonly listen: string;
}

/** Sets a lesson up, whatever state the lab was in. */
export function startLesson(lab: Lab, lesson: Lesson): void {
  const settings = resolveSettings(lesson.settings);
  const state = freshState(lab.rules, lesson.settings.preset, settings);
  batch(() => {
    lab.restore({
      ...state,
      plots: lesson.plots,
      kept: lesson.against && resolveSettings(lesson.against, settings),
      options: { ...state.options, ...lesson.options },
    });
    if (lesson.flat) display.view.value = '2d';
  });
}
