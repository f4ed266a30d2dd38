// Where the saddle and the nut should go. The string is tuned again after each move.
import type { Cents, Metres } from '../units.ts';
import { centsAt } from './intonation.ts';
import type { StringOnNeck } from './neck.ts';

export type Setbacks = Pick<StringOnNeck, 'saddleSetback' | 'nutSetback'>;

/** The best setbacks are those for these frets, where most is played. */
const FITTED_FRETS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NUDGE: Metres = 1e-5;
/** Cents go so nearly in proportion to a setback that this many steps of Newton's method leave under a micrometre. */
const ROUNDS = 3;

/** The saddle's setback that leaves fret 12 this sharp. */
export function saddleFor(string: StringOnNeck, cents: Cents = 0): Metres {
  let { saddleSetback } = string;
  for (let round = 0; round < ROUNDS; round++) {
    const [here, nudged] = [0, NUDGE].map((by) =>
      centsAt({ ...string, saddleSetback: saddleSetback + by }, 12),
    );
    saddleSetback -= (NUDGE * (here - cents)) / (nudged - here);
  }
  return saddleSetback;
}

/** How far back the saddle must go if fret 12 has been measured this sharp, whatever the description predicts. */
export function saddleMove(string: StringOnNeck, sharp: Cents): Metres {
  return saddleFor(string, centsAt(string, 12) - sharp) - string.saddleSetback;
}

/** The saddle and the nut together. */
export function bestSetbacks(string: StringOnNeck, frets: readonly number[] = FITTED_FRETS): Setbacks {
  const [saddleSetback, nutSetback] = leastSquares((saddle, nut) => {
    const moved = { ...string, saddleSetback: saddle, nutSetback: nut };
    return frets.map((fret) => centsAt(moved, fret));
  });
  return { saddleSetback, nutSetback };
}

/** Each string's setback on the best saddle that is one straight piece. */
export function straightSaddle(strings: readonly StringOnNeck[]): Metres[] {
  const along = (low: Metres, high: Metres): Metres[] =>
    strings.map((_, i) => low + ((high - low) * i) / (strings.length - 1));
  const ends = leastSquares((low, high) =>
    along(low, high).flatMap((saddleSetback, i) => {
      const moved = { ...strings[i], saddleSetback };
      return FITTED_FRETS.map((fret) => centsAt(moved, fret));
    }),
  );
  return along(...ends);
}

/** The two lengths that give the errors their least sum of squares. */
function leastSquares(errorsAt: (first: Metres, second: Metres) => Cents[]): [Metres, Metres] {
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, i) => sum + value * b[i], 0);
  let [first, second] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const errors = errorsAt(first, second);
    const [a, b] = [errorsAt(first + NUDGE, second), errorsAt(first, second + NUDGE)].map((nudged) =>
      nudged.map((error, i) => (error - errors[i]) / NUDGE),
    );
    const determinant = dot(a, a) * dot(b, b) - dot(a, b) ** 2;
    first -= (dot(b, b) * dot(a, errors) - dot(a, b) * dot(b, errors)) / determinant;
    second -= (dot(a, a) * dot(b, errors) - dot(a, b) * dot(a, errors)) / determinant;
  }
  return [first, second];
}
