import { expect, it } from 'vitest';
import { notebookFigure } from '../../src/app/tabs/resonance/notebook-plot.ts';
import { PRESETS } from '../../src/model/settings/presets.ts';
import { resolveSettings } from '../../src/model/settings/resolve.ts';
import type { Settings } from '../../src/model/settings/table.ts';
import { modeFrequency, tensionForPitch } from '../../src/physics/string.ts';

it('a fit against one quantity says if another was not held', () => {
  const row = (loops, tension) => ({
    loops,
    tension,
    length: 0.6,
    density: 1e-3,
    frequency: loops * Math.sqrt(tension),
    amplitude: 1,
  });
  const notes = (rows, against) => notebookFigure(rows, against).notes?.map(({ text }) => text);
  expect(notes([row(1, 10), row(2, 20)], 'loops')).toEqual(['The rows differ in tension too']);
  expect(notes([row(1, 10), row(2, 20)], 'tension')).toEqual([]);
});

/** The first `count` resonances of a string, each found `off` hertz beside its top. */
function resonances(settings: Settings, count: number, off: (i: number) => number = () => 0) {
  return Array.from({ length: count }, (_, i) => ({
    ...settings,
    loops: i + 1,
    frequency: modeFrequency(settings, i + 1) + off(i),
    amplitude: 1,
  }));
}

function fitted(rows, against) {
  const { series, notes } = notebookFigure(rows, against);
  const [slope, error] = (/Slope (\S+) ± (\S+)/.exec(series[0].label) ?? []).slice(1).map(Number);
  return { slope, error, notes: notes?.map(({ text }) => text) };
}

const SONOMETER = PRESETS.sonometer.settings;
const THICK = resolveSettings({ preset: 'sonometer', length: 0.6, material: 'steel', diameter: 0.0005 });
const melde = (settings: Settings) =>
  [2, 3, 4, 5].map((loops) => {
    const { length, density, stiffness } = settings;
    const tension = tensionForPitch({ length: length / loops, density, stiffness }, 200);
    return { tension, length, density, loops, frequency: 200, amplitude: 1 };
  });

it.each([3, 5, 10])(
  "the sonometer's first %i modes give the school formula's slope, within the error shown",
  (count) => {
    const { slope, error, notes } = fitted(resonances(SONOMETER, count), 'loops');
    expect(
      Math.abs(slope - Math.sqrt(SONOMETER.tension / SONOMETER.density) / (2 * SONOMETER.length)),
    ).toBeLessThan(error);
    expect([error < 0.002 * slope, notes]).toEqual([true, []]);
  },
);

it("Melde's rows on the sonometer give its density to 0.2 %", () => {
  const { slope, notes } = fitted(melde(SONOMETER), 'tension');
  expect(Math.abs(1 / (2 * SONOMETER.length * slope) ** 2 / SONOMETER.density - 1)).toBeLessThan(0.002);
  expect(notes).toEqual([]);
});

it('a fit says when stiffness bends the line, and does not blame it for careless tuning', () => {
  expect(fitted(resonances(THICK, 5), 'loops').notes).toEqual(['Stiffness bends the line: slope 1.3 % high']);
  expect(fitted(melde(THICK), 'tension').notes).toEqual([expect.stringMatching(/^Stiffness bends .* low$/)]);
  for (const off of [() => 1, (i) => (i % 2 ? 1.2 : -0.8)])
    expect(fitted(resonances(SONOMETER, 5, off), 'loops').notes).toEqual([]);
});
