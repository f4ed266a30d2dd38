import { extent, type Figure } from '../../views/plots/figure.ts';
import type { Drag } from '../../views/plots/reader.ts';
import type { Option } from '../state/options.ts';

/** A plot that a slot can show. */
export interface PlotKind<Model> {
  readonly title: string;
  create(model: Model): Plot;
}

export interface Plot {
  /** Side by side; none while they are on their way. It is run again when a signal that it reads changes. */
  figures(): readonly Figure[];
  /** Options and buttons shown with the plot. */
  readonly controls?: readonly (Option | HTMLElement)[];
  /** The x of the playhead in each figure. */
  playheads?(): readonly (number | undefined)[];
  onPick?(figure: number, x: number): void;
  /** A drag has begun at this x, in a figure that is `draggable`. */
  onDrag?(figure: number, x: number): Drag;
}

/** 1, 2, … count. */
export function modeNumbers(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i + 1);
}

/** An axis of mode numbers. */
export function modeAxis(label: string, count: number): Figure['x'] {
  return { label, unit: '', min: 0.4, max: count + 0.6, integer: true };
}

/** A signal under this, in any pickup's unit, is rounding at a node and is shown as silence. */
const SILENCE = 1e-12;

/** Levels against the strongest value of `lists`; NaN if all is silence. */
export function levelAgainst(...lists: Float64Array[]): (amplitude: number) => number {
  const top = extent(...lists)[1];
  return (amplitude) => (top > SILENCE ? 20 * Math.log10(amplitude / top) : NaN);
}
