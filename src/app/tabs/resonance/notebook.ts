// The student's measurements, which the browser keeps. The stored format is in docs/resonance.md.
import { batch, computed, signal } from '@preact/signals-core';
import type { Hertz, Metres, Newtons } from '../../../physics/units.ts';
import { showError } from '../../state/notice.ts';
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

interface Removal {
  readonly action: 'delete' | 'clear';
  /** Where its rows stood. */
  readonly index: number;
  readonly rows: readonly NotebookRow[];
}

export class Notebook {
  readonly rows = signal<readonly NotebookRow[]>([]);
  /** What can be undone, the latest last. */
  readonly removals = signal<readonly Removal[]>([]);
  /** The rows as they were when they were last saved as a file. */
  readonly exported = signal<readonly NotebookRow[]>([]);
  private readonly isStored = signal(true);
  /** Whether there are rows that are neither in the browser's storage nor in a file. */
  readonly unsaved = computed(
    () => !this.isStored.value && this.rows.value.some((row) => !this.exported.value.includes(row)),
  );

  /** Reads what is stored, now and whenever another window changes it. */
  open(): void {
    this.load();
    addEventListener('storage', ({ key }) =>
      key?.endsWith(KEY) && this.isStored.peek() ? this.load() : undefined,
    );
    askBeforeLeaving(() => this.unsaved.value);
  }

  add(row: NotebookRow): void {
    this.set([...this.rows.peek(), row], this.removals.peek());
  }

  remove(action: Removal['action'], index: number, count: number): void {
    const rows = this.rows.peek();
    this.set(rows.toSpliced(index, count), [
      ...this.removals.peek(),
      { action, index, rows: rows.slice(index, index + count) },
    ]);
  }

  /** Rows that have been recorded since stay. */
  undo(): void {
    const last = this.removals.peek().at(-1);
    if (last)
      this.set(this.rows.peek().toSpliced(last.index, 0, ...last.rows), this.removals.peek().slice(0, -1));
  }

  private set(rows: readonly NotebookRow[], removals: readonly Removal[]): void {
    batch(() => {
      this.rows.value = rows;
      this.removals.value = removals;
      this.isStored.value = store('local', KEY, JSON.stringify({ version: VERSION, rows }));
    });
  }

  private load(): void {
    const text = readStored('local', KEY);
    const rows = text === undefined ? [] : parse(text);
    this.rows.value = rows ?? [];
    if (rows || text === undefined) return;
    // The next row would overwrite it.
    store('local', `${KEY}.set-aside`, text);
    showError(
      'The stored notebook is damaged, or from a newer Monochord. It has been set aside in the browser’s storage, and a new one begun.',
    );
  }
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
