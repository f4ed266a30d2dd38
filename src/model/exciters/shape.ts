import { modeShape, type Ends } from '../../physics/ends.ts';
import { InputError } from '../../physics/input-error.ts';
import { readNumberField, type NumberField } from '../schema/field.ts';
import type { Exciter } from './exciter.ts';

/** A shape is made of at most this many modes. */
const MOST_MODES = 100;
/** Places at which a shape's height is looked for. */
const LOOKS = 200;

export const AMPLITUDE_FIELD: NumberField = { label: '', unit: '', min: -100, max: 100, help: '' };

export interface Shape {
  /** Of modes 1, 2, 3…, as multiples of the height, with commas between them. */
  readonly amplitudes: string;
}

let lastRead = { text: '', values: [0] };

/** The list as numbers. Theory asks for the same one mode by mode, so the last is kept. */
export function amplitudesOf({ amplitudes }: Shape): readonly number[] {
  if (amplitudes !== lastRead.text)
    lastRead = { text: amplitudes, values: amplitudes.split(',').map(Number) };
  return lastRead.values;
}

function tidy(text: string, name: string = 'amplitudes'): string {
  const parts = text
    .replaceAll(/^\s*\[|\]\s*$/g, '')
    .trim()
    .split(/\s*[,;]\s*|\s+/);
  if (parts.length > MOST_MODES)
    throw new InputError(`${name} can hold at most ${MOST_MODES} modes, not ${parts.length}.`);
  const values = parts.map((part, i) => readNumberField(AMPLITUDE_FIELD, part, `Mode ${i + 1} of ${name}`));
  return values.slice(0, Math.max(1, values.findLastIndex((value) => value !== 0) + 1)).join(',');
}

function shapeAt(settings: Shape & Ends, at: number): number {
  return amplitudesOf(settings).reduce((sum, size, i) => sum + size * modeShape(settings, i + 1, at), 0);
}

/** Let go in any shape, given as the amplitudes of its modes. */
export const shape: Exciter<Shape> = {
  words: {
    label: 'Your own shape',
    noun: 'your own shape',
    button: 'Let go',
    handle: '',
    done: 'Let go',
    series: 'Theory',
    strength: 'height',
  },
  rows: {
    amplitudes: {
      group: 'start',
      label: 'Amplitudes',
      tidy,
      initial: '0.8,0,0.4',
      help: `The starting shape: the amplitudes of modes 1, 2, 3 and so on, up to ${MOST_MODES}, as multiples of the height. Put commas or spaces between them.`,
    },
  },
  ignores: ['position', 'softness'],
  strength: 'height',
  start: (_, settings, n) => [settings.height * (amplitudesOf(settings)[n - 1] ?? 0), 0],
  reach: (_, settings) =>
    Math.max(
      ...Array.from({ length: LOOKS }, (__, j) =>
        Math.abs(settings.height * shapeAt(settings, (j + 1) / LOOKS)),
      ),
    ),
  leavesOut: (settings, n) => !amplitudesOf(settings)[n - 1],
  halfWave: (_, settings, __, at) => (settings.height * shapeAt(settings, at)) / 2,
};
