import { expect, it } from 'vitest';
import { toneAmplitude } from '../../../src/analysis/partial.ts';
import { arrangeScore, createGuitar, measurePartial, renderPiece } from '../../../src/index.ts';
import { LiveNotes } from '../../../src/model/score/live-notes.ts';
import { fretboardOf } from '../../../src/model/score/shapes.ts';
import { midiFrequency } from '../../../src/physics/temperament.ts';
import { cents, largestDifference, peak } from '../../support/strings.ts';

const RATE = 48_000;
const BARE = {
  guitar: 'electric',
  direct: true,
  seed: 0,
  sympathy: false,
  tensionModulation: false,
} as const;
const OPEN = [40, 45, 50, 55, 59, 64];

const pieceOf = (notes, input: object = BARE, duration = 0) => {
  const placed = notes.map((note) => ({
    duration: 0.5,
    velocity: 0.6,
    string: 3,
    pitch: OPEN[note.string ?? 3] + note.fret,
    ...note,
  }));
  return arrangeScore(
    { title: '', bars: [], duration, tracks: [{ name: '', tuning: OPEN, notes: placed }] },
    input,
  );
};
const next = (guitar, seconds) => {
  const samples = new Float32Array(Math.round(seconds * RATE));
  guitar.render(samples);
  return samples;
};
const started = (piece, playback = {}) => {
  const guitar = createGuitar(piece.settings, RATE);
  guitar.setPlayback({ playing: true, ...playback }, piece);
  return guitar;
};
const part = (samples, from, to) => ({ samples: samples.subarray(from * RATE, to * RATE), sampleRate: RATE });
const offBy = (samples, from, pitch) =>
  cents(
    measurePartial(part(samples, from, from + 0.25), midiFrequency(pitch), 0.12).frequency,
    midiFrequency(pitch),
  );
/** The samples at which sound follows silence. */
const onsets = (samples) =>
  [...samples.keys()].filter(
    (i) => samples[i] !== 0 && !samples.subarray(Math.max(0, i - 500), i).some(Boolean),
  );

it('notes begin on their samples at any speed, and keep their pitch', () => {
  const piece = pieceOf([
    { time: 0.10003, fret: 2, duration: 0.3 },
    { time: 1.7777, fret: 2 },
  ]);
  const [usual, slow] = [1, 0.5].map((speed) => next(started(piece, { speed }), 2 / speed));
  const lag = onsets(usual)[0] - Math.round(0.10003 * RATE);
  expect(lag).toBeOneOf([0, 1]);
  expect(onsets(usual)[1]).toBe(Math.round(1.7777 * RATE) + lag);
  expect(onsets(slow)).toEqual([0.10003, 1.7777].map((time) => Math.round(2 * time * RATE) + lag));
  expect(Math.abs(offBy(slow, 0.3, 57))).toBeLessThan(2);
});

it('a note among ringing strings is within a sample of its time', () => {
  const drone = { time: 0, fret: 0, string: 0, duration: 1 };
  const input = { ...BARE, body: false };
  const alone = next(started(pieceOf([drone], input)), 0.6);
  const steepest = (samples) =>
    samples.reduce((best, _, i) => (Math.abs(samples[i]) > Math.abs(samples[best]) ? i : best), 0);
  const peaks = [20_000, 20_001, 20_002, 20_003, 20_777].map((at) => {
    const both = next(started(pieceOf([drone, { time: at / RATE, fret: 0 }], input)), 0.6);
    return steepest(both.map((value, i) => value - alone[i]).subarray(at, at + 100));
  });
  expect(Math.max(...peaks) - Math.min(...peaks)).toBeLessThanOrEqual(2);
});

it('a loop does not drift, and plays only its own notes', () => {
  const piece = pieceOf([0, 1, 2.5].map((time) => ({ time, fret: 5, duration: 0.05 })));
  const length = 1.23456;
  const heard = onsets(next(started(piece, { loop: [1, 1 + length] }), 10));
  expect(heard.map((at) => at - heard[0])).toEqual(
    Array.from({ length: 9 }, (_, i) => Math.round(i * length * RATE)),
  );
});

it('pause ends the notes and keeps the place; seek goes elsewhere; the end stops it', () => {
  const guitar = started(
    pieceOf([
      { time: 0, fret: 2, duration: 3 },
      { time: 3, fret: 9, duration: 0.5 },
    ]),
  );
  next(guitar, 0.5);
  guitar.setPlayback({ playing: false });
  next(guitar, 1.5);
  expect([guitar.silent, guitar.playback.position, guitar.strings()[3].fret]).toEqual([true, 0.5, 0]);
  guitar.setPlayback({ playing: true, position: 3 });
  expect(Math.abs(offBy(next(guitar, 2), 0.1, 64))).toBeLessThan(2);
  expect([guitar.silent, guitar.playback]).toMatchObject([true, { playing: false, position: 3.5 }]);
  expect(() => guitar.setPlayback({ loop: [1, 1] })).toThrow(/loop must end/);
});

it('a change of speed leaves the notes ringing, and plays none twice', () => {
  const piece = pieceOf([{ time: 0, fret: 2, duration: 3 }]);
  const [steady, changed] = [started(piece), started(piece)];
  changed.setPlayback({ speed: 0.7 });
  expect(largestDifference(next(changed, 0.5), next(steady, 0.5))).toBe(0);
});

it('bends, slides, slurs and harmonics are heard at their pitches, and leave nothing behind', () => {
  const piece = pieceOf([
    {
      time: 0,
      fret: 7,
      bend: [
        [0, 0],
        [0.1, 2],
      ],
      vibrato: false,
    },
    { time: 0.5, fret: 7 },
    { time: 1, fret: 7, bend: [[0, -3]] },
    {
      time: 1.5,
      fret: 5,
      slide: [
        [0.05, 0],
        [0.15, 4],
      ],
    },
    { time: 2, fret: 9, attack: 'none' },
    { time: 2.5, fret: 12, attack: 'hammer' },
    { time: 3, fret: 5, attack: 'hammer' },
    { time: 3.5, fret: 0, harmonic: 3, pitch: 74 },
  ]);
  const sound = next(started(piece), 4);
  for (const [i, pitch] of [64, 62, 59, 64, 64, 67, 60, 74].entries()) {
    expect(Math.abs(offBy(sound, i / 2 + 0.2, pitch)), `note ${i}`).toBeLessThan(4);
    expect(
      toneAmplitude(part(sound, i / 2 + 0.2, i / 2 + 0.45), midiFrequency(pitch), 0, 0.2),
    ).toBeGreaterThan(1e-3);
  }
  const level = (pitch) => toneAmplitude(part(sound, 3.7, 4), midiFrequency(pitch), 0, 0.25);
  expect(level(55)).toBeLessThan(level(74) / 30);
});

it('the palm mutes its own note and not the one beside it', () => {
  const energies = (mute) => {
    const guitar = started(
      pieceOf([
        { time: 0, fret: 0, string: 0, mute },
        { time: 0, fret: 0 },
      ]),
    );
    next(guitar, 0.4);
    return guitar.strings().map(({ energy }) => energy);
  };
  const [free, muted] = [undefined, 'palm'].map(energies);
  expect(muted[0] / free[0]).toBeLessThan(0.01);
  expect(muted[3] / free[3]).toBeCloseTo(1, 1);
});

it.each(['steel', 'classical', 'electric'])(
  'on the %s guitar a velocity is about as loud on any note',
  (guitar) => {
    const notes = OPEN.flatMap((_, string) => [0, 3, 6, 9, 12, 15].map((fret) => ({ string, fret })));
    const piece = pieceOf(
      notes.map((note, i) => ({ ...note, time: i / 2, duration: 0.3, velocity: 0.8 })),
      { guitar },
    );
    const sound = next(started(piece), notes.length / 2);
    const levels = notes.map(
      (_, i) => 10 * Math.log10(part(sound, i / 2, i / 2 + 0.3).samples.reduce((sum, x) => sum + x * x, 0)),
    );
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(6);
  },
);

it('a rendered piece has its length and a second more, and ends in silence', () => {
  const chunks = [
    ...renderPiece(pieceOf([{ time: 0, fret: 2 }], { guitar: 'steel' }), { sampleRate: 44_100, speed: 0.5 }),
  ];
  expect(chunks.reduce((sum, [left]) => sum + left.length, 0)).toBe(2 * 44_100);
  expect(peak(chunks[0][1])).toBeGreaterThan(0.02);
  expect(chunks[chunks.length - 1][1].at(-1)).toBeCloseTo(0, 6);
});

function live(settings: object = BARE) {
  const guitar = createGuitar(settings, RATE);
  const notes = new LiveNotes(fretboardOf(guitar.settings), () => guitar.time);
  const run = (seconds) => {
    const { cues, cancelled } = notes.take();
    guitar.cancelNotes(cancelled);
    guitar.sendCues(cues, 0);
    next(guitar, seconds);
    return guitar
      .strings()
      .map(({ energy, fret }) => (energy > 1e-6 ? fret : 'x'))
      .join('');
  };
  return { guitar, notes, run };
}

it('live notes that are given together are one chord, in any order', () => {
  const { notes, run } = live();
  for (const note of ['E4', 'B2', 'G#3', 'E2', 59, 52]) notes.start({ note });
  expect(run(0.1)).toBe('022100');
  notes.stop({ note: 'B2' });
  expect(run(0.3)).toBe('0x2100');
});

it('a live note keeps off a ringing string, and its end does not stop the note that has taken its own', () => {
  const { notes, run } = live();
  notes.start({ note: 'E4' });
  notes.start({ note: 'E2', duration: 0.5 });
  run(0.2);
  notes.start({ note: 'F4' });
  notes.start({ note: 'G2' });
  expect(run(0.8)).toBe('3xxx60');
});

it('stopping everything also stills the strings that ring in sympathy, but not the next note', () => {
  const { guitar, notes, run } = live({});
  notes.start({ note: 'E4' });
  run(0.5);
  notes.stop({});
  run(0.7);
  expect(peak(next(guitar, 0.1))).toBeLessThan(1e-4);
  notes.stop({});
  notes.start({ note: 'F2' });
  expect(run(0.3)[0]).toBe('1');
});

it('a queued note can be cancelled alone, by its pitch, or with all the others', () => {
  const { guitar, notes, run } = live();
  const [stopFirst] = ['E2', 'A2', 'D3'].map((note) => notes.start({ note, time: 0.5 }));
  notes.start({ note: 'G3', time: 2 });
  run(0.2);
  stopFirst();
  notes.stop({ note: 'A2' });
  expect(run(0.35)).toBe('xx0xxx');
  notes.stop({});
  expect(run(1.5)).toBe('xxxxxx');
  guitar.send({ type: 'pluck', string: 0, fret: 0, strength: 0.5, position: 0.2, delay: 0.1 });
  guitar.cancel();
  expect(peak(next(guitar, 0.3))).toBe(0);
});

it.each([
  [{ note: 'C1' }, /from E2 to D6, and not C1/],
  [{ note: 'H2' }, /note must be a name/],
  [{ note: 60, velocity: 100 }, /velocity must be from 0 to 1/],
  [{ note: 40, string: 1 }, /String 1 has the notes from A2/],
  [{ note: 60, when: 1 }, /no field "when"/],
])('the live note %j is refused', (note, message) => {
  expect(() => live().notes.start(note as never)).toThrow(message);
});
