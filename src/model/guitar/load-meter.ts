import type { GuitarSettings } from './settings.ts';

/** Beyond this share of real time, any other work on the device would make the sound crackle. */
const MOST_LOAD = 0.7;
/** A worklet's only clock counts whole milliseconds, so it takes many blocks to learn the time of one. */
const BLOCKS_JUDGED = 30;
/** A block that took longer than this many times its length was held up by something else. */
const LONGEST_COUNTED = 2;

const SLOW = 'This device cannot keep up with the whole guitar, so';

/** What is given up, cheapest loss first. */
const REDUCTIONS: readonly { readonly without: Partial<GuitarSettings>; readonly words?: string }[] = [
  { without: {} },
  { without: { polarisations: false }, words: `${SLOW} each string has one polarisation.` },
  {
    without: { polarisations: false, sympathy: false },
    words: `${SLOW} each string has one polarisation and none rings in sympathy.`,
  },
];

/** Decides from the time that blocks take how much of the guitar a device can afford. */
export class LoadMeter {
  private level = 0;
  private blocks = 0;
  private total = 0;

  get reduction(): (typeof REDUCTIONS)[number] {
    return REDUCTIONS[this.level];
  }

  /** Notes a block's time as a share of its length, and says whether `reduction` has changed. */
  note(load: number): boolean {
    this.total += Math.min(LONGEST_COUNTED, Math.max(0, load));
    if (++this.blocks < BLOCKS_JUDGED) return false;
    const lower = this.total / this.blocks > MOST_LOAD && this.level < REDUCTIONS.length - 1;
    this.total = this.blocks = 0;
    if (lower) this.level++;
    return lower;
  }
}
