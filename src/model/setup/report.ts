// What a technician wants to know of a guitar, as numbers.
import { bestSetbacks, saddleFor, straightSaddle, type Setbacks } from '../../physics/setup/compensation.ts';
import { centsAt, openTension, pinnedString } from '../../physics/setup/intonation.ts';
import type { StringOnNeck } from '../../physics/setup/neck.ts';
import { areaOf, STRING_KINDS } from '../../physics/string-kinds.ts';
import { inharmonicity } from '../../physics/string.ts';
import type { Cents, Hertz, Metres, Newtons } from '../../physics/units.ts';
import type { StringOptions } from '../create-string.ts';
import { stringsOnNeck, type GuitarDescription } from '../guitar/description.ts';
import { resolveGuitar, type GuitarInput } from '../guitar/settings.ts';
import { checkKeys } from '../schema/field.ts';
import { checkFretRatios, type FretRatios } from '../sounding-string.ts';
import { cleanPluck, trialOf, type CleanPluck } from './clean-pluck.ts';

/** From this share of its breaking stress a string may snap in tuning or under a bend. */
export const NEAR_BREAKING = 0.7;

/** One string's figures, in SI units. */
export interface StringReport {
  readonly pitch: Hertz;
  readonly tension: Newtons;
  /** B of the open string. */
  readonly inharmonicity: number;
  /** Its stress over that at which it breaks; null for a wound string. */
  readonly stress: number | null;
  /** How sharp each fret is, from fret 1. */
  readonly cents: readonly Cents[];
  /** The saddle and nut together that are best over frets 1 to 12. */
  readonly best: Setbacks;
  /** The saddle's setback for a true octave, and on the best straight saddle, with the nut where it is. */
  readonly octaveSetback: Metres;
  readonly straightSetback: Metres;
}

/** A guitar's tensions and intonation, and where its saddle and nut should go. */
export interface SetupReport {
  /** Of all the strings. */
  readonly tension: Newtons;
  readonly strings: readonly StringReport[];
}

export function centsOf(string: StringOnNeck): Cents[] {
  return string.ratios.slice(1).map((_, i) => centsAt(string, i + 1));
}

export function reportOn(guitar: GuitarDescription, frets?: FretRatios): SetupReport {
  const onNeck = stringsOnNeck(guitar, frets);
  const straight = straightSaddle(onNeck);
  const strings = onNeck.map((string, i): StringReport => {
    const { kind, gauge } = guitar.strings[i];
    const { breakingStress } = STRING_KINDS[kind];
    const tension = openTension(string);
    return {
      pitch: string.pitch,
      tension,
      inharmonicity: inharmonicity({ ...pinnedString(string, 0), damping: 0, friction: 0 }),
      stress: breakingStress ? tension / areaOf(gauge) / breakingStress : null,
      cents: centsOf(string),
      best: bestSetbacks(string),
      octaveSetback: saddleFor(string),
      straightSetback: straight[i],
    };
  });
  return { tension: strings.reduce((sum, { tension }) => sum + tension, 0), strings };
}

/** For each string in turn, the hardest clean pluck at each fret from 0 to the last but one. */
export function* buzzMap(guitar: GuitarDescription, frets?: FretRatios): Generator<CleanPluck[], void> {
  const trial = trialOf(guitar, frets);
  for (const wire of trial.wires) yield wire.ratios.flatMap((_, fret) => cleanPluck(wire, fret, trial) ?? []);
}

function guitarOf(settings: GuitarInput, options: StringOptions): GuitarDescription {
  checkKeys(options, ['frets'], 'A set-up has no option');
  checkFretRatios(options.frets);
  return resolveGuitar(settings).guitar;
}

/**
 * The tension of each string, how sharp it plays at each fret, and where its saddle and nut should go.
 * @throws InputError for what cannot be a guitar.
 * @example
 * setupReport({ guitar: 'electric' }).strings[5].tension; // 72
 */
export function setupReport(settings: GuitarInput = {}, options: StringOptions = {}): SetupReport {
  return reportOn(guitarOf(settings, options), options.frets);
}

/**
 * For each string, the hardest pluck that does not buzz at each fret from 0 to the last but one.
 * @throws InputError for what cannot be a guitar.
 * @example
 * cleanPlucks({ guitar: 'bass' }).flat().every(({ strength }) => strength > 0.5); // true
 */
export function cleanPlucks(settings: GuitarInput = {}, options: StringOptions = {}): CleanPluck[][] {
  return [...buzzMap(guitarOf(settings, options), options.frets)];
}
