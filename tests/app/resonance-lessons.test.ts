import { expect, it } from 'vitest';
import { RESONANCE_LESSONS } from '../../src/app/tabs/resonance/lessons.ts';
import { notebookFigure } from '../../src/app/tabs/resonance/notebook-plot.ts';
import { modeFrequency, resolveSettings } from '../../src/index.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { readLoops } from '../../src/model/resonance/loops.ts';
import { measureResponse } from '../../src/model/resonance/response.ts';
import { setUp } from '../support/lessons.ts';

const seenAt = (settings, time = 3) =>
  readLoops(new MovingString().frameAt({ setup: { settings }, take: 1, time, withSweep: true }));
const response = (settings, frequency) => measureResponse({ settings }, frequency).amplitude;
const rowOf = (settings) => ({
  ...settings,
  frequency: settings.driveFrequency,
  loops: seenAt(settings).loops ?? null,
  amplitude: 0,
});
const slopeOf = (rows, against) =>
  parseFloat(notebookFigure(rows, against).series[0].label.replace('Slope ', ''));

it('the first five modes are where the lesson says, with their loops and slope', () => {
  const { settings, says, lists } = setUp(RESONANCE_LESSONS.fiveModes);
  const frequencies = lists(/near (.*?) Hz/);
  for (const frequency of frequencies) {
    expect(response(settings, frequency)).toBeGreaterThan(
      Math.max(response(settings, frequency - 1), response(settings, frequency + 1)),
    );
  }
  const rows = frequencies.map((driveFrequency) => rowOf({ ...settings, driveFrequency }));
  expect(rows.map(({ loops }) => loops)).toEqual([1, 2, 3, 4, 5]);
  expect(slopeOf(rows, 'loops')).toBeCloseTo(says(/slope (\d+) Hz/), 0);
});

it('a coil at a node cannot drive that mode', () => {
  const { settings, says } = setUp(RESONANCE_LESSONS.coilAtNode);
  const [middle, quarter] = [seenAt(settings), seenAt({ ...settings, position: 0.25 })];
  expect(middle.loops).not.toBe(2);
  expect(quarter.loops).toBe(2);
  expect(quarter.swing / middle.swing).toBeCloseTo(says(/(\d+) times as wide/), 0);
  for (const n of [2, 4, 6])
    expect(response(settings, modeFrequency(settings, n))).toBeLessThan(
      0.1 * response(settings, modeFrequency(settings, n + 1)),
    );
});

it('half the damping gives a peak twice as tall, half as wide and twice as slow', () => {
  const { settings: halved, kept: settings = halved, says } = setUp(RESONANCE_LESSONS.damping);
  expect(halved.damping).toBe(settings.damping / 2);
  const centre = settings.driveFrequency;
  expect(response(halved, centre) / response(settings, centre)).toBeCloseTo(2, 1);
  for (const [s, width] of [
    [settings, says(/from ([\d.]+) Hz/)],
    [halved, says(/to ([\d.]+) Hz/)],
  ] as const) {
    expect(
      (response(s, centre - width / 2) * response(s, centre + width / 2)) / response(s, centre) ** 2,
    ).toBeCloseTo(0.5, 1.7);
  }
  expect(seenAt(halved, 0.2).swing / seenAt(halved).swing).toBeCloseTo(
    seenAt(settings, 0.1).swing / seenAt(settings).swing,
    1,
  );
});

it("Melde's masses give 2 to 5 loops, on a line of slope 1 / 2L√μ", () => {
  const { settings, says, lists } = setUp(RESONANCE_LESSONS.melde);
  const rows = lists(/masses are (.*?) kg/).map((mass) => rowOf(resolveSettings({ mass }, settings)));
  expect(rows.map(({ loops }) => loops)).toEqual([2, 3, 4, 5]);
  expect(slopeOf(rows, 'tension')).toBeCloseTo(says(/slope ([\d.]+) Hz/), 1);
  expect(slopeOf(rows, 'tension')).toBeCloseTo(1 / (2 * settings.length * Math.sqrt(settings.density)), 1);
});
