import { expect, it } from 'vitest';
import { measurePartial } from '../../src/analysis/partial.ts';
import { PLAY_LESSONS, type PlayLesson } from '../../src/app/tabs/guitar/lessons.ts';
import { createGuitar } from '../../src/index.ts';
import { figuresOf } from '../support/lessons.ts';
import { cents, decibels } from '../support/strings.ts';

/** Three seconds of a lesson with its switch on or off, in tenths. */
function play(key: keyof typeof PLAY_LESSONS, on: boolean) {
  const { options, events }: PlayLesson = PLAY_LESSONS[key];
  const guitar = createGuitar({ room: false, seed: 0, ...options, [key]: on }, 48_000);
  guitar.send(...events);
  const samples = new Float32Array(32 * 4800);
  const energies = Array.from({ length: 32 }, (_, tenth) => {
    guitar.render(samples.subarray(4800 * tenth, 4800 * (tenth + 1)));
    return guitar.strings().map(({ energy }) => energy);
  });
  const level = (tenth) => decibels(Math.hypot(...samples.subarray(4800 * tenth, 4800 * (tenth + 1))));
  return { samples, energies, level, says: figuresOf(PLAY_LESSONS[key]).says };
}

it('the body shortens a note that lies on its resonance', () => {
  const [on, off] = [play('body', true), play('body', false)];
  expect(on.level(0) - on.level(10)).toBeCloseTo(on.says(/and falls (\d+) dB/), -0.3);
  expect(off.level(0) - off.level(10)).toBeCloseTo(on.says(/it falls (\d+) dB/), -0.3);
});

it('the low E and the A ring on in sympathy', () => {
  const [on, off] = [play('sympathy', true), play('sympathy', false)];
  const left = on.energies[12];
  expect((100 * (left[0] + left[1])) / left.reduce((sum, energy) => sum + energy)).toBeCloseTo(
    on.says(/(\d+) %/),
    -0.3,
  );
  expect(on.level(14) - off.level(14)).toBeGreaterThan(30);
});

it('two polarisations decay twice', () => {
  const [on, off] = [play('polarisations', true), play('polarisations', false)];
  const fall = ({ level }, second) => level(10 * second - 10) - level(10 * second);
  expect([fall(on, 1), fall(on, 3), fall(off, 3)]).toEqual(
    [/falls (\d+) dB in the first/, /and (\d+) dB in the third/, /still falls (\d+) dB/].map((pattern) =>
      expect.closeTo(on.says(pattern), -0.3),
    ),
  );
});

it('a hard pluck starts sharp and glides down', () => {
  const [on, off] = [play('tensionModulation', true), play('tensionModulation', false)];
  const pitch = ({ samples }, time) =>
    measurePartial({ samples: samples.subarray(48_000 * time), sampleRate: 48_000 }, 4 * 73.5, 0.12)
      .frequency;
  expect(cents(pitch(on, 0), pitch(off, 0))).toBeCloseTo(on.says(/starts (\d+) cents/), -0.3);
  expect(Math.abs(cents(pitch(on, 2), pitch(off, 2)))).toBeLessThan(on.says(/within (\d+) cents/));
  expect(Math.abs(cents(pitch(off, 0), pitch(off, 1)))).toBeLessThan(2);
});
