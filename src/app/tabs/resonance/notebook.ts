// The student's measurements, which the browser keeps. The stored format is in docs/resonance.md.
import type { Hertz, Metres, Newtons } from '../../../physics/units.ts';
import { KeptRows } from '../../state/kept-rows.ts';

export interface NotebookRow {
  readonly tension: Newtons;
  readonly length: Metres;
  /** In kg/m. */
  readonly density: number;
  readonly frequency: Hertz;
  /** A free end has half of one. Null if there were no clear loops, or the string was off resonance. */
  readonly loops: number | null;
  /** The string's widest swing. */
  readonly amplitude: Metres;
}

export const COLUMNS: Readonly<Record<keyof NotebookRow, string>> = {
  tension: 'Tension (N)',
  length: 'Length (m)',
  density: 'Density (kg/m)',
  frequency: 'Frequency (Hz)',
  loops: 'Loops',
  amplitude: 'Amplitude (m)',
};

export class Notebook extends KeptRows<NotebookRow> {
  constructor() {
    super({ key: 'notebook', version: 1, name: 'notebook', isRow });
  }
}

function isRow(row: NotebookRow): boolean {
  return (Object.keys(COLUMNS) as (keyof NotebookRow)[]).every(
    (key) => Number.isFinite(row[key]) || (key === 'loops' && row[key] === null),
  );
}
