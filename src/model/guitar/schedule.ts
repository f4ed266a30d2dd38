import TinyQueue from 'tinyqueue';
import type { Hertz } from '../../physics/units.ts';
import { Cue, type Cues } from './cues.ts';
import type { Hands } from './hands.ts';

/** Cues that were sent together. */
interface Run {
  readonly cue: Cue;
  /** The sample of its time 0, and of its next cue. */
  readonly origin: number;
  due: number;

  readonly turn: number;
}

function soonestFirst(a: Run, b: Run): number {
  return a.due - b.due || Number(a.cue.type === 'touch') - Number(b.cue.type === 'touch') || a.turn - b.turn;
}

/** What waits to be played. A run is already in order, so adding one takes no longer for its being long. */
export class Schedule {
  private runs = new TinyQueue<Run>([], soonestFirst);
  private readonly sampleRate: Hertz;
  private added = 0;

  constructor(sampleRate: Hertz) {
    this.sampleRate = sampleRate;
  }

  /** The sample of the next cue, if there is one. */
  get due(): number {
    return this.runs.length > 0 ? this.runs.data[0].due : Infinity;
  }

  add(cues: Cues, origin: number): void {
    this.queue({ cue: new Cue(cues), origin, due: 0, turn: this.added++ });
  }

  clear(): void {
    this.runs = new TinyQueue<Run>([], soonestFirst);
  }

  playNext(hands: Hands): void {
    const run = this.runs.pop();
    if (!run) return;
    hands.play(run.cue, 1);
    run.cue.row++;
    this.queue(run);
  }

  private queue(run: Run): void {
    run.due = run.origin + Math.round(run.cue.time * this.sampleRate);
    if (run.due < Infinity) this.runs.push(run);
  }
}
