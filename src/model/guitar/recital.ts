import type { GuitarDesign } from '../../physics/guitar/design.ts';
import type { Hertz } from '../../physics/units.ts';
import { strumEvents } from './chord.ts';
import { LiveGuitar } from './live-guitar.ts';
import { Pace } from './pace.ts';
import { DEFAULT_GUITAR, type GuitarSettings } from './settings.ts';
import type { GuitarFrame } from './types.ts';

/** Web Audio's block. */
const BLOCK = 128;
const REHEARSAL_ROUNDS = 6;
const REHEARSAL_BLOCKS = 24;
/** Loud enough for the limiter to have its part. */
const REHEARSAL_STROKE = { strength: 1, position: 0.1, spacing: 0.002 };

/** A guitar played in real time: what an AudioWorklet does, with nothing of Web Audio in it. */
export class Recital {
  readonly guitar: LiveGuitar;
  private pace = new Pace();
  /** The last second of sound, as a ring. */
  private readonly recent: Float32Array;
  private recentEnd = 0;
  private unreported = 0;
  /** The next block, if it was rendered early in order to be timed. */
  private readonly ahead = new Float32Array(BLOCK);
  private isAhead = false;
  private tape: Float32Array | undefined;
  private onTapeFull: (() => void) | undefined;
  private taped = 0;

  constructor(design: GuitarDesign, settings: GuitarSettings, sampleRate: Hertz) {
    this.guitar = new LiveGuitar(design, settings, sampleRate, false);
    this.recent = new Float32Array(sampleRate);
  }

  /** Plays everything once, unheard. Code runs many times slower until it has been compiled, and would crackle. */
  static rehearse(design: GuitarDesign, sampleRate: Hertz): void {
    const rehearsal = new Recital(design, DEFAULT_GUITAR, sampleRate);
    const block = new Float32Array(BLOCK);
    for (let round = 0; round < REHEARSAL_ROUNDS; round++) {
      rehearsal.configure({ ...DEFAULT_GUITAR, body: round !== 1, polarisations: round !== 2 });
      rehearsal.guitar.send(
        ...strumEvents([null, round, round, 0, 0, 0], REHEARSAL_STROKE),
        { type: 'touch', string: 1, harmonic: 2, delay: 0.01 },
        { type: 'palm', on: round === 1 },
      );
      for (let i = 0; i < REHEARSAL_BLOCKS; i++) rehearsal.process(block);
      rehearsal.frame(() => 0);
    }
  }

  /** New settings also give the whole guitar another try on a slow device. */
  configure(settings: GuitarSettings, design?: GuitarDesign): void {
    this.pace = new Pace();
    this.guitar.set(settings, design);
  }

  /** The audio callback. It allocates nothing. */
  process(block: Float32Array): void {
    if (this.isAhead) block.set(this.ahead);
    else this.guitar.render(block);
    this.isAhead = false;
    const { recent, tape } = this;
    for (let i = 0; i < block.length; i++) {
      recent[this.recentEnd] = block[i];
      if (++this.recentEnd === recent.length) this.recentEnd = 0;
    }
    this.unreported = Math.min(recent.length, this.unreported + block.length);
    if (!tape) return;
    if (this.taped + block.length > tape.length) return this.onTapeFull?.();
    tape.set(block, this.taped);
    this.taped += block.length;
  }

  /** `clock` gives milliseconds. Reading one allocates, so blocks are timed here and not in the audio callback. */
  frame(clock: () => number): GuitarFrame {
    const { guitar, recent, recentEnd } = this;
    if (!this.isAhead && !guitar.silent) {
      const start = clock();
      guitar.render(this.ahead);
      this.isAhead = true;
      if (this.pace.note(((clock() - start) / 1000) * (guitar.sampleRate / BLOCK)))
        guitar.set(this.pace.reduction.without);
    }
    const samples = new Float32Array(this.unreported);
    const wrapped = Math.max(0, samples.length - recentEnd);
    samples.set(recent.subarray(recent.length - wrapped));
    samples.set(recent.subarray(recentEnd - (samples.length - wrapped), recentEnd), wrapped);
    this.unreported = 0;
    return {
      time: guitar.time,
      strings: guitar.strings(),
      samples,
      silent: guitar.silent,
      reduced: this.pace.reduction.words,
    };
  }

  /** Records until `tape` is full, and then calls `onFull` for each block until the recording is stopped. */
  startRecording(tape: Float32Array, onFull?: () => void): void {
    this.onTapeFull = onFull;
    this.tape = tape;
    this.taped = 0;
  }

  /** The part of the tape that was used. */
  stopRecording(): Float32Array {
    const take = this.tape?.subarray(0, this.taped) ?? new Float32Array(0);
    this.tape = undefined;
    return take;
  }
}
