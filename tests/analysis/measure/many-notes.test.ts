import { expect, it } from 'vitest';
import { Tuner } from '../../../src/analysis/measure/tuner.ts';
import { SoundFile } from '../../../src/io/measure/sound-file.ts';
import { encodeWav } from '../../../src/node.ts';
import { midiFrequency, midiNumber } from '../../../src/physics/temperament.ts';
import { inTurn, RATE } from '../../support/instruments.ts';
import { cents } from '../../support/strings.ts';
import { noise, seededRandom, syntheticNote } from './synthetic-note.ts';

const note = (key: number, level = 1, more = {}) =>
  syntheticNote({ f0: midiFrequency(key), b: 1e-4, seconds: 2.4, sampleRate: RATE, ...more }).samples.map(
    (x) => level * x,
  );

/** Rumble, hiss, hum and a click. */
function inRoom(samples: Float32Array) {
  const [rumble, random] = [noise(2e-3, 150, 2), seededRandom(3)];
  return samples.map(
    (x, i) =>
      x +
      rumble[i % rumble.length] +
      1e-3 * (random() - 0.5 + Math.sin((2 * Math.PI * 100 * i) / RATE)) +
      (i === 2.95 * RATE ? 0.3 : 0),
  );
}

// Among them a repeated note, an octave over a ringing one, and soft notes after loud ones.
const KEYS = [40, 52, 45, 45, 64, 38, 71, 57, 50, 81];
const TAKE = inRoom(
  inTurn(
    KEYS.map((key, i) => note(key, i % 3 === 1 ? 0.3 : 0.8)),
    1.05,
  ),
);

it('a take is split where each note begins, and each is heard through those that still ring', async () => {
  const file = await SoundFile.read('take', await encodeWav([TAKE], RATE, 16));
  const spans = await file.split();
  expect(spans.map(({ onset }) => onset)).toEqual(KEYS.map((_, i) => expect.closeTo(0.4 + 1.05 * i, 1.3)));
  const found = await Promise.all(spans.map((span) => file.measure({}, span)));
  expect(found.map(({ f0, reliable }) => reliable && midiNumber(f0))).toEqual(KEYS);
  expect(found.every(({ from, to }, i) => from > spans[i].onset && to <= spans[i].end)).toBe(true);
});

it('one note in a room is not split', async () => {
  const file = await SoundFile.read(
    'one',
    await encodeWav([inRoom(inTurn([note(45, 1, { seconds: 4 })], 1))], RATE, 16),
  );
  expect(await file.split()).toEqual([]);
});

function tune(samples: Float32Array, rate = RATE) {
  const tuner = new Tuner(rate);
  const readings: { time: number; pitch: number; partials: readonly (number | undefined)[] }[] = [];
  for (let at = 1024; at <= samples.length; at += 1024)
    if (tuner.add(samples.subarray(at - 1024, at)) && tuner.reading)
      readings.push({ time: at / rate, ...tuner.reading });
  return { readings, taken: tuner.taken };
}

it.each([100.7, 146.83, 440, 1318.5, 3520].flatMap((pitch) => [44_100, 48_000].map((rate) => [pitch, rate])))(
  'the tuner reads a steady %d Hz at %d within 0.2 cent, from 150 ms after its start',
  (pitch, sampleRate) => {
    for (const [lead, shape] of [
      [0, (n) => Number(n === 1)],
      [0.3137, (n) => 1 / n],
    ] as const) {
      const b = 3e-4;
      const recipe = {
        f0: pitch / Math.sqrt(1 + b),
        b,
        damping: 0,
        friction: 0,
        shape,
        lead,
        seconds: 0.7,
        sampleRate,
      };
      const { readings } = tune(syntheticNote(recipe).samples, sampleRate);
      expect(readings[0].time - lead).toBeLessThan(0.15);
      expect(readings.length).toBeGreaterThan(8);
      expect(Math.max(...readings.map((reading) => Math.abs(cents(reading.pitch, pitch))))).toBeLessThan(0.2);
    }
  },
);

it('its bands show the stiffness, also with no first partial', () => {
  const { pitch, partials } = tune(note(33, 1, { b: 1e-3, shape: (n) => (n > 1 ? 0.3 / n : 0) }))
    .readings[20];
  expect(Math.abs(cents(pitch, 55 * Math.sqrt(1.001)))).toBeLessThan(1);
  expect(partials[0]).toBeUndefined();
  expect(cents(partials[5] ?? NaN, 6 * 55)).toBeCloseTo(600 * Math.log2(1.036), 1);
});

it('it follows a peg that is turned through a tone', () => {
  let phase = 0;
  const pitchAt = (time) => 110 * 2 ** (Math.min(1, Math.max(0, time - 0.5)) / 6);
  const samples = Float32Array.from({ length: 2 * RATE }, (_, i) => {
    phase += (2 * Math.PI * pitchAt(i / RATE)) / RATE;
    return 0.1 * Math.sin(phase) + 0.1 * Math.sin(2 * phase) + 0.05 * Math.sin(3 * phase);
  });
  const { readings } = tune(samples);
  expect(readings.length).toBeGreaterThan(40);
  for (const { time, pitch } of readings) expect(Math.abs(cents(pitch, pitchAt(time - 0.1)))).toBeLessThan(5);
});

it('it names each note of the take and no other, and hands each on once', () => {
  const { readings, taken } = tune(Float32Array.from([...TAKE, ...new Float32Array(RATE)]));
  const named = readings.map(({ pitch }) => midiNumber(pitch));
  const changes = (keys) => keys.filter((key, i) => key !== keys[i - 1]);
  expect(changes(named)).toEqual(changes(KEYS));
  expect(taken).toHaveLength(KEYS.length);
});

it('it shows nothing on a room’s noise, however loud', () => {
  for (const gain of [1, 5])
    expect(tune(inRoom(new Float32Array(4 * RATE)).map((x) => gain * x)).readings).toEqual([]);
});
