import { expect, it } from 'vitest';
import { SETUP_LESSONS } from '../../src/app/tabs/setup/lessons.ts';
import { cleanPlucks } from '../../src/index.ts';
import { withRemedy, worstCents } from '../../src/model/setup/advice.ts';
import { reportOn } from '../../src/model/setup/report.ts';
import { figuresOf } from '../support/lessons.ts';

it('a square saddle is sharp everywhere, and a slant mends most of that', () => {
  const { guitar } = SETUP_LESSONS.slant;
  const { says } = figuresOf(SETUP_LESSONS.slant);
  const report = reportOn(guitar);
  expect(Math.min(...report.strings.flatMap(({ cents }) => cents))).toBeGreaterThan(0);
  expect(report.strings[0].cents[11]).toBeCloseTo(says(/low E is (\d+) cents/), 0);
  expect(report.strings[5].cents[11]).toBeCloseTo(says(/high E (\d+),/), 0);
  expect(worstCents(withRemedy(guitar, report, 'straight')).all).toBeCloseTo(
    says(/more than (\d+) cents/),
    0,
  );
});

it('a plain G needs more setback than the wound D', () => {
  const { says } = figuresOf(SETUP_LESSONS.plainG);
  const [, , d, g] = reportOn(SETUP_LESSONS.plainG.guitar).strings;
  expect(1000 * g.octaveSetback).toBeCloseTo(says(/needs ([\d.]+) mm/), 1);
  expect(1000 * d.octaveSetback).toBeCloseTo(says(/only ([\d.]+) mm/), 1);
});

it('relief lets the first frets be played harder', () => {
  const { guitar, string, heldFret } = SETUP_LESSONS.relief;
  const { says } = figuresOf(SETUP_LESSONS.relief);
  const [straight, relieved] = [0, says(/relief of ([\d.]+) mm/) / 1000].map(
    (relief) => 100 * cleanPlucks({ guitar: { ...guitar, relief } })[string][heldFret].strength,
  );
  expect([straight, relieved]).toEqual(
    [says(/strength of (\d+) %/), says(/allows (\d+) %/)].map((figure) => expect.closeTo(figure, 0)),
  );
  expect([straight < 50, relieved > 50]).toEqual([true, true]);
});
