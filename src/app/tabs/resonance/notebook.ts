// The student's measurements, which the browser keeps. The stored format is in docs/resonance.md.
import { signal } from '@preact/signals-core';
import type { Hertz, Metres, Newtons } from '../../../physics/units.ts';
import { complain } from '../../state/notice.ts';
import { readStored, store } from '../../state/storage.ts';

const KEY = 'notebook';
const VERSION = 1;

export interface NotebookRow {
  readonly tension: Newtons;
  readonly length: Metres;
  /** In kg/m. */
  readonly density: number;
  readonly frequency: Hertz;
  /** Null if there were no clear loops. */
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

export const notebook = signal<readonly NotebookRow[]>([]);

/** Reads what is stored, now and whenever another window changes it. */
export function openNotebook(): void {
  load();
  addEventListener('storage', ({ key }) => (key?.endsWith(KEY) ? load() : undefined));
}

export function setRows(rows: readonly NotebookRow[]): void {
  notebook.value = rows;
  if (!store('local', KEY, JSON.stringify({ version: VERSION, rows }))) {
    complain('This browser will not keep the notebook. Export it before you close the page.');
  }
}

function load(): void {
  const text = readStored('local', KEY);
  const rows = text === undefined ? [] : parse(text);
  notebook.value = rows ?? [];
  if (rows || text === undefined) return;
  // The next row would overwrite it.
  store('local', `${KEY}.set-aside`, text);
  complain(
    'The stored notebook is damaged, or from a newer Monochord. It has been set aside in the browser’s storage, and a new one begun.',
  );
}

function parse(text: string): NotebookRow[] | undefined {
  try {
    const { version, rows } = JSON.parse(text) as { version: number; rows: NotebookRow[] };
    const isRow = (row: NotebookRow): boolean =>
      (Object.keys(COLUMNS) as (keyof NotebookRow)[]).every(
        (key) => Number.isFinite(row[key]) || (key === 'loops' && row[key] === null),
      );
    return version === VERSION && rows.every(isRow) ? rows : undefined;
  } catch {
    return undefined;
  }
}
