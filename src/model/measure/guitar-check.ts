// From plucks of each string, open and at fret 12, to where its saddle should go.
import { median, sum } from '../../analysis/statistics.ts';
import { saddleFor, saddleMove } from '../../physics/setup/compensation.ts';
import { pinnedString } from '../../physics/setup/intonation.ts';
import type { StringOnNeck } from '../../physics/setup/neck.ts';
import { inharmonicity } from '../../physics/string.ts';
import { centsBetween, type Cents, type Metres } from '../../physics/units.ts';
import { stringsOnNeck, type GuitarDescription } from '../guitar/description.ts';
import { toMicrometres } from '../guitar/restring.ts';
import type { FretRatios } from '../sounding-string.ts';
import type { Measured } from './summary.ts';

/** A pluck is a string's if it is this near its note. */
const NEAR: Cents = 70;
/** Student's t at 95 %, for 1, 2, … degrees of freedom. */
const STUDENT = [
  12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14, 2.13, 2.12, 2.1,
];

export interface StringCheck<Pluck> {
  readonly open: readonly Pluck[];
  readonly twelfth: readonly Pluck[];
  /** How sharp fret 12 is of the open string's octave, and how far back the saddle should go. */
  readonly sharp?: Cents;
  readonly move?: Metres;
  /** What the scatter of repeated plucks could make of `sharp`, 19 times in 20. Undefined until one has been repeated. */
  readonly margin?: Cents;
}

type Found = { readonly found: Pick<Measured, 'settledPitch' | 'inharmonicity'> };

/** The plucks come in the order in which they were played, and each is known by its pitch. Others are passed over. */
export function checkGuitar<Pluck extends Found>(
  guitar: GuitarDescription,
  plucks: readonly Pluck[],
  frets?: FretRatios,
): StringCheck<Pluck>[] {
  const places = guitar.strings.flatMap(({ pitch }, string) =>
    [1, 2].map((factor) => ({ string, factor, pitch: factor * pitch, plucks: [] as Pluck[] })),
  );
  let last = -1;
  for (const pluck of plucks) {
    // In some tunings one string's fret 12 is another's open note.
    const [place] = places
      .filter(({ pitch }) => Math.abs(centsBetween(pluck.found.settledPitch, pitch)) < NEAR)
      .sort((a, b) => Number(b.string === last) - Number(a.string === last) || a.factor - b.factor);
    place?.plucks.push(pluck);
    last = place?.string ?? last;
  }
  const readings = places.map((place) =>
    place.plucks.map(({ found }) => centsBetween(found.settledPitch, place.pitch)),
  );
  const means = readings.map((each) => sum(each) / each.length);
  // One hand plucks them all, so the scatter is taken over all the strings.
  const freedom = sum(readings.map(({ length }) => Math.max(0, length - 1)));
  const scatter = Math.sqrt(
    sum(readings.flatMap((each, i) => each.map((cents) => (cents - means[i]) ** 2))) / freedom,
  );
  return stringsOnNeck(guitar, frets).map((string, i) => {
    const [open, twelfth] = [places[2 * i].plucks, places[2 * i + 1].plucks];
    const sharp = means[2 * i + 1] - means[2 * i];
    if (Number.isNaN(sharp)) return { open, twelfth };
    const spread = (STUDENT[freedom - 1] ?? 2.05) * scatter * Math.sqrt(1 / open.length + 1 / twelfth.length);
    return {
      open,
      twelfth,
      sharp,
      move: saddleMove(string, sharp),
      margin: freedom > 0 ? spread : undefined,
    };
  });
}

/** The guitar with the stiffness that its open strings have, and each saddle where it must be to read as it does. Not yet checked. */
export function asMeasured(
  guitar: GuitarDescription,
  checks: readonly StringCheck<Found>[],
  frets?: FretRatios,
): GuitarDescription {
  const strings = stringsOnNeck(guitar, frets).map((string, i) => {
    const { open, sharp } = checks[i];
    const measured = median(open.flatMap(({ found }) => found.inharmonicity ?? []));
    const stiffness = measured > 0 ? { stiffness: stiffnessFor(string, measured) } : {};
    const saddle =
      sharp === undefined
        ? {}
        : { saddleSetback: toMicrometres(saddleFor({ ...string, ...stiffness }, sharp)) };
    return { ...guitar.strings[i], ...stiffness, ...saddle };
  });
  return { ...guitar, strings };
}

/** B goes nearly in proportion to EI, but the tension and the length that it sounds with give way a little. */
function stiffnessFor(string: StringOnNeck, wanted: number): number {
  let stiffness = string.stiffness || 1e-4;
  for (let round = 0; round < 4; round++)
    stiffness *=
      wanted / inharmonicity({ ...pinnedString({ ...string, stiffness }, 0), damping: 0, friction: 0 });
  return Number(stiffness.toPrecision(3));
}
