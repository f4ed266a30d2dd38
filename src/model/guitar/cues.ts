// Events as the audio thread takes them: in order and in one array, which is handed over with no copy and read with no allocation.
import type { Seconds } from '../../physics/units.ts';
import type { GuitarEvent } from './types.ts';

const TYPES = [
  'pluck',
  'dead',
  'hammer',
  'pull',
  'fret',
  'slide',
  'bend',
  'vibrato',
  'lift',
  'damp',
  'palm',
  'touch',
  'hush',
] as const;

/** Where each field lies in a row. No event has two that share a column. */
const COLUMNS = {
  delay: 0,
  type: 1,
  note: 2,
  string: 3,
  fret: 4,
  strength: 5,
  semitones: 5,
  depth: 5,
  harmonic: 5,
  on: 5,
  hold: 5,
  position: 6,
  time: 6,
  rate: 6,
  direction: 7,
  palm: 8,
};
const WIDTH = 9;

/** An event with all its fields, or a hand on all the strings. */
export type CuedEvent = (Required<GuitarEvent> | { readonly type: 'hush'; readonly delay: Seconds }) & {
  /** The number of the note that it is part of. It then happens only while that note has the string. */
  readonly note?: number;
};

export type Cues = Float64Array<ArrayBuffer>;

/** A touch belongs to the pluck that comes with it, whichever was given first. */
export function packCues(events: readonly CuedEvent[]): Cues {
  const cues = new Float64Array(WIDTH * events.length);
  events
    .toSorted((a, b) => a.delay - b.delay || Number(a.type === 'touch') - Number(b.type === 'touch'))
    .forEach((event, row) => {
      for (const key in event)
        cues[WIDTH * row + COLUMNS[key as keyof typeof COLUMNS]] =
          key === 'type' ? TYPES.indexOf(event.type) : Number(event[key as keyof CuedEvent]);
    });
  return cues;
}

/** One row of some cues. */
export class Cue {
  cues: Cues;
  row = 0;

  constructor(cues: Cues) {
    this.cues = cues;
  }

  /** Infinity past the last row. */
  get time(): Seconds {
    return WIDTH * this.row < this.cues.length ? this.cues[WIDTH * this.row] : Infinity;
  }

  get type(): (typeof TYPES)[number] {
    return TYPES[this.whole('type')];
  }

  number(field: keyof typeof COLUMNS): number {
    return this.cues[WIDTH * this.row + COLUMNS[field]];
  }

  whole(field: keyof typeof COLUMNS): number {
    return this.number(field) | 0;
  }

  /** Goes to the first row at or after this time. */
  seek(time: Seconds): void {
    let [low, high] = [0, this.cues.length / WIDTH];
    while (low < high) {
      this.row = (low + high) >> 1;
      if (this.time < time) low = this.row + 1;
      else high = this.row;
    }
    this.row = low;
  }
}
