import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { openLink, writeLink } from '../../src/app/links/link.ts';
import { valuesOf } from '../../src/app/state/options.ts';
import { DISPLAY_OPTIONS } from '../../src/app/state/preferences.ts';
import { Viewing } from '../../src/app/state/viewing.ts';
import { TABS, tabOfLink } from '../../src/app/tabs/index.ts';
import type { PluckLab } from '../../src/app/tabs/pluck/lab.ts';
import { PRESETS, resolveSettings } from '../../src/index.ts';
import { initialValues } from '../../src/model/schema/schema.ts';
import { belongsTo, SETTINGS } from '../../src/model/settings/table.ts';
import { logUniform, uniform } from '../support/strings.ts';

vi.stubGlobal('matchMedia', () => ({ matches: false }));
const tabs = Object.fromEntries(
  await Promise.all(Object.entries(TABS).map(async ([id, { load }]) => [id, await load()])),
);
const fixture = (version): Record<string, string> =>
  JSON.parse(readFileSync(`tests/app/fixtures/links-${version}.json`, 'utf8'));

/** Opens a link as a fresh page does. */
function read(text: string) {
  const tab = tabs[tabOfLink(text)];
  const viewing = new Viewing(tab.first);
  const linked = { tab, viewing, model: tab.createModel(viewing) };
  const { shown, problems } = openLink(text, linked);
  const write = () => writeLink(linked, { ...initialValues(DISPLAY_OPTIONS), ...shown });
  const lab: PluckLab = linked.model;
  return { lab, problems, write, settings: lab.settings?.value, options: valuesOf(lab.options) };
}

it('a link gives back exactly the state that it was made from', () => {
  const values = fc.record({
    tension: logUniform(50, 500),
    friction: logUniform(1e-12, 1e-5),
    position: uniform(0.01, 0.99),
    height: uniform(-0.2, 0.2),
  });
  const stateOf = ({ viewing, preset, settings, options, kept, clock }: PluckLab) => [
    viewing.view,
    [preset, settings, kept, clock.state].map(({ value }) => value),
    valuesOf(options),
  ];
  fc.assert(
    fc.property(
      values,
      logUniform(1 / 5000, 1),
      fc.boolean(),
      fc.option(uniform(0, 9), { nil: undefined }),
      (given, speed, flag, pausedAt) => {
        const { lab, write } = read(
          `view=2d&quality=low&${flag ? 'presentation=1&embed=1' : 'hideTheory=1'}`,
        );
        const settings = resolveSettings({ preset: 'bass', ...given });
        const kept = { settings: { ...settings, position: 1 / 3 }, amplitudes: Float32Array.of(speed, 1e-9) };
        lab.viewing.restore({
          plots: ['decay', 'modes', 'modes'],
          pausedAt,
          lesson: flag ? 'oldStrings' : undefined,
          camera: flag ? 'neck' : [0.5, 1.25, -2, 0.1, 0, 0],
        });
        lab.restore({
          preset: 'bass',
          settings,
          kept: flag ? kept : undefined,
          options: { speed, snap: flag, ruler: !flag },
        });
        if (!flag) lab.clock.state.value = 'resting';
        const again = read(write());
        expect([stateOf(again.lab), again.write(), again.problems]).toEqual([stateOf(lab), write(), []]);
      },
    ),
    { seed: 5 },
  );
});

it('it carries every physical value, so its preset does not matter', () => {
  const link = read('preset=piano').write();
  expect(read(link.replace('preset=piano', 'preset=slack-rope')).settings).toEqual({
    ...PRESETS.piano.settings,
    // The Pluck tab has no coil.
    driveFrequency: PRESETS['slack-rope'].settings.driveFrequency,
  });
});

it("it holds only its own tab's state", () => {
  const keysOf = (tab) => [...new URLSearchParams(read(`tab=${tab}`).write()).keys()];
  expect(read('tab=play&chord=x,12,14,14,13,12&camera=0.5_1.25_-2_0.1_0_0').write().length).toBeLessThan(400);
  const owners = {
    tension: 'pluck waves resonance sitar measure',
    farEnd: 'pluck waves resonance',
    junction: 'waves',
    amplitudes: 'pluck',
    impulse: 'pluck',
    driveForce: 'resonance',
    depth: 'sitar',
    tuning: 'play setup',
    capo: 'play',
    strobeRate: 'resonance',
  };
  for (const [key, own] of Object.entries(owners))
    expect(
      Object.keys(TABS)
        .filter((tab) => keysOf(tab).includes(key))
        .join(' '),
    ).toBe(own);
});

// Links like these have been handed out. They must open as they do now in every later version.
const FIRST =
  'v=1&tab=pluck&preset=nylon&damping=1.5&friction=4e-8&fret=2&excite=strike&position=0.25&height=0.002&softness=0.01&impulse=0.004&mode=3' +
  '&pickup=displacement&pickupPosition=0.13&bridge=rigid&scheme=textbook&length=0.65&density=0.0009&stiffness=0.00031&tension=58.4' +
  '&view=2d&quality=auto&hideTheory=1&speed=0.00125&exaggeration=15&span=0.003&duration=3&snap=1&pluckPoint=1&halfWaves=1&chosenMode=4&nodes=1&sumModes=5' +
  '&barQuantity=energy&barScale=db&modeCount=24&partialsUnit=hz&plots=decay_waveform_modes&camera=saddle&time=0.004&kept=1&kept.damping=3';

/** Keys that came after format 1. */
const ADDED = [
  'end farEnd amplitudes otherBridge',
  'guitar capo stringAge pluckWith seed selector coils tone drive',
  'job concertA aim octave units modelString',
].flatMap((keys) => keys.split(' '));

it.each(Object.entries({ first: FIRST, ...fixture(1) }))(
  'the link "%s" of format 1 opens whole',
  (_, link) => {
    const { problems, write } = read(link);
    expect(problems).toEqual([]);
    const [old, written] = [new URLSearchParams(link), new URLSearchParams(write())];
    const lacking = [...written.keys()].filter((key) => !old.has(key));
    expect(lacking).toEqual(
      expect.toSatisfy((keys) => link === FIRST || keys.every((key) => ADDED.includes(key))),
    );
    for (const [key, value] of old)
      if (key !== 'v' && written.has(key)) expect(written.get(key), key).toBe(value);
    // What it no longer carries is what its tab has no use for.
    const { options, lab } = read(link);
    const used = (key) =>
      key in options ||
      key.startsWith('kept') ||
      (lab.rules && key in SETTINGS && belongsTo(key, lab.rules.starts, lab.rules.bridges));
    expect([...old.keys()].filter((key) => !written.has(key) && used(key))).toEqual([]);
  },
);

it.each(Object.entries(fixture(2)))('the link "%s" of format 2 opens whole', (_, link) => {
  const { problems, write } = read(link);
  expect(problems).toEqual([]);
  expect(Object.fromEntries(new URLSearchParams(write()))).toMatchObject(
    Object.fromEntries(new URLSearchParams(link)),
  );
});

it('a key that a link of format 1 lacks is off; one written by hand changes only what it names', () => {
  const { settings, options } = read('v=1&preset=piano&damping=2');
  expect(settings).toMatchObject({ damping: 2, stiffness: 0, friction: 0, excite: 'pluck', tension: 670 });
  expect(options).toMatchObject({ pluckPoint: false, snap: false });
  expect(read('preset=piano&damping=2')).toMatchObject({
    settings: { ...PRESETS.piano.settings, damping: 2 },
    options: { pluckPoint: true },
  });
});

describe.each([
  ['format 2', read('preset=piano&tension=500').write(), 'end'],
  ['format 1', fixture(1).pluck.replace('tension=670', 'tension=500'), 'camera'],
])('a link of %s', (_, link, lastSure) => {
  it('says so wherever it is cut short, and takes no value that lost its end', () => {
    for (let length = 'v=1&tab'.length; length < link.indexOf(`&${lastSure}=`) + lastSure.length; length++) {
      const { problems, settings } = read(link.slice(0, length));
      expect(problems, link.slice(0, length)).toEqual([expect.stringContaining('cut short')]);
      expect([500, 670, PRESETS['steel-a'].settings.tension]).toContain(settings.tension);
      expect(settings.stiffness).toBeGreaterThan(0);
    }
  });

  it.each([
    ['for HTML', (text) => text.replaceAll('&', '&amp;')],
    ['twice for HTML', (text) => text.replaceAll('&', '&amp;amp;')],
    ['for another link', encodeURIComponent],
    ['twice for another link', (text) => encodeURIComponent(encodeURIComponent(text))],
    ['for both', (text) => encodeURIComponent(text.replaceAll('&', '&amp;'))],
  ])('opens the same when it has been escaped %s', (_, escape) => {
    for (const each of [link, fixture(1).play]) {
      const { problems, write } = read(escape(each));
      expect([problems, write()]).toEqual([[], read(each).write()]);
    }
  });
});

it.each([
  ['tension=lots', 'tension must be a number'],
  ['stiffness=-1', 'stiffness must be from 0 to 1'],
  ['preset=lute', 'preset must be one of'],
  ['tab=pluck&excite=drive', 'excite must be one of pluck, strike, mode, shape;'],
  ['tab=theremin', 'tab must be pluck'],
  ['plots=modes_pie', 'plots must be one of'],
  ['camera=1_2_3', 'camera must be one of'],
  ['camera=1_1_1_1_1_1', 'camera stands on'],
  ['speed=0', 'speed must be from'],
  ['ruler=maybe', 'ruler must be one of'],
  ['time=-1', 'time must be from'],
  ['__proto__=1', 'There is no setting "__proto__"'],
  ['v=3', 'newer Monochord'],
  ['length=0.05&density=1e-5', 'above the limit of 5000 Hz'],
  ['kept=1&kept.modes=%21', 'kept.modes is damaged'],
  ['openedGuitar=1', 'a guitar that had been opened'],
  ['pitch=A9', 'pitch must be from'],
])('%s is named, and the rest loads', (bad, message) => {
  const { settings, options, problems } = read(`${bad}&damping=3&envelope=1`);
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect({ settings, options }).toMatchObject({ settings: { damping: 3 }, options: { envelope: true } });
});

it('no text makes it throw', () => {
  const keys = [...new URLSearchParams(fixture(2).pluck).keys(), 'pitch', 'material'];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...keys), fc.oneof(fc.string(), fc.double().map(String)))),
      (pairs) => {
        const { write } = read(pairs.map((pair) => pair.join('=')).join('&'));
        expect(read(write()).problems).toEqual([]);
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});
