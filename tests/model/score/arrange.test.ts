import { expect, it } from 'vitest';
import { fingeringOf } from '../../../src/model/guitar/fingering.ts';
import { arrangeScore, GUITARS, type ScoreNote } from '../../../src/index.ts';
import { chordsOf } from '../../../src/model/score/fingering.ts';
import { fretboardOf } from '../../../src/model/score/shapes.ts';
import { study } from '../../support/scores.ts';

const arranged = (notes, input = {}, track = {}) => {
  const timed = notes.map(([time, duration, pitch, more]): ScoreNote => ({
    time,
    duration,
    pitch,
    velocity: 0.7,
    ...more,
  }));
  return arrangeScore(
    { title: '', bars: [], duration: 0, tracks: [{ name: '', notes: timed, ...track }] },
    input,
  );
};
const tune = (...pitches) => pitches.map((pitch, i) => [i / 4, 0.25, pitch]);
const spanOf = (notes) => {
  const frets = notes.map(({ fret }) => fret).filter(Boolean);
  return Math.max(0, Math.max(...frets) - Math.min(...frets));
};

it.each([1, 2, 3])(
  'what a hand can play is played whole, within its reach and with no note cut short (%i)',
  (seed) => {
    const written = study(100, seed);
    const { notes, settings } = arranged(written);
    const { open } = fretboardOf(settings);
    const lengthOf = (all) => all.reduce((sum, each) => sum + (each.duration ?? each[1]), 0);
    expect(notes.map(({ string, fret }) => open[string] + fret)).toEqual(notes.map(({ pitch }) => pitch));
    expect([notes.length, lengthOf(notes)]).toEqual([written.length, lengthOf(written)]);
    expect(Math.max(...chordsOf(notes).map(spanOf))).toBeLessThanOrEqual(3);
  },
);

it('a run that ends high is played in one position, and not up one string', () => {
  const { notes } = arranged(tune(60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 74, 72, 71, 69, 67, 65, 76));
  expect(spanOf(notes.slice(7))).toBeLessThanOrEqual(4);
});

it('a melody keeps off the string of a note that rings', () => {
  const { notes } = arranged([
    [0, 2, 64],
    [0.5, 0.5, 65],
    [1, 0.5, 67],
  ]);
  expect(notes[0].duration).toBe(2);
});

it('retunes for a low D, lowers what is written an octave high, and names what is dropped', () => {
  expect(arranged(tune(38, 64)).settings).toMatchObject({ tuning: 'drop-d', guitar: { name: 'Classical' } });
  expect(arranged(tune(52, 86)).notes.map(({ pitch }) => pitch)).toEqual([40, 74]);
  expect(arranged(tune(52, 83)).notes.map(({ pitch }) => pitch)).toEqual([52, 83]);
  const wide = arranged([
    ...tune(21, 40, 100),
    ...[48, 52, 55, 60, 64, 67, 72].map((pitch) => [70, 1, pitch]),
  ]);
  expect([wide.notes.length, wide.settings.tuning]).toEqual([7, 'standard']);
  expect(wide.remarks.slice(1).join(' ')).toMatch(
    /too low.*A0 at 0:00.*too high.*E7.*no string free.* at 1:10/,
  );
});

it('keeps the score’s strings under a transposition or another guitar while they fit, and else fingers it anew', () => {
  const track = { tuning: [38, 45, 50, 55, 59, 64] };
  const notes = [
    [0, 1, 38, { string: 0, fret: 0 }],
    [1, 1, 64, { string: 2, fret: 14 }],
  ];
  const places = (input) =>
    arranged(notes, input, track)
      .notes.map(({ string, fret }) => `${string}:${fret}`)
      .join(' ');
  expect(
    [{}, { transpose: 2 }, { guitar: 'electric' }, { guitar: 'seven-string' }, { tuning: 'standard' }].map(
      places,
    ),
  ).toEqual(['0:0 2:14', '0:2 2:16', '0:0 2:14', '0:3 6:0', '5:0']);
});

it.each([
  ['Am7', 'A C E G'],
  ['f♯m', 'F# A C#'],
  ['Bbmaj7', 'Bb D F A'],
  ['D/F#', 'F# D A'],
  ['Bm7b5', 'B D F A'],
  ['Ebsus4', 'Eb Ab Bb'],
  ['C(add9)', 'C E G D'],
])('%s has its notes, with the right one lowest, on any guitar', (name, notes) => {
  const tones = notes.split(' ').map((note) => 'C C# D Eb E F F# G Ab A Bb B'.split(' ').indexOf(note));
  for (const guitar of [GUITARS.steel, GUITARS['seven-string']]) {
    const { open } = fretboardOf({ guitar, capo: 0 });
    const frets = fingeringOf(name, guitar);
    const played = frets.flatMap((fret, i) => (fret === null ? [] : [(open[i] + fret) % 12]));
    expect([played[0], new Set(played)]).toEqual([tones[0], new Set(tones)]);
    expect(spanOf(frets.map((fret) => ({ fret })))).toBeLessThanOrEqual(3);
  }
});

it('refuses what is no chord', () => {
  expect(() => fingeringOf('Axolotl', GUITARS.steel)).toThrow(/no chord "Axolotl"/);
});
