// What can be chosen besides the physics. The panel, the plots' own controls and links all come from these tables.
import { batch, signal, type Signal } from '@preact/signals-core';
import { parseChord, writeChord } from '../../model/guitar/chord.ts';
import { GUITAR_SETTINGS } from '../../model/guitar/settings.ts';
import { readChoiceField, readField, type Field, type ToggleField } from '../../model/settings/field.ts';
import { lastFret, SETTINGS } from '../../model/settings/table.ts';
import { DEFAULT_DURATION, DURATION_FIELD } from '../../model/sound/note.ts';
import { fretRatios } from './guitar.ts';

/** Text, which `tidy` gives in its usual form or refuses with an InputError. */
export interface TextField {
  readonly label: string;
  readonly help: string;
  readonly tidy: (text: string) => string;
}

export type OptionValue = number | string | boolean;

/** A link that lacks an option gets its `initial` value, but for a toggle, which is then off. */
export type OptionRow = (Field | ToggleField | TextField) & { readonly initial: OptionValue };

type ValueOf<Row> = Row extends { choices: infer Choices }
  ? keyof Choices
  : Row extends { toggle: true }
    ? boolean
    : Row extends TextField
      ? string
      : number;

export type Values<Table> = { -readonly [Key in keyof Table]: ValueOf<Table[Key]> };

export type Option<Value = OptionValue> = Signal<Value> & { readonly row: OptionRow };

export type Options<Table> = { readonly [Key in keyof Table]: Option<ValueOf<Table[Key]>> };

export function createOptions<Table extends Readonly<Record<string, OptionRow>>>(
  table: Table,
): Options<Table> {
  const entries = Object.entries(table).map(([key, row]) => [
    key,
    Object.assign(signal(row.initial), { row }),
  ]);
  return Object.fromEntries(entries) as Options<Table>;
}

export function valuesOf<Table>(options: Options<Table>): Values<Table> {
  return Object.fromEntries(
    Object.entries<Option>(options as Record<string, Option>).map(([key, { value }]) => [key, value]),
  ) as Values<Table>;
}

export function setValues<Table>(options: Options<Table>, values: Partial<Values<Table>>): void {
  batch(() => {
    for (const [key, value] of Object.entries(values))
      (options as Record<string, Option>)[key].value = value as OptionValue;
  });
}

/** @throws InputError if the text is no value of this option. */
export function readOption(row: OptionRow, given: unknown, name: string): OptionValue {
  if ('tidy' in row) return row.tidy(String(given));
  if (!('toggle' in row)) return readField(row, given, name);
  const choice = readChoiceField(
    { ...row, choices: { 0: '', 1: '', false: '', true: '' } },
    String(given),
    name,
  );
  return ['1', 'true'].includes(choice);
}

export function toggle(label: string, initial: boolean, help: string): ToggleField & { initial: boolean } {
  return { label, help, initial, toggle: true };
}

/** Each tab has its own. Speed, exaggeration and range are set to suit each preset. */
export const TAB_OPTIONS = {
  speed: {
    label: 'Speed',
    unit: '×',
    min: 1 / 5000,
    max: 1,
    initial: 1 / 400,
    slider: { min: 1 / 5000, max: 1, log: true },
    help: 'Model time for each second that passes; 1 is real time.',
  },
  exaggeration: {
    label: 'Exaggeration',
    unit: '×',
    min: 1,
    max: 10_000,
    initial: 12,
    slider: { min: 1, max: 100, log: true },
    help: 'How many times its true size the swing is drawn.',
  },
  span: {
    label: 'Vertical range',
    unit: 'm',
    min: 1e-6,
    max: 10,
    initial: 0.003,
    slider: { min: 2e-4, max: 0.5, log: true },
    help: "How far the figure's axis runs to either side.",
  },
  duration: { ...DURATION_FIELD, min: 0.2, max: 12, initial: DEFAULT_DURATION },
  snap: toggle(
    'Snap to fractions',
    true,
    'A drag snaps to 1/2, 1/3, 1/4, 1/5 and 1/10 from either end. Key: N.',
  ),

  pluckPoint: toggle('Pluck point or coil', true, 'A handle where the string is set moving.'),
  pickupPoint: toggle('Pickup', true, 'A handle where the pickup lies.'),
  restLine: toggle('Rest line', false, 'Where the string lies when it is still.'),
  envelope: toggle('Envelope', false, 'The outline of all that the string sweeps in one period.'),
  startShape: toggle('Starting shape', false, 'The shape from which the string was let go.'),
  strongestModes: toggle('Strongest modes', false, "The solver's three strongest modes, each by itself."),
  chosenMode: {
    label: 'Chosen mode',
    unit: '',
    min: 0,
    max: 50,
    integer: true,
    initial: 0,
    slider: { min: 0, max: 16 },
    help: 'Draws this mode by itself; 0 is none. A click on its bar does the same.',
  },
  nodes: toggle('Its nodes', true, 'The points that the chosen mode leaves still.'),
  halfWaves: toggle('Half waves', false, "d'Alembert's two travelling waves, for the ideal string."),
  modalSum: toggle('Modal sum', false, "Theory's sum of the first few modes, over the solver's shape."),
  sumModes: {
    label: 'Modes in the sum',
    unit: '',
    min: 1,
    max: 200,
    integer: true,
    initial: 5,
    slider: { min: 1, max: 50 },
    help: 'How many modes the modal sum adds up.',
  },
  fretNumbers: toggle('Fret numbers', false, 'The number of each measured fret.'),
  fretErrors: toggle(
    'Fret errors, mm',
    false,
    'How far each measured fret lies from its equal-tempered place.',
  ),
  ruler: toggle('Ruler', false, 'Centimetres from the saddle.'),

  barQuantity: {
    label: 'Bars show',
    choices: { amplitude: 'Amplitude', loudness: 'Loudness', energy: 'Energy' },
    initial: 'amplitude',
    help: 'Amplitude; loudness against the fundamental, n aₙ / a₁; or share of the energy.',
  },
  barScale: {
    label: 'Scale of the bars',
    choices: { linear: 'Linear', db: 'dB' },
    initial: 'linear',
    help: 'Linear, or decibels.',
  },
  modeCount: {
    label: 'Modes shown',
    unit: '',
    min: 16,
    max: 50,
    integer: true,
    initial: 16,
    help: 'How many modes the plots show.',
  },
  partialsUnit: {
    label: 'Unit of the partials',
    choices: { cents: 'Cents', hz: 'Hz' },
    initial: 'cents',
    help: 'Stretch in cents, or frequency.',
  },

  partial: {
    label: 'Mode or partial followed',
    unit: '',
    min: 1,
    max: SETTINGS.bridgeModes.max,
    integer: true,
    initial: 5,
    help: 'The one that the plots pick out.',
  },
  ...GUITAR_SETTINGS,
  chord: {
    label: 'Frets held',
    initial: '000000',
    tidy: (text: string): string => writeChord(parseChord(text, lastFret(fretRatios.peek()))),
    help: 'From the low string up, with x for a muted one: x32010, x 3 2 0 1 0 or x,12,14,14,13,12.',
  },
  strobe: toggle('Stroboscope', false, 'Shows the string only as it is at each flash.'),
  strobeRate: {
    label: 'Strobe rate',
    unit: 'Hz',
    min: 0.1,
    max: 10_000,
    initial: 100,
    slider: { min: 10, max: 2000, log: true },
    help: "Flashes a second. At the string's own frequency it seems to stand still.",
  },
  curveScale: {
    label: 'Scale of the curve',
    choices: { linear: 'Linear', log: 'Log' },
    initial: 'linear',
    help: 'Linear, or logarithmic.',
  },
  curveRange: {
    label: 'Range of the curve',
    choices: { all: 'All', peak: 'This peak' },
    initial: 'all',
    help: 'The first ten peaks, or the one nearest the drive.',
  },
  notebookAxis: {
    label: 'Plot against',
    choices: { loops: 'n', tension: '√T', length: '1/L', density: '1/√μ' },
    initial: 'loops',
    help: "What the notebook's frequencies are plotted against.",
  },
} satisfies Record<string, OptionRow>;

export type TabValues = Values<typeof TAB_OPTIONS>;
