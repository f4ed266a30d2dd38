// A piano's stretched tuning, from the stiffness of some of its strings.
import { smoothCurve } from '../../analysis/smooth-curve.ts';
import { median } from '../../analysis/statistics.ts';
import { CONCERT_A, midiFrequency } from '../../physics/temperament.ts';
import type { Cents, Hertz } from '../../physics/units.ts';

/** MIDI numbers. */
export const PIANO_KEYS = { lowest: 21, count: 88, concertA: 69 };
export const FEWEST_KEYS = 12;
/** For each kind of octave, the upper note's partial. It is to coincide with the lower note's of twice that number. */
const UPPER_PARTIALS = { '2:1': 1, '4:2': 2, '6:3': 3 };
export type OctaveKind = keyof typeof UPPER_PARTIALS;

export interface PianoKey {
  readonly key: number;
  /** B on the smooth curve, and as it was measured if it was. */
  readonly inharmonicity: number;
  readonly measured?: number;
  /** Whether that was too far from the others to be used. */
  readonly isStray: boolean;
  /** Of partial 1: from equal temperament, and in Hz. */
  readonly cents: Cents;
  readonly frequency: Hertz;
}

/** B for each key that has been measured, by its place from the lowest. */
export function measuredKeys(
  notes: readonly { key: number; inharmonicity: number | null }[],
): Map<number, number> {
  const usable = notes.filter(
    ({ key, inharmonicity }) =>
      (inharmonicity ?? 0) > 0 && key >= PIANO_KEYS.lowest && key < PIANO_KEYS.lowest + PIANO_KEYS.count,
  );
  const of = (key: number): number =>
    median(usable.flatMap((note) => (note.key === key ? (note.inharmonicity ?? []) : [])));
  return new Map(usable.map(({ key }) => [key - PIANO_KEYS.lowest, of(key)]));
}

/** All 88 keys; none from fewer than FEWEST_KEYS. */
export function stretchPiano(
  measured: ReadonlyMap<number, number>,
  octave: OctaveKind,
  concertA: Hertz = CONCERT_A,
): PianoKey[] {
  if (measured.size < FEWEST_KEYS) return [];
  const { values, strays } = smoothCurve(
    new Map([...measured].map(([place, b]) => [place, Math.log(b)])),
    PIANO_KEYS.count,
  );
  // A curve that is carried far past its readings must not run beyond any real string.
  const curve = values.map((value) => Math.min(0.05, Math.exp(value)));
  const stretch = (place: number, n: number): Cents =>
    600 * Math.log2((1 + curve[place] * n * n) / (1 + curve[place]));
  const upper = UPPER_PARTIALS[octave];
  const widening = (place: number): Cents => stretch(place, 2 * upper) - stretch(place + 12, upper);
  // The octave under A4 is divided along a parabola, whose slopes at its ends join those of the octaves beside it.
  const a4 = PIANO_KEYS.concertA - PIANO_KEYS.lowest;
  const bend = (widening(a4 - 11) - widening(a4 - 13)) / 48;
  const centsAt = (place: number): Cents => {
    if (place > a4) return centsAt(place - 12) + widening(place - 12);
    if (place < a4 - 12) return centsAt(place + 12) - widening(place);
    return (place - a4) * (widening(a4 - 12) / 12 + bend * (place - a4 + 12));
  };
  return curve.map((inharmonicity, place) => {
    const [key, cents] = [PIANO_KEYS.lowest + place, centsAt(place)];
    const frequency = (concertA / CONCERT_A) * midiFrequency(key) * 2 ** (cents / 1200);
    return {
      key,
      inharmonicity,
      measured: measured.get(place),
      isStray: strays.includes(place),
      cents,
      frequency,
    };
  });
}
