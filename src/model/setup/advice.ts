// What to move, as a new description and in words.
import { INCH, type Metres } from '../../physics/units.ts';
import { openTension } from '../../physics/setup/intonation.ts';
import { gaugeFor, STRING_KINDS, type StringKind } from '../../physics/string-kinds.ts';
import { nearestNote } from '../../physics/temperament.ts';
import {
  readDescription,
  stringsOnNeck,
  type GuitarDescription,
  type StringDescription,
} from '../guitar/description.ts';
import { toMicrometres } from '../guitar/restring.ts';
import type { FretRatios } from '../sounding-string.ts';
import { centsOf, NEAR_BREAKING, type SetupReport, type StringReport } from './report.ts';
import { formatLength, type Units } from './units.ts';

/** No file or screw moves anything by less. */
export const LEAST_MOVE: Metres = 5e-5;
/** Plain steel is hardly made thicker than this, and a wound string hardly thinner. */
const THICKEST_PLAIN: Metres = 0.0205 * INCH;
const THINNEST_WOUND: Metres = 0.0165 * INCH;

/** The three ways to put a guitar in tune, each as what it makes of one string. */
export const REMEDIES = {
  octave: ({ octaveSetback }) => ({ saddleSetback: octaveSetback }),
  straight: ({ straightSetback }) => ({ saddleSetback: straightSetback }),
  best: ({ best }) => best,
} satisfies Record<string, (string: StringReport) => Partial<StringDescription>>;

export type Remedy = keyof typeof REMEDIES;

/** Not yet checked: a guitar may need more than its saddle can give. */
export function withRemedy(
  guitar: GuitarDescription,
  report: SetupReport,
  remedy: Remedy,
): GuitarDescription {
  const strings = guitar.strings.map((string, i) => {
    const { saddleSetback, nutSetback } = { ...string, ...REMEDIES[remedy](report.strings[i]) };
    return { ...string, saddleSetback: toMicrometres(saddleSetback), nutSetback: toMicrometres(nutSetback) };
  });
  return { ...guitar, strings };
}

/** The size of the largest error on any string: up to fret 12, for which the answers are made, and on the whole neck. */
export function worstCents(guitar: GuitarDescription, frets?: FretRatios): { low: number; all: number } {
  const errors = stringsOnNeck(guitar, frets).map((string) => centsOf(string).map(Math.abs));
  return { low: Math.max(...errors.flatMap((row) => row.slice(0, 12))), all: Math.max(...errors.flat()) };
}

export function noteOf({ pitch }: { readonly pitch: number }): string {
  return nearestNote(pitch).name;
}

/** Such as "1.20 mm back, away from the nut". */
export function describeSaddleMove(move: Metres, units: Units): string {
  return `${formatLength(Math.abs(move), units)} ${move > 0 ? 'back, away from the nut' : 'forward, toward the nut'}`;
}

export function breakingWarnings({ strings }: SetupReport): string[] {
  return strings.flatMap((string) =>
    string.stress !== null && string.stress >= NEAR_BREAKING
      ? [
          `The ${noteOf(string)} string is at ${Math.round(100 * string.stress)} % of the stress at which such a string breaks. Another gauge will not help; a lower pitch or a shorter scale will.`,
        ]
      : [],
  );
}

/** The same guitar with other pitches or scales, and the gauges that are sold which come nearest to its tensions. */
export function sameFeel(
  guitar: GuitarDescription,
  changes: readonly Pick<StringDescription, 'pitch' | 'scale'>[],
): GuitarDescription {
  const woundKind = guitar.strings.find(({ kind }) => kind === 'bronze-wound')?.kind ?? 'nickel-wound';
  const strings = stringsOnNeck(guitar).map((was, i): StringDescription => {
    const { action, nutAction, saddleSetback, nutSetback, ...old } = guitar.strings[i];
    const { pitch, scale } = changes[i];
    if (pitch === old.pitch && scale === old.scale) return guitar.strings[i];
    const gaugeIn = (kind: StringKind): Metres => {
      let gauge = old.gauge;
      // Stiffness and the setbacks take a little from the simple rule, T = μ(2Lf)².
      for (let round = 0; round < 3; round++) {
        const wire = STRING_KINDS[kind].wire(gauge);
        gauge = gaugeFor(
          kind,
          (wire.density * openTension(was)) / openTension({ ...was, ...wire, pitch, scale }),
        );
      }
      return gauge;
    };
    let { kind } = old;
    if (kind === 'plain-steel' && gaugeIn(kind) > THICKEST_PLAIN) kind = woundKind;
    else if (kind === woundKind && gaugeIn(kind) < THINNEST_WOUND) kind = 'plain-steel';
    return {
      pitch,
      kind,
      gauge: asSold(kind, gaugeIn(kind)),
      scale,
      action,
      nutAction,
      saddleSetback,
      nutSetback,
    };
  });
  return readDescription({ ...guitar, strings });
}

function asSold(kind: StringKind, gauge: Metres): Metres {
  const step = kind.startsWith('nylon') ? 1e-5 : gauge < 0.014 * INCH ? 0.0005 * INCH : 0.001 * INCH;
  return Number((Math.round(gauge / step) * step).toPrecision(12));
}
