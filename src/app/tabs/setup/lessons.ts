// tests/app/setup-lessons.test.ts measures every figure that these give.
import {
  readDescription,
  type GuitarDescription,
  type StringDescription,
} from '../../../model/guitar/description.ts';
import { GUITARS } from '../../../model/guitar/guitars.ts';
import type { Remedy } from '../../../model/setup/advice.ts';
import type { LessonText } from '../../lessons/lesson.ts';

export interface SetupLesson extends LessonText {
  readonly guitar: GuitarDescription;
  readonly string: number;
  readonly heldFret: number;
  /** What its button applies. */
  readonly remedy?: { readonly key: Remedy; readonly text: string };
}

function altered(
  name: string,
  base: GuitarDescription,
  changes: Partial<StringDescription>,
  rest?: Partial<GuitarDescription>,
): GuitarDescription {
  return readDescription({
    ...base,
    ...rest,
    name,
    strings: base.strings.map((string) => ({ ...string, ...changes })),
  });
}

const UNCOMPENSATED = { saddleSetback: 0, nutSetback: 0 };

export const SETUP_LESSONS = {
  slant: {
    question: 'Why is a saddle slanted?',
    guitar: altered('Square saddle', GUITARS.steel, UNCOMPENSATED),
    string: 0,
    heldFret: 12,
    plots: ['cents', 'causes', 'board'],
    remedy: { key: 'straight', text: 'Slant it' },
    look: 'With the saddle square on the end of the scale, every fret is sharp: pressing stretches the string, and a shorter one is stiffer. At fret 12 the low E is 13 cents sharp and the high E 5, so the low end must go further back. A slant leaves no note more than 7 cents out.',
    listen: 'Press Octave: the stopped note is higher than the harmonic. Slant it, and hear both.',
  },
  plainG: {
    question: 'Why does a plain G need more setback than the wound D?',
    guitar: altered('Saddles in a row', GUITARS.electric, UNCOMPENSATED),
    string: 3,
    heldFret: 12,
    plots: ['causes', 'cents', 'board'],
    remedy: { key: 'octave', text: 'Set each octave' },
    look: 'Only a wound string’s thin core stretches and bends; the winding just adds weight. The G is thinner than the D, but solid, and so is more steel to stretch. It needs 4.6 mm of setback, and the D only 3.2 mm. That is the step in the row of an electric guitar’s saddles.',
    listen: 'Press Octave on the G, then on the D.',
  },
  relief: {
    question: 'Why is a good neck not quite straight?',
    guitar: altered('Straight neck', GUITARS.electric, {}, { relief: 0 }),
    string: 5,
    heldFret: 1,
    plots: ['buzz', 'causes', 'board'],
    task: 'Press “Watch it buzz”. Then drag Relief down to 0.25 mm.',
    look: 'The corner that a pluck makes near the saddle comes back upside down near the finger, where the gaps are smallest. On this straight neck the high E at fret 1 buzzes from a strength of 43 %. A relief of 0.25 mm, at the same action, bends the frets away from it, and allows 57 %.',
    listen: 'A usual pluck, of 50 %, rattles at first. With relief it is clean.',
  },
} satisfies Record<string, SetupLesson>;
