// Whole instruments to be measured.
import { createGuitar, GUITARS, type GuitarInput } from '../../src/index.ts';
import { midiFrequency } from '../../src/physics/temperament.ts';
import { syntheticNote } from '../analysis/measure/synthetic-note.ts';

export const RATE = 48_000;
/** In m: how far back each saddle is from where the built-in guitar has it. */
const SADDLE_ERRORS = [0.002, -0.0013, 0.0004, -0.002, 0.0011, 0];

export function misplaced(name: keyof typeof GUITARS) {
  const strings = GUITARS[name].strings.map((string, i) => ({
    ...string,
    saddleSetback: string.saddleSetback + SADDLE_ERRORS[i],
  }));
  return { ...GUITARS[name], strings };
}

/** Each string open and at fret 12, so many times each, in one recording. A note is damped as the next begins. */
export function checkTake(settings: GuitarInput, times = 1, seconds = 2) {
  const guitar = createGuitar(settings, RATE);
  const plucks = guitar.settings.guitar.strings.flatMap((_, string) =>
    [0, 12].flatMap((fret) =>
      Array.from({ length: times }, (_, i) => ({ string, fret, strength: 0.5 - 0.1 * i })),
    ),
  );
  plucks.forEach(({ string, ...pluck }, i) =>
    guitar.send(
      { type: 'pluck', string, ...pluck, position: 0.15, delay: 0.3 + i * seconds },
      { type: 'damp', string, delay: 0.25 + (i + 1) * seconds },
    ),
  );
  const samples = new Float32Array(RATE * (plucks.length * seconds + 0.5));
  guitar.render(samples);
  return samples;
}

/** B falls toward the tenor and rises in the treble, as on a real piano. */
export function pianoB(key: number) {
  return Math.exp(-0.06 * key - 7.1) + Math.exp(0.0926 * key - 13.64);
}

export function pianoNote(key: number, seconds = 1.5) {
  const b = pianoB(key);
  return syntheticNote({
    f0: midiFrequency(key) / Math.sqrt(1 + b),
    b,
    seconds,
    friction: 3e-9,
    sampleRate: RATE,
    lead: 0.1,
  }).samples;
}

/** Notes laid into one recording, each `apart` s after the one before. */
export function inTurn(notes: ArrayLike<number>[], apart: number) {
  const starts = notes.map((_, i) => Math.round(RATE * (0.4 + i * apart)));
  const samples = new Float32Array(Math.max(...notes.map(({ length }, i) => starts[i] + length)));
  notes.forEach((note, i) => {
    for (let k = 0; k < note.length; k++)
      samples[starts[i] + k] += 0.4 * note[k] * Math.min(1, (note.length - k) / 4800);
  });
  return samples;
}

export function dozenKeys() {
  return inTurn(
    Array.from({ length: 12 }, (_, i) => pianoNote(28 + 5 * i, 0.9)),
    0.9,
  );
}
