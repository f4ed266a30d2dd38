import type { ReadonlySignal } from '@preact/signals-core';
import type { Settings } from '../../model/settings/table.ts';
import type { CsvTable } from '../files/download.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Section } from '../panel/controls.ts';
import type { PlotKind } from '../plots/plot.ts';
import type { Shortcut } from '../shell/keyboard.ts';
import type { Composition } from '../stage/compose.ts';
import type { Act } from '../stage/stage.ts';
import type { Lab, LabRules } from '../state/lab.ts';

/** What a tab puts on the page around its lab. */
export interface TabParts {
  /** Read-outs above the stage: the large line and the small one. */
  readonly headline: readonly HTMLElement[];
  readonly details: readonly HTMLElement[];
  /** What has just happened, for a screen reader. */
  readonly spoken: () => string | undefined;
  /** The line that says what to do, until the user has done something. */
  readonly hint: () => string;
  /** A plot that stands beside the stage. */
  readonly inset?: PlotKind;
  readonly transport: readonly HTMLElement[];
  readonly sections: readonly Section[];
  readonly shortcuts: readonly Shortcut[];
  /** The guitar's other strings cannot be chosen in place of the one shown. */
  readonly fixedString?: boolean;
  /** Takes the files that are dropped on the page. */
  readonly onDrop?: (files: File[]) => void;
  /** Called when another tab takes its place. */
  readonly leave?: () => void;
  /** Its own tables, for the Export dialog. */
  readonly tables?: readonly CsvTable[];
  /** Pages of the side column, by name, besides the settings and the lessons. */
  readonly pages?: Readonly<Record<string, HTMLElement>>;
}

export type Readouts = Pick<TabParts, 'headline' | 'details' | 'spoken'>;

/** One experiment: its string, controls, plots, keys and lessons. */
export interface Tab extends LabRules {
  readonly plots: Readonly<Record<string, PlotKind>>;
  readonly lessons: Readonly<Record<string, Lesson>>;
  /** A word for the names of the sound's and the stage's files, where set-ups that are to be compared would share one. */
  readonly fileTag?: (settings: Settings) => string;
  /** What is on the stage, if not the lab's one string. */
  readonly act?: (lab: Lab) => Act<Composition>;
  /** `gain` is the factor by which the stage draws the swing. */
  parts(lab: Lab, gain: ReadonlySignal<number>): TabParts;
}
