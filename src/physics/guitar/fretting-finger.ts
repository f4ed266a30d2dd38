import type { Hertz, Seconds } from '../units.ts';

/** The most that a bend and its vibrato raise a note, in semitones. */
const MOST_BEND = 4.5;

/** How the finger on one string moves in time: across the neck, which bends the note, and along it. */
export class FrettingFinger {
  /** How far the note is raised now. */
  semitones = 0;
  /** The fret that a slide has reached. */
  fret = 0;
  private readonly step: Seconds;
  private readonly bending = { from: 0, to: 0, progress: 1, pace: 0 };
  /** A new depth waits for the end of a cycle, where the string is straight. */
  private readonly vibrato = { depth: 0, nextDepth: 0, rate: 0, phase: 0 };
  private readonly sliding = { to: 0, perFret: 0, left: 0 };

  constructor(step: Seconds) {
    this.step = step;
  }

  /** Whether `semitones` is changing. */
  get gliding(): boolean {
    return this.bending.progress < 1 || this.vibrato.depth > 0;
  }

  /** Puts it straight on a fret. On the one that it is on, it keeps its bend. */
  place(fret: number): void {
    this.sliding.to = fret;
    if (fret !== this.fret) this.straighten();
    this.fret = fret;
  }

  straighten(): void {
    const { bending, vibrato } = this;
    this.semitones = bending.from = bending.to = vibrato.depth = vibrato.nextDepth = vibrato.phase = 0;
    bending.progress = 1;
  }

  bend(semitones: number, time: Seconds): void {
    const { bending } = this;
    bending.from = this.bent();
    bending.to = semitones;
    bending.progress = 0;
    bending.pace = 1 / Math.max(this.step, time);
  }

  /** A string that is pushed aside can only tighten, so the pitch swings from the note to `depth` semitones above it. */
  vibrate(depth: number, rate: Hertz): void {
    const { vibrato } = this;
    vibrato.nextDepth = depth;
    if (vibrato.depth === 0) vibrato.depth = depth;
    if (depth > 0) vibrato.rate = rate;
  }

  /** The last fret is reached after `time`. */
  slide(fret: number, time: Seconds): void {
    const { sliding } = this;
    sliding.to = fret;
    sliding.left = sliding.perFret = time / Math.max(1, Math.abs(fret - this.fret));
  }

  /** Ends every movement at once, where it would have ended. */
  finish(): void {
    this.fret = this.sliding.to;
    this.bending.progress = 1;
    this.vibrato.depth = this.vibrato.nextDepth = this.vibrato.phase = 0;
    this.semitones = this.bending.to;
  }

  wait(steps: number): void {
    const { bending, vibrato, sliding } = this;
    const time = steps * this.step;
    for (sliding.left -= time; sliding.left <= 0 && this.fret !== sliding.to; sliding.left += sliding.perFret)
      this.fret += Math.sign(sliding.to - this.fret);
    if (!this.gliding) return;
    bending.progress = Math.min(1, bending.progress + bending.pace * time);
    if (vibrato.depth > 0) vibrato.phase += vibrato.rate * time;
    if (vibrato.phase >= 1) {
      vibrato.depth = vibrato.nextDepth;
      vibrato.phase = vibrato.depth > 0 ? vibrato.phase - 1 : 0;
    }
    this.semitones = Math.min(
      MOST_BEND,
      this.bent() + vibrato.depth * Math.sin(Math.PI * vibrato.phase) ** 2,
    );
  }

  /** A finger starts and stops gently. */
  private bent(): number {
    const { from, to, progress } = this.bending;
    return from + (to - from) * progress * progress * (3 - 2 * progress);
  }
}
