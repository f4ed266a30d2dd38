import type { GuitarDesign } from '../../physics/guitar/design.ts';
import type { Hertz } from '../../physics/units.ts';
import type { Stereo } from '../sound/chunks.ts';
import { strumEvents } from './chord.ts';
import { LiveGuitar } from './live-guitar.ts';
import { LoadMeter } from './load-meter.ts';
import { playingOf, type GuitarSettings } from './settings.ts';
import type { GuitarFrame } from './types.ts';

/** Web Audio's block. */
const BLOCK = 128;
const WARM_UP_ROUNDS = 6;
const WARM_UP_BLOCKS = 32;
/** Hard enough for the frets and the limiter to have their part. */
const WARM_UP_STROKE = { strength: 1, position: 0.1, spacing: 0.002 };

/** A guitar played in real time: what an AudioWorklet does, with nothing of Web Audio in it. */
export class RealtimeGuitar {
  guitar: LiveGuitar;
  private loadMeter = new LoadMeter();
  /** The last second of sound in mono, as a ring. */
  private readonly recent: Float32Array;
  private recentEnd = 0;
  private unreported = 0;
  /** The next block, if it was rendered early. */
  private readonly ahead: Stereo = [new Float32Array(BLOCK), new Float32Array(BLOCK)];
  private isAhead = false;
  private tape: Stereo | undefined;
  private onTapeFull: (() => void) | undefined;
  private taped = 0;

  constructor(design: GuitarDesign, settings: GuitarSettings, sampleRate: Hertz) {
    this.guitar = new LiveGuitar(design, settings, sampleRate, false);
    this.recent = new Float32Array(sampleRate);
  }

  /** Plays everything once, unheard. Code runs many times slower until it has been compiled, and would crackle. */
  static warmUp(design: GuitarDesign, settings: GuitarSettings, sampleRate: Hertz): void {
    const trial = new RealtimeGuitar(design, settings, sampleRate);
    const [left, right] = [new Float32Array(BLOCK), new Float32Array(BLOCK)];
    for (let round = 0; round < WARM_UP_ROUNDS; round++) {
      const string = round % 3;
      trial.guitar.set({
        body: round !== 1,
        polarisations: round !== 2,
        sympathy: true,
        room: true,
        direct: false,
      });
      trial.guitar.send(
        ...strumEvents(
          design.strings.map((_, i) => (i === string ? null : round % 2)),
          WARM_UP_STROKE,
        ),
        { type: 'touch', string: 1, harmonic: 2, delay: 0.01 },
        { type: 'palm', on: round === 1 },
        { type: round % 2 ? 'pull' : 'hammer', string, fret: 1 - (round % 2), delay: 0.02 },
        { type: 'slide', string, fret: round % 2, time: 0.01, delay: 0.03 },
        { type: 'bend', string: 3, semitones: round % 3, time: 0.03, delay: 0.02 },
        { type: 'vibrato', string: 2, depth: round % 2 },
      );
      for (let i = 0; i < WARM_UP_BLOCKS; i++) trial.process(left, right);
      trial.frame(() => 0);
    }
  }

  /** With a `design` it becomes another guitar, at rest. New settings also give the whole guitar another try on a slow device. */
  configure(settings: GuitarSettings, design?: GuitarDesign): void {
    this.loadMeter = new LoadMeter();
    if (!design) return this.guitar.set(playingOf(settings));
    this.renderAhead();
    for (const channel of this.ahead)
      channel.forEach((value, i) => (channel[i] = value * Math.cos((Math.PI * i) / (2 * BLOCK)) ** 2));
    const old = this.guitar;
    this.guitar = new LiveGuitar(design, settings, old.sampleRate, false);
    this.guitar.takeOver(old);
  }

  /** The audio callback. The guitar's clock is kept up with the device's, which is at `sample`. It allocates nothing. */
  process(left: Float32Array, right: Float32Array, sample: number = 0): void {
    if (this.isAhead) {
      left.set(this.ahead[0]);
      right.set(this.ahead[1]);
    } else {
      this.guitar.skipTo(sample);
      this.guitar.render(left, right);
    }
    this.isAhead = false;
    const { recent, tape } = this;
    for (let i = 0; i < left.length; i++) {
      recent[this.recentEnd] = (left[i] + right[i]) / 2;
      if (++this.recentEnd === recent.length) this.recentEnd = 0;
    }
    this.unreported = Math.min(recent.length, this.unreported + left.length);
    if (!tape) return;
    if (this.taped + left.length > tape[0].length) return this.onTapeFull?.();
    tape[0].set(left, this.taped);
    tape[1].set(right, this.taped);
    this.taped += left.length;
  }

  /** `clock` gives milliseconds. Reading one allocates, so blocks are timed here and not in the audio callback. */
  frame(clock: () => number): GuitarFrame {
    const { guitar, recent, recentEnd } = this;
    if (!this.isAhead && !guitar.silent) {
      const start = clock();
      this.renderAhead();
      if (this.loadMeter.note(((clock() - start) / 1000) * (guitar.sampleRate / BLOCK)))
        guitar.set(this.loadMeter.reduction.without);
    }
    const samples = new Float32Array(this.unreported);
    const wrapped = Math.max(0, samples.length - recentEnd);
    samples.set(recent.subarray(recent.length - wrapped));
    samples.set(recent.subarray(recentEnd - (samples.length - wrapped), recentEnd), wrapped);
    this.unreported = 0;
    return {
      time: guitar.time,
      playback: guitar.playback,
      strings: guitar.strings(),
      samples,
      silent: guitar.silent,
      reduced: this.loadMeter.reduction.words,
    };
  }

  /** Records until `tape` is full, and then calls `onFull` for each block until the recording is stopped. */
  startRecording(tape: Stereo, onFull?: () => void): void {
    this.onTapeFull = onFull;
    this.tape = tape;
    this.taped = 0;
  }

  /** The part of the tape that was used. */
  stopRecording(): Stereo {
    const [left, right] = this.tape ?? [new Float32Array(0), new Float32Array(0)];
    this.tape = undefined;
    return [left.subarray(0, this.taped), right.subarray(0, this.taped)];
  }

  private renderAhead(): void {
    if (!this.isAhead) this.guitar.render(...this.ahead);
    this.isAhead = true;
  }
}
