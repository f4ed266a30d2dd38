// A live tuner. It names each note once, as a recording's is named, and from then on only follows its partials.
import type { Hertz, Seconds } from '../../physics/units.ts';
import { measurePartial, type Signal } from '../partial.ts';
import { median, sum } from '../statistics.ts';
import { MAINS } from './hum.ts';
import { levelOf } from './level.ts';
import { EARSHOT, hearNewNote, ONSET_DOUBT, type NewNote } from './new-note.ts';
import { OnsetFinder } from './onsets.ts';
import { highestFrequency } from './resample.ts';
import { pitchOf } from './series.ts';
import { ATTACK } from './stretch.ts';

export const TUNER_PARTIALS = 6;
/** A new sound is listened to when it is this long. An early answer is taken only if it is clear. */
const LISTENS: readonly Seconds[] = [0.095, 0.13, 0.2, 0.32, EARSHOT];
const CLEAR = { periods: 9, share: 0.8, finalShare: 0.5, newShare: 0.08 };
/** Under the first rms level nothing is a note, and under the second a tone in tune with the mains is hum. */
const LEVELS = { least: 3e-4, hum: 0.01 };
const HUM_WITHIN = 0.004;
/** The partials are measured over so many periods, and between these times. */
const WINDOW = { periods: 20, shortest: 0.15, longest: 0.5 };
/** From these shares of the loudest a partial is shown, the first gives the pitch, and any says how the note has moved. */
const HEARD = { shown: 0.004, first: 0.05, voting: 0.2 };
/** From one reading to the next, as a share of the frequency. A peg is not turned so fast. */
const MOST_MOVE = 0.02;
const LOUDEST_FOLLOWED = 3;
/** The note has ended once its partials have this small a part of the share that they began with. */
const GONE = 0.15;
const READING_INTERVAL: Seconds = 0.03;
/** A note is handed on once it has rung this long, or has ended after the shorter time. */
const TAKEN = { longest: 3, shortest: 0.6 } satisfies Record<string, Seconds>;
const KEPT: Seconds = 4;

export interface TunerReading {
  /** Of partial 1, or where it would be. */
  readonly pitch: Hertz;
  /** From the first up; undefined for one that is too faint. */
  readonly partials: readonly (Hertz | undefined)[];
}

interface Followed {
  readonly onset: Seconds;
  /** Where its first partials and its loudest were when it was named, and the factor by which they have moved since. */
  readonly named: readonly Hertz[];
  scale: number;
  /** The share of the power that they had when they were first measured. */
  share?: number;
  isTaken: boolean;
}

export class Tuner {
  reading: TunerReading | undefined;
  /** Notes that have rung, each after a little of the sound before it. Whoever wants them takes them out. */
  readonly taken: Float32Array<ArrayBuffer>[] = [];
  private readonly sampleRate: Hertz;
  private readonly finder: OnsetFinder;
  /** The last few seconds, with room for as many more. */
  private readonly recent: Float32Array<ArrayBuffer>;
  private filled = 0;
  private count = 0;
  private lastOnset: Seconds | undefined;
  private lastReading = -Infinity;
  private unnamed: { onset: Seconds; listens: number; isNew: boolean } | undefined;
  private followed: Followed | undefined;

  constructor(sampleRate: Hertz) {
    this.sampleRate = sampleRate;
    this.finder = new OnsetFinder(sampleRate);
    this.recent = new Float32Array(2 * Math.round(KEPT * sampleRate));
  }

  private get now(): Seconds {
    return this.count / this.sampleRate;
  }

  /** Takes the next few hundredths of a second, and says whether `reading` is new. */
  add(block: Float32Array): boolean {
    const { recent } = this;
    if (this.filled + block.length > recent.length) {
      recent.copyWithin(0, this.filled - recent.length / 2, this.filled);
      this.filled = recent.length / 2;
    }
    recent.set(block, this.filled);
    this.filled += block.length;
    this.count += block.length;
    this.finder.add(block);
    const { onsets } = this.finder;
    if (onsets.length > 1) onsets.shift();
    this.noteOnset(onsets.at(0)?.time);
    const isNamed = this.listen();
    if (!isNamed && this.now - this.lastReading < READING_INTERVAL) return false;
    this.lastReading = this.now;
    // The last reading stands while a new sound has not shown what it is.
    if (isNamed || !this.unnamed?.isNew) this.follow();
    return true;
  }

  private noteOnset(onset: Seconds | undefined): void {
    if (onset !== undefined && onset !== this.lastOnset) this.unnamed = { onset, listens: 0, isNew: true };
    this.lastOnset = onset;
    // A note may also swell with no onset.
    if (!this.followed) this.unnamed ??= { onset: this.now, listens: LISTENS.length - 1, isNew: false };
  }

  private listen(): boolean {
    const { unnamed } = this;
    if (!unnamed || this.now < unnamed.onset + ATTACK + LISTENS[unnamed.listens]) return false;
    const { onset, isNew } = unnamed;
    const isLast = ++unnamed.listens === LISTENS.length;
    if (isLast) this.unnamed = undefined;
    const after = this.between(onset + ATTACK, this.now);
    if (levelOf(after.samples) < LEVELS.least) return false;
    const note = hearNewNote(
      after,
      isNew ? this.between(onset - EARSHOT, onset - ONSET_DOUBT) : this.between(0, 0),
    );
    if (!note || !isClear(note, after, isLast)) return false;
    this.unnamed = undefined;
    this.take(onset - ONSET_DOUBT);
    this.followed = {
      onset,
      named: partialsOf(note, highestFrequency(this.sampleRate)),
      scale: 1,
      isTaken: !isNew,
    };
    return true;
  }

  private follow(): void {
    const { followed, now } = this;
    this.reading = undefined;
    if (!followed) return;
    const { named, onset } = followed;
    const frequencies = named.map((frequency) => followed.scale * frequency);
    const wanted = Math.min(WINDOW.longest, Math.max(WINDOW.shortest, WINDOW.periods / frequencies[0]));
    const signal = this.between(Math.max(onset + ATTACK, now - 1.13 * wanted), now);
    const window = signal.samples.length / this.sampleRate / 1.13;
    // Each is as loud as it is in the middle of the window, where it has been measured.
    const found = frequencies.map((near) => measurePartial(signal, near, window));
    const sizes = found.map(({ amplitude, decayRate, frequency }, i) =>
      Math.abs(frequency - frequencies[i]) < Math.min(2 / window, MOST_MOVE * frequency)
        ? amplitude * Math.exp((-decayRate * window) / 2) || 0
        : 0,
    );
    const level = levelOf(signal.samples);
    const share = sum(sizes.map((size) => size ** 2 / 2)) / level ** 2;
    followed.share ??= share;
    if (!(share > GONE * followed.share && level > LEVELS.least / 3)) {
      this.take(now);
      this.followed = undefined;
      return;
    }
    if (now > onset + TAKEN.longest) this.take(now);
    const loudest = Math.max(...sizes);
    const clear = sizes.flatMap((size, i) =>
      size > HEARD.voting * loudest ? [found[i].frequency / named[i]] : [],
    );
    followed.scale = median(clear);
    const partials = found
      .slice(0, TUNER_PARTIALS)
      .map(({ frequency }, i) => (sizes[i] > HEARD.shown * loudest ? frequency : undefined));
    const expected = followed.scale * named[0];
    const isFirstClear =
      sizes[0] > HEARD.first * loudest && Math.abs(found[0].frequency / expected - 1) < MOST_MOVE / 2;
    this.reading = { pitch: isFirstClear ? found[0].frequency : expected, partials };
  }

  private take(until: Seconds): void {
    const { followed } = this;
    if (!followed || followed.isTaken || until < followed.onset + TAKEN.shortest) return;
    followed.isTaken = true;
    this.taken.push(Float32Array.from(this.between(followed.onset - EARSHOT, until).samples));
  }

  private between(from: Seconds, to: Seconds): Signal {
    const { sampleRate, filled, count } = this;
    const [first, end] = [from, to].map((time) =>
      Math.max(0, Math.round(time * sampleRate) - count + filled),
    );
    return { samples: this.recent.subarray(first, end), sampleRate };
  }
}

function partialsOf({ members, f0, inharmonicity }: NewNote, highest: Hertz): Hertz[] {
  const loudest = members.toSorted((a, b) => b.loudness - a.loudness).slice(0, LOUDEST_FOLLOWED);
  const numbers = new Set([
    ...Array.from({ length: TUNER_PARTIALS }, (_, i) => i + 1),
    ...loudest.map(({ n }) => n),
  ]);
  // A faint partial's own peak is less sure than the line through them all.
  return [...numbers]
    .map(
      (n) => loudest.find((each) => each.n === n)?.frequency ?? n * f0 * Math.sqrt(1 + inharmonicity * n * n),
    )
    .filter((frequency) => frequency < highest);
}

function isClear(note: NewNote, { samples, sampleRate }: Signal, isLast: boolean): boolean {
  const pitch = pitchOf(note);
  const isHum = MAINS.some((mains) => [1, 2, 3].some((n) => Math.abs(pitch / (n * mains) - 1) < HUM_WITHIN));
  if (!note.isTone || note.newShare < CLEAR.newShare || (isHum && note.level < LEVELS.hum)) return false;
  if (isLast) return note.share > CLEAR.finalShare;
  return (
    (pitch * samples.length) / sampleRate >= CLEAR.periods &&
    note.share * note.newShare > CLEAR.share &&
    note.rival === undefined
  );
}
