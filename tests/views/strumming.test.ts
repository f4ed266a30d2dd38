import { expect, it } from 'vitest';
import { noteFrequency, TUNINGS } from '../../src/index.ts';
import { CHORDS, fingeringOf } from '../../src/model/guitar/fingering.ts';
import { resolveGuitar } from '../../src/model/guitar/settings.ts';
import { strokesBetween } from '../../src/views/stage/strumming.ts';

it('a sweep plucks the strings that it crosses, in order and at its own pace', () => {
  expect(strokesBetween(-0.5, 2.5, 0.03, 0.2).map(({ string, delay }) => [string, delay])).toEqual([
    [0, 0],
    [1, 0.01],
    [2, 0.02],
  ]);
  expect(strokesBetween(5.5, 3.5, 0.03, 0.2).map(({ string }) => string)).toEqual([5, 4]);
  expect(strokesBetween(2.1, 2.9, 0.03, 0.2)).toEqual([]);
});

it('a faster sweep is a harder one, up to a limit', () => {
  const strengths = [1, 0.1, 0.03, 0.001].map((took) => strokesBetween(-0.5, 1.5, took, 0.2)[0].strength);
  expect(strengths).toEqual([0.15, expect.closeTo(0.48, 1), expect.closeTo(0.73, 1), 1]);
});

it.each(Object.keys(TUNINGS) as (keyof typeof TUNINGS)[])(
  'every chord is its own triad in %s tuning',
  (tuning) => {
    for (const chord of Object.keys(CHORDS)) {
      const root = noteFrequency(`${chord[0]}0`);
      const steps = fingeringOf(chord, resolveGuitar({ tuning }).guitar).flatMap((fret, string) =>
        fret === null
          ? []
          : [(Math.round(12 * Math.log2(noteFrequency(TUNINGS[tuning][string]) / root)) + fret) % 12],
      );
      expect(new Set(steps), chord).toEqual(new Set([0, chord.endsWith('m') ? 3 : 4, 7]));
    }
  },
);
