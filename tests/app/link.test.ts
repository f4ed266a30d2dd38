import fc from 'fast-check';
import { expect, it } from 'vitest';
import { freshState } from '../../src/app/state/lab.ts';
import { readLink, writeLink } from '../../src/app/state/link.ts';
import { PRESETS, resolveSettings } from '../../src/index.ts';
import { pluckRules } from '../support/lessons.ts';
import { logUniform, uniform } from '../support/strings.ts';

const read = (text) => readLink(text, pluckRules);

it('a link gives back exactly the state that it was made from', () => {
  const values = fc.record({
    tension: logUniform(50, 500),
    friction: logUniform(1e-12, 1e-5),
    position: uniform(0.01, 0.99),
    height: uniform(-0.2, 0.2),
  });
  fc.assert(
    fc.property(
      values,
      logUniform(1 / 5000, 1),
      fc.boolean(),
      fc.option(uniform(0, 9), { nil: undefined }),
      (given, speed, flag, pausedAt) => {
        const fresh = freshState(pluckRules, 'bass', resolveSettings({ preset: 'bass', ...given }));
        const lab = {
          ...fresh,
          kept: flag ? { ...fresh.settings, position: 1 / 3 } : undefined,
          plots: ['decay', 'modes', 'modes'],
          pausedAt,
          lesson: flag ? 'oldStrings' : undefined,
          camera: flag ? ('neck' as const) : [0.5, 1.25, -2, 0.1, 0, 0],
          options: {
            ...fresh.options,
            speed,
            snap: flag,
            ruler: !flag,
            chord: flag ? 'x32010' : 'x,12,14,14,13,12',
          },
        };
        const state = {
          tab: 'pluck',
          lab,
          display: {
            view: '2d' as const,
            quality: 'low' as const,
            presentation: flag,
            hideTheory: !flag,
            embed: flag,
          },
        };
        expect(read(writeLink(state))).toEqual({ state, problems: [] });
      },
    ),
    { seed: 5 },
  );
});

it('it carries every physical value, so its preset does not matter', () => {
  const link = writeLink(read('preset=piano').state);
  expect(read(link.replace('preset=piano', 'preset=slack-rope')).state.lab.settings).toEqual(
    PRESETS.piano.settings,
  );
});

// Links like this one have been handed out. It must open as it does now in every later version.
it('a link of format 1 opens whole', () => {
  const link =
    'v=1&tab=pluck&preset=nylon&damping=1.5&friction=4e-8&fret=2&excite=strike&position=0.25&height=0.002&softness=0.01&impulse=0.004&mode=3' +
    '&pickup=displacement&pickupPosition=0.13&bridge=rigid&scheme=textbook&length=0.65&density=0.0009&stiffness=0.00031&tension=58.4' +
    '&view=2d&quality=auto&hideTheory=1&speed=0.00125&exaggeration=15&span=0.003&duration=3&snap=1&pluckPoint=1&halfWaves=1&chosenMode=4&nodes=1&sumModes=5' +
    '&barQuantity=energy&barScale=db&modeCount=24&partialsUnit=hz&plots=decay_waveform_modes&camera=saddle&time=0.004&kept=1&kept.damping=3';
  const { state, problems } = read(link);
  expect(problems).toEqual([]);
  const written = new URLSearchParams(writeLink(state));
  for (const [key, value] of new URLSearchParams(link)) expect(written.get(key), key).toBe(value);
});

it('a key that a versioned link lacks is off; one written by hand changes only what it names', () => {
  const { lab } = read('v=1&preset=piano&damping=2').state;
  expect(lab.settings).toMatchObject({
    damping: 2,
    stiffness: 0,
    friction: 0,
    excite: 'pluck',
    tension: 670,
  });
  expect(lab.options).toMatchObject({ pluckPoint: false, snap: false });
  expect(read('preset=piano&damping=2').state.lab).toMatchObject({
    settings: { ...PRESETS.piano.settings, damping: 2 },
    options: { pluckPoint: true },
  });
});

it.each([
  ['tension=lots', 'tension must be a number'],
  ['stiffness=-1', 'stiffness must be from 0 to 1'],
  ['preset=lute', 'preset must be one of'],
  ['excite=drive', 'excite must be one of pluck, strike, mode;'],
  ['tab=theremin', 'tab must be pluck'],
  ['plots=modes_pie', 'plots must be one of'],
  ['camera=1_2_3', 'camera must be one of'],
  ['camera=1_1_1_1_1_1', 'camera stands on'],
  ['speed=0', 'speed must be from'],
  ['ruler=maybe', 'ruler must be one of'],
  ['time=-1', 'time must be from'],
  ['__proto__=1', 'There is no setting "__proto__"'],
  ['v=2', 'newer Monochord'],
  ['length=0.05&density=1e-5', 'above the limit of 5000 Hz'],
  ['pitch=A9', 'pitch must be from'],
])('%s is named, and the rest loads', (bad, message) => {
  const { state, problems } = read(`${bad}&damping=3&envelope=1`);
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(state.lab).toMatchObject({ settings: { damping: 3 }, options: { envelope: true } });
});

it('no text makes it throw', () => {
  const keys = [...new URLSearchParams(writeLink(read('').state)).keys(), 'time', 'pitch', 'material'];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...keys), fc.oneof(fc.string(), fc.double().map(String)))),
      (pairs) => {
        const { state } = read(pairs.map((pair) => pair.join('=')).join('&'));
        expect(read(writeLink(state)).problems).toEqual([]);
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});
