import { InputError } from '../../physics/input-error.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { checkKeys, readNumberField, readToggle, type NumberField } from '../schema/field.ts';
import { Cue, packCues, type Cues } from './cues.ts';
import type { Hands } from './hands.ts';
import type { Playback } from './types.ts';

/** A note this little before a time counts as being at it. */
const NEAR: Seconds = 1e-6;

export const SHORTEST_LOOP: Seconds = 0.1;

export const SPEED_FIELD = {
  label: 'Speed',
  unit: '',
  min: 0.1,
  max: 4,
  initial: 1,
  slider: { min: 0.25, max: 2, log: true },
  help: '0.5 takes twice as long, at the same pitch.',
} satisfies NumberField;
export const PIECE_TIME: NumberField = { label: '', unit: 's', min: 0, max: 1e6, help: '' };

/** A copy with only what is given. @throws InputError for what a piece cannot do. */
export function readPlayback(given: Partial<Playback>): Partial<Playback> {
  checkKeys(given, ['playing', 'position', 'speed', 'loop'], 'Playback has no field');
  const { playing, position, speed, loop } = given;
  const [from, to] = loop ? [0, 1].map((end) => readNumberField(PIECE_TIME, loop[end], 'loop')) : [];
  if (loop && to - from < SHORTEST_LOOP)
    throw new InputError(`A loop must end at least ${SHORTEST_LOOP} s after it begins.`);
  return {
    ...(playing !== undefined && { playing: readToggle(playing, 'playing') }),
    ...(position !== undefined && { position: readNumberField(PIECE_TIME, position, 'position') }),
    ...(speed !== undefined && { speed: readNumberField(SPEED_FIELD, speed, 'speed') }),
    ...(loop !== undefined && { loop: loop && [from, to] }),
  };
}

/** A piece, ready to be played. */
export interface CuedPiece {
  readonly cues: Cues;
  readonly duration: Seconds;
}

/** Plays a piece by counting samples, so that it needs nothing from the page. It allocates nothing while it plays. */
export class Transport {
  /** The sample at which it next has something to do. */
  due = Infinity;
  private readonly sampleRate: Hertz;
  private readonly cue = new Cue(packCues([]));
  private duration: Seconds = 0;
  private playing = false;
  private speed = 1;
  private loop: Playback['loop'] = null;
  /** The piece's time `from` is heard at the sample `origin`, which need not be whole. */
  private from: Seconds = 0;
  private origin = 0;
  private interrupted = false;

  constructor(sampleRate: Hertz) {
    this.sampleRate = sampleRate;
  }

  stateAt(now: number): Playback {
    const { playing, speed, loop, from } = this;
    const played = playing ? Math.max(0, ((now - this.origin) * speed) / this.sampleRate) : 0;
    return { playing, speed, loop, position: Math.min(this.duration, from + played) };
  }

  /** From the sample `now` on. Notes ring on through a change of speed or loop, and end at any other. */
  set(now: number, changes: Partial<Playback>, piece?: CuedPiece): void {
    const was = this.stateAt(now);
    const { playing, speed, loop, position } = { ...was, ...changes };
    const isOutside = loop !== null && !(position > loop[0] - NEAR && position < loop[1]);
    const jumps = piece !== undefined || position !== was.position || isOutside || playing !== was.playing;
    if (piece) [this.cue.cues, this.duration] = [piece.cues, piece.duration];
    [this.playing, this.speed, this.loop] = [playing, speed, loop];
    [this.origin, this.from] = [now, isOutside ? loop[0] : Math.min(position, this.duration)];
    if (jumps) this.cue.seek(this.from - NEAR);
    this.interrupted ||= jumps && was.playing;
    this.plan();
  }

  playNext(hands: Hands): void {
    const { cue, loop } = this;
    if (this.interrupted) {
      this.interrupted = false;
      hands.hush();
    } else if (cue.time < this.end() - NEAR) {
      hands.play(cue, this.speed);
      cue.row++;
    } else {
      hands.hush();
      this.origin = this.sampleOf(this.end());
      this.from = loop ? loop[0] : this.duration;
      this.playing = loop !== null;
      cue.seek(this.from - NEAR);
    }
    this.plan();
  }

  private end(): Seconds {
    return this.loop ? this.loop[1] : this.duration;
  }

  private sampleOf(time: Seconds): number {
    return this.origin + ((time - this.from) * this.sampleRate) / this.speed;
  }

  private plan(): void {
    if (this.interrupted) this.due = this.origin;
    else this.due = this.playing ? Math.round(this.sampleOf(Math.min(this.cue.time, this.end()))) : Infinity;
  }
}
