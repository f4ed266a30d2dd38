// The built-in guitars. Their setbacks are the best over all their frets, to 0.05 mm.
import { InputError } from '../../physics/input-error.ts';
import type { StringKind } from '../../physics/string-kinds.ts';
import { quote } from '../schema/field.ts';
import {
  readDescription,
  type DescriptionInput,
  type GuitarDescription,
  type StringDescription,
} from './description.ts';

/** Lengths are in mm. What has been measured is in SI units. */
type Row = readonly [
  pitch: string,
  kind: StringKind,
  gauge: string,
  action: number,
  nutAction: number,
  saddleSetback: number,
  nutSetback: number,
  measured?: Partial<StringDescription>,
];

function guitar(
  rest: Omit<DescriptionInput, 'strings'>,
  scale: string,
  rows: readonly Row[],
): GuitarDescription {
  const strings = rows.map(
    ([pitch, kind, gauge, action, nutAction, saddleSetback, nutSetback, measured]) => ({
      pitch,
      kind,
      gauge,
      scale,
      action: `${action} mm`,
      nutAction: `${nutAction} mm`,
      saddleSetback: `${saddleSetback} mm`,
      nutSetback: `${nutSetback} mm`,
      ...measured,
    }),
  );
  return readDescription({ ...rest, strings });
}

const ELECTRIC_STRINGS: readonly Row[] = [
  ['E2', 'nickel-wound', '0.046 in', 2.1, 0.5, 4.05, -0.95],
  ['A2', 'nickel-wound', '0.036 in', 2, 0.45, 3, -0.65],
  ['D3', 'nickel-wound', '0.026 in', 2, 0.4, 2.55, -0.55],
  ['G3', 'plain-steel', '0.017 in', 2, 0.4, 3.55, -0.85],
  ['B3', 'plain-steel', '0.013 in', 1.9, 0.35, 2.05, -0.5],
  ['E4', 'plain-steel', '0.010 in', 1.8, 0.35, 1.1, -0.25],
];

/**
 * The built-in guitars, by the value of `guitar`.
 * @example
 * GUITARS.bass.strings.length; // 4
 */
export const GUITARS = {
  steel: guitar({ name: 'Steel-string', body: 'steel', frets: 20, relief: '0.2 mm' }, '25.5 in', [
    ['E2', 'bronze-wound', '0.053 in', 2.5, 0.6, 3.7, -0.9, { density: 10.172e-3, stiffness: 4.88e-4 }],
    ['A2', 'bronze-wound', '0.042 in', 2.4, 0.55, 2.85, -0.6, { density: 6.558e-3, stiffness: 3.9e-4 }],
    ['D3', 'bronze-wound', '0.032 in', 2.3, 0.5, 2.2, -0.45, { density: 3.753e-3, stiffness: 2.48e-4 }],
    ['G3', 'bronze-wound', '0.024 in', 2.2, 0.45, 1.75, -0.35, { density: 2.086e-3, stiffness: 1.6e-4 }],
    ['B3', 'plain-steel', '0.016 in', 2.1, 0.4, 2.7, -0.5],
    ['E4', 'plain-steel', '0.012 in', 2, 0.4, 1.4, -0.3],
  ]),
  classical: guitar({ name: 'Classical', body: 'classical', frets: 19, relief: '0.1 mm' }, '650 mm', [
    ['E2', 'nylon-wound', '1.09 mm', 4, 0.8, 3.15, -0.25],
    ['A2', 'nylon-wound', '0.89 mm', 3.8, 0.75, 2.35, -0.2],
    ['D3', 'nylon-wound', '0.74 mm', 3.6, 0.7, 1.9, -0.15],
    ['G3', 'nylon', '1.02 mm', 3.4, 0.7, 2.75, -0.2],
    ['B3', 'nylon', '0.82 mm', 3.2, 0.65, 2, -0.15],
    ['E4', 'nylon', '0.71 mm', 3, 0.6, 1.7, -0.15],
  ]),
  electric: guitar(
    { name: 'Electric', body: 'electric', frets: 22, relief: '0.25 mm' },
    '25.5 in',
    ELECTRIC_STRINGS,
  ),
  bass: guitar({ name: 'Bass', body: 'electric', frets: 20, relief: '0.3 mm' }, '34 in', [
    ['E1', 'bass-wound', '0.105 in', 2.6, 0.5, 6.3, -0.7],
    ['A1', 'bass-wound', '0.085 in', 2.4, 0.5, 4.15, -0.5],
    ['D2', 'bass-wound', '0.065 in', 2.2, 0.5, 2.8, -0.35],
    ['G2', 'bass-wound', '0.045 in', 2, 0.5, 2.05, -0.3],
  ]),
  'seven-string': guitar(
    { name: 'Seven-string', body: 'electric', frets: 24, relief: '0.25 mm' },
    '25.5 in',
    [['B1', 'nickel-wound', '0.059 in', 2.1, 0.5, 5.45, -1.25], ...ELECTRIC_STRINGS],
  ),
};

/** The name of a built-in guitar. */
export type GuitarName = keyof typeof GUITARS;

export const GUITAR_NAMES = Object.keys(GUITARS) as GuitarName[];

export function builtInName(text: string): GuitarName | undefined {
  return GUITAR_NAMES.find((name) => name === text.trim().toLowerCase());
}

/**
 * A built-in guitar by its name, or a description that has been checked and put in SI units.
 * @throws InputError, naming the string and the field, for what cannot be a guitar.
 * @example
 * const strings = GUITARS.electric.strings.map((string) => ({ ...string, scale: '24.75 in' }));
 * readGuitar({ ...GUITARS.electric, strings }).strings[0].scale; // 0.6287
 */
export function readGuitar(given: GuitarName | DescriptionInput): GuitarDescription {
  if (typeof given !== 'string') return readDescription(given);
  const name = builtInName(given);
  if (!name)
    throw new InputError(
      `guitar must be one of ${GUITAR_NAMES.join(', ')}, or a description; not ${quote(given)}.`,
    );
  return GUITARS[name];
}
