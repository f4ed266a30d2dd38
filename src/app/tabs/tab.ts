import type { ReadonlySignal } from '@preact/signals-core';
import type { CsvTable, SoundExport } from '../files/download.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { TabModel } from '../links/link.ts';
import type { Section } from '../panel/controls.ts';
import type { PlotKind } from '../plots/plot.ts';
import type { Shortcut } from '../shell/keyboard.ts';
import type { SidePage } from '../shell/side.ts';
import type { Readouts } from '../stage/readouts.ts';
import type { StageContent } from '../stage/stage.ts';
import { Viewing, type View } from '../state/viewing.ts';

/** What a tab puts on the page. */
export interface TabParts extends Readouts {
  readonly stage: StageContent;
  /** The line that says what to do, until the user has done something. */
  readonly hint: () => string;
  /** The rows of buttons under the stage. */
  readonly transport: readonly HTMLElement[];
  readonly sections: readonly Section[];
  readonly shortcuts: readonly Shortcut[];
  /** Shares the scene with the stage. */
  readonly board?: HTMLElement;
  /** Stands beside the read-outs. */
  readonly chooser?: HTMLElement;
  /** Pages of the side column, besides the settings and the lessons. */
  readonly pages?: readonly SidePage[];
  /** What the Export dialog offers besides the stage and the plots. */
  readonly sound?: SoundExport;
  /** A sound that is saved through a dialog of its own, if there is one just now. */
  readonly longSound?: () => { readonly title: string; readonly open: () => void } | undefined;
  readonly tables?: readonly CsvTable[];
  /** A word for the names of the sound's and the stage's files, where set-ups that are to be compared would share one. */
  readonly fileTag?: () => string;
  /** Says whether it takes the files that are dropped on the page. Others are taken for a guitar's mesh. */
  readonly onDrop?: (files: File[]) => boolean;
  /** Whether it has a use of its own for a mesh that is opened. If not, the first tab shows it. */
  readonly keepsMesh?: boolean;
  /** Shows a guitar that has just been opened. */
  readonly onMeshOpened?: () => void;
  /** Called when it is shown, and when another tab takes its place. */
  readonly enter?: () => void;
  readonly leave?: () => void;
}

/** One experiment. `Model` is its own state, which nothing outside its folder reads. */
export interface Tab<Model extends TabModel = TabModel> {
  readonly id: string;
  /** The plots in its slots, and the camera, as it opens. */
  readonly first: View;
  readonly plots: Readonly<Record<string, PlotKind<Model>>>;
  /** A plot that stands beside the stage. */
  readonly inset?: PlotKind<Model>;
  readonly lessons: Readonly<Record<string, Lesson<Model>>>;
  /** It must set no worker going: it is given its link first. */
  createModel(viewing: Viewing): Model;
  /** `gain` is the factor by which the stage draws the swing. */
  parts(model: Model, gain: ReadonlySignal<number>): TabParts;
}
