// The student's measurements, which the browser keeps. The stored format is in docs/resonance.md.
import { batch, computed, signal } from '@preact/signals-core';
import type { Hertz, Metres, Newtons } from '../../../physics/units.ts';
import { complain } from '../../state/notice.ts';
import { readStored, store } from '../../state/storage.ts';
import { askBeforeLeaving } from '../../state/unsaved.ts';

const KEY = 'notebook';
const VERSION = 1;

export interface NotebookRow {
  readonly tension: Newtons;
  readonly length: Metres;
  /** In kg/m. */
  readonly density: number;
  readonly frequency: Hertz;
  /** Null if there were no clear loops, or the string was off resonance. */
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

/** The rows as they were when they were last saved as a file. */
export const exported = signal<readonly NotebookRow[]>([]);
const isStored = signal(true);
/** Whether there are rows that are neither in the browser's storage nor in a file. */
export const unsaved = computed(
  () => !isStored.value && notebook.value.some((row) => !exported.value.includes(row)),
);

/** Reads what is stored, now and whenever another window changes it. */
export function openNotebook(): void {
  load();
  addEventListener('storage', ({ key }) => (key?.endsWith(KEY) && isStored.peek() ? load() : undefined));
  askBeforeLeaving(() => unsaved.value);
}

export function setRows(rows: readonly NotebookRow[]): void {
  batch(() => {
    notebook.value = rows;
    isStored.value = store('local', KEY, JSON.stringify({ version: VERSION, rows }));
  });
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
