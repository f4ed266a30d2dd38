// A table of the user's measurements, which the browser keeps, with undo for what is taken out.
import { batch, computed, signal } from '@preact/signals-core';
import { showError } from './notice.ts';
import { readStored, store } from './storage.ts';
import { askBeforeLeaving } from './unsaved.ts';

export interface StoredFormat<Row> {
  readonly key: string;
  readonly version: number;
  /** What a message calls it. */
  readonly name: string;
  readonly isRow: (row: Row) => boolean;
}

interface Removal<Row> {
  readonly action: 'delete' | 'clear';
  /** With where each stood. */
  readonly rows: readonly (readonly [number, Row])[];
}

export class KeptRows<Row> {
  readonly rows = signal<readonly Row[]>([]);
  /** What can be undone, the latest last. */
  readonly removals = signal<readonly Removal<Row>[]>([]);
  /** The rows as they were when they were last saved as a file. */
  readonly exported = signal<readonly Row[]>([]);
  private readonly isStored = signal(true);
  /** Whether there are rows that are neither in the browser's storage nor in a file. */
  readonly unsaved = computed(
    () => !this.isStored.value && this.rows.value.some((row) => !this.exported.value.includes(row)),
  );
  private readonly format: StoredFormat<Row>;

  constructor(format: StoredFormat<Row>) {
    this.format = format;
  }

  /** Reads what is stored, now and whenever another window changes it. */
  open(): void {
    this.load();
    addEventListener('storage', ({ key }) =>
      key?.endsWith(`.${this.format.key}`) && this.isStored.peek() ? this.load() : undefined,
    );
    askBeforeLeaving(() => this.unsaved.value);
  }

  add(...rows: Row[]): void {
    this.set([...this.rows.peek(), ...rows]);
  }

  change(changed: (row: Row) => Row): void {
    this.set(this.rows.peek().map(changed));
  }

  remove(action: Removal<Row>['action'], goes: (row: Row, index: number) => boolean): void {
    const all = this.rows.peek();
    const rows = [...all.entries()].filter(([index, row]) => goes(row, index));
    if (rows.length > 0)
      this.set(
        all.filter((row, index) => !goes(row, index)),
        [...this.removals.peek(), { action, rows }],
      );
  }

  /** Rows that have been added since stay. */
  undo(): void {
    const rows = [...this.rows.peek()];
    for (const [index, row] of this.removals.peek().at(-1)?.rows ?? []) rows.splice(index, 0, row);
    this.set(rows, this.removals.peek().slice(0, -1));
  }

  private set(rows: readonly Row[], removals: readonly Removal<Row>[] = this.removals.peek()): void {
    const { key, version } = this.format;
    batch(() => {
      this.rows.value = rows;
      this.removals.value = removals;
      this.isStored.value = store('local', key, JSON.stringify({ version, rows }));
    });
  }

  private load(): void {
    const { key, name } = this.format;
    const text = readStored('local', key);
    const rows = text === undefined ? [] : parseRows(text, this.format);
    this.rows.value = rows ?? [];
    if (rows || text === undefined) return;
    // The next row would overwrite it.
    store('local', `${key}.set-aside`, text);
    showError(
      `The stored ${name} is damaged, or from a newer Monochord. It has been set aside in the browser’s storage, and a new one begun.`,
    );
  }
}

function parseRows<Row>(text: string, format: StoredFormat<Row>): Row[] | undefined {
  try {
    const { version, rows } = JSON.parse(text) as { version: number; rows: Row[] };
    return version === format.version && rows.every(format.isRow) ? rows : undefined;
  } catch {
    return undefined;
  }
}
