import type { Lesson } from '../lessons/lesson.ts';
import type { Section } from '../panel/controls.ts';
import type { PlotKind } from '../plots/plot.ts';
import type { Shortcut } from '../shell/keyboard.ts';
import type { Lab } from '../state/lab.ts';
import type { LinkTarget } from '../state/link.ts';

/** One experiment: its controls, plots, keys and lessons. */
export interface Tab extends LinkTarget {
  readonly plots: Readonly<Record<string, PlotKind>>;
  readonly lessons: Readonly<Record<string, Lesson>>;
  sections(lab: Lab): Section[];
  shortcuts(lab: Lab): Shortcut[];
}
