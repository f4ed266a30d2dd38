// A measured note in a few figures, for tables and for comparing.
import type { NoteMeasurement } from '../../analysis/measure/types.ts';
import { median, sum } from '../../analysis/statistics.ts';
import { CONCERT_A, midiFrequency, midiName, midiNumber } from '../../physics/temperament.ts';
import { centsBetween, type Cents, type Hertz, type Seconds } from '../../physics/units.ts';
import { formatNumber } from '../format.ts';

export type Measured = Omit<NoteMeasurement, 'spectrum'>;

/** Sustain is that of the partials up to this one. */
const LOW_PARTIALS = 4;
/** Brightness is taken this long into the note, when the pick's own part in it has passed. */
const BRIGHTNESS_AT: Seconds = 0.3;
/** Ratios nearer 1 than this are not worth a word. */
const ALIKE = 1.1;

export interface Summary {
  /** Its MIDI number, and how far partial 1 settles from that note. */
  readonly key: number;
  readonly cents: Cents;
  /** The middle T60 of its first partials. */
  readonly sustain: Seconds | null;
  /** The partial's number around which its amplitudes balance. */
  readonly brightness: number;
  readonly inharmonicity: number | null;
}

/** `played` is the note that it is said to be, which on a stretched piano need not be the nearest. */
export function summaryOf(found: Measured, concertA: Hertz = CONCERT_A, played?: Hertz): Summary {
  const pitch = (found.settledPitch * CONCERT_A) / concertA;
  const key = midiNumber(played && Math.abs(centsBetween(played, pitch)) < 150 ? played : pitch);
  const times = found.partials.flatMap(({ n, t60 }) => (n <= LOW_PARTIALS && t60 !== null ? [t60] : []));
  const sizes = found.partials.map(
    ({ amplitude, t60 }) => amplitude * 1000 ** (-BRIGHTNESS_AT / (t60 ?? Infinity)),
  );
  return {
    key,
    cents: centsBetween(pitch, midiFrequency(key)),
    sustain: times.length > 0 ? median(times) : null,
    brightness: sum(sizes.map((size, i) => size * found.partials[i].n)) / sum(sizes),
    inharmonicity: found.inharmonicity,
  };
}

export interface Listed {
  readonly name: string;
  readonly file: string;
  /** Undefined, with a `failure`, if there was no note. */
  readonly found?: Measured;
  readonly failure?: string;
  readonly played?: Hertz;
}

export const NOTE_COLUMNS = [
  'Name', 'File', 'From (s)', 'To (s)', 'Note', 'Cents', 'Settled pitch (Hz)', 'f0 (Hz)', 'B', 'Sustain (s)',
  'Brightness (partial)', 'Damping (1/s)', 'Friction (s)', 'Reliable', 'Remarks',
]; // prettier-ignore

/** A row under NOTE_COLUMNS. */
export function noteCells(
  { name, file, found, failure = '', played }: Listed,
  concertA?: Hertz,
): (string | number | null)[] {
  if (!found) return [name, file, ...NOTE_COLUMNS.slice(4).map(() => null), 'no', failure];
  const { key, cents, sustain, brightness } = summaryOf(found, concertA, played);
  const { from, to, settledPitch, f0, inharmonicity, damping, friction, reliable, reasons } = found;
  const note = midiName(key).replace('♯', '#').replace('♭', 'b');
  const figures = [cents, settledPitch, f0, inharmonicity, sustain, brightness, damping, friction];
  return [name, file, from, to, note, ...figures, reliable ? 'yes' : 'no', reasons.join(' ')];
}

/** For each quality: its name, and the words for having so many times as much of it. */
const QUALITIES = [
  ['sustain', 'sustain', 'rings # times as long'],
  ['brightness', 'brightness', 'is # times as bright'],
  ['inharmonicity', 'stretch', 'is stretched # times as much'],
] as const;

/** One sentence on how two or more notes differ. In each quality it sets the note with most beside the one with least. */
export function compareNotes(notes: readonly { readonly name: string; readonly summary: Summary }[]): string {
  let named: readonly unknown[] = [];
  const clauses = QUALITIES.map(([key, quality, words]) => {
    const known = notes.filter(({ summary }) => (summary[key] ?? 0) > 0);
    if (known.length < 2) return `their ${quality} could not be compared`;
    const [most, ...others] = known.toSorted((a, b) => (b.summary[key] ?? 0) - (a.summary[key] ?? 0));
    const least = others[others.length - 1];
    const ratio = (most.summary[key] ?? 0) / (least.summary[key] ?? 1);
    if (ratio < ALIKE) return `their ${quality} is much the same`;
    const said = words.replace('#', formatNumber(ratio, 2));
    const isSamePair = named[0] === most && named[1] === least;
    named = [most, least];
    return isSamePair ? `it ${said}` : `“${most.name}” ${said} as “${least.name}”`;
  });
  const sentence = `${clauses[0]}, ${clauses[1]}, and ${clauses[2]}.`;
  return sentence[0].toUpperCase() + sentence.slice(1);
}
