// Tensions, intonation and buzz. The paper's figures are among the checks.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cleanPlucks,
  createGuitar,
  GUITARS,
  InputError,
  noteFrequency,
  readGuitar,
  setupReport,
  strumEvents,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { stringsOnNeck } from '../../src/model/guitar/description.ts';
import { breakingWarnings, sameFeel, withRemedy } from '../../src/model/setup/advice.ts';
import { reportOn } from '../../src/model/setup/report.ts';
import { SlowBuzz } from '../../src/model/setup/slow-buzz.ts';
import { saddleMove } from '../../src/physics/setup/compensation.ts';
import { gapUnder, fretPlace } from '../../src/physics/setup/neck.ts';
import { STRING_KINDS } from '../../src/physics/string-kinds.ts';
import { logUniform, peak, uniform } from '../support/strings.ts';

const NAMES = Object.keys(GUITARS) as (keyof typeof GUITARS)[];
const altered = (name, changes, rest = {}) =>
  readGuitar({
    ...GUITARS[name],
    ...rest,
    strings: GUITARS[name].strings.map((string) => ({ ...string, ...changes })),
  });
const SQUARE = altered('steel', { saddleSetback: 0, nutSetback: 0 });
const squares = (guitar) =>
  reportOn(guitar)
    .strings.flatMap(({ cents }) => cents.slice(0, 12))
    .reduce((sum, value) => sum + value ** 2, 0);

it.each([
  ['electric', [17.5, 19.5, 18.4, 16.6, 15.4, 16.2]],
  ['steel', [26, 29.9, 30.5, 30.2, 23.3, 23.3]],
  ['bass', [40.3, 48.4, 51.3, 42.8]],
] as const)("the %s set has D'Addario's tensions within 4 %, by kind and gauge alone too", (name, pounds) => {
  for (const guitar of [name, altered(name, { density: null, stiffness: null })])
    expect(
      peak(setupReport({ guitar }).strings.map(({ tension }, i) => tension / 4.44822 / pounds[i] - 1)),
    ).toBeLessThan(0.04);
});

it.each(NAMES)(
  'the %s is within 3 cents of equal temperament at every fret, and clean at the usual strength',
  (guitar) => {
    const { strings } = setupReport({ guitar });
    expect(strings[0].cents).toHaveLength(GUITARS[guitar].frets);
    expect(peak(strings.flatMap(({ cents }) => cents))).toBeLessThan(3);
    // With room for the scatter of strokes.
    expect(
      Math.min(
        ...cleanPlucks({ guitar })
          .flat()
          .map(({ strength }) => strength),
      ),
    ).toBeGreaterThan(0.53);
  },
);

it('action, nut action and relief are the gaps that a technician measures', () => {
  const [string] = stringsOnNeck(GUITARS.electric);
  const [first, joint] = [1, 17].map((fret) => fretPlace(string, fret));
  expect([12, 1].map((fret) => gapUnder(string, 0)(fretPlace(string, fret)))).toEqual(
    [string.action, string.nutAction].map((gap) => expect.closeTo(gap, 12)),
  );
  // Under a straight line from fret 1 to the joint.
  const held = gapUnder(string, 1);
  expect(held((first + joint) / 2) - held(joint) / 2).toBeCloseTo(string.relief, 12);
});

it('a high nut sharpens the first frets most, and a heavy finger sharpens them all', () => {
  const [usual, ...others] = [
    GUITARS.electric,
    altered('electric', { nutAction: 9e-4 }),
    altered('electric', {}, { press: 3e-4 }),
  ].map((guitar) => reportOn(guitar).strings[3].cents);
  expect(others[0][0] - usual[0]).toBeGreaterThan(Math.max(4, 5 * (others[0][11] - usual[11])));
  expect(Math.min(...others[1].map((sharp, i) => sharp - usual[i]))).toBeGreaterThan(3);
});

it('a fret that is measured nearer the saddle is sharp by the ratio of the lengths', () => {
  const [usual, moved] = [undefined, [1, NaN, 0.999 * 2 ** (-2 / 12)]].map(
    (frets) => setupReport({}, { frets }).strings[5].cents,
  );
  expect([moved[0] - usual[0], moved[1] - usual[1]]).toEqual([0, expect.closeTo(1.73, 1)]);
});

describe('the answers', () => {
  const [octave, straight, best] = (['octave', 'straight', 'best'] as const).map((remedy) =>
    withRemedy(SQUARE, reportOn(SQUARE), remedy),
  );

  it('give a true octave', () => {
    expect(peak(reportOn(octave).strings.map(({ cents }) => cents[11]))).toBeLessThan(0.01);
  });

  it('give a straight saddle that no other straight one betters', () => {
    const setbacks = straight.strings.map(({ saddleSetback }) => saddleSetback);
    expect(
      peak(setbacks.slice(2).map((setback, i) => setback - 2 * setbacks[i + 1] + setbacks[i])),
    ).toBeLessThan(3e-6);
    for (const [shift, slant] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const strings = straight.strings.map((string, i) => ({
        ...string,
        saddleSetback: setbacks[i] + 5e-5 * (shift + slant * (i - 2.5)),
      }));
      expect(squares({ ...straight, strings })).toBeGreaterThan(squares(straight));
    }
  });

  it('are better with the nut, and the same when asked again', () => {
    expect(squares(best)).toBeLessThan(squares(octave) / 10);
    expect(withRemedy(best, reportOn(best), 'best')).toEqual(best);
  });

  it('turn 7 cents at fret 12 into the move of the rule of thumb, L · 7 / 1731', () => {
    expect(saddleMove(stringsOnNeck(GUITARS.electric)[5], 7) / ((0.6477 * 7) / 1731)).toBeCloseTo(1, 1);
  });
});

it('"same feel" keeps each tension as nearly as gauges are made', () => {
  const changes = ['B1', 'E2', 'A2', 'D3', 'F#3', 'B3'].map((note) => ({
    pitch: noteFrequency(note),
    scale: 0.6858,
  }));
  const baritone = sameFeel(GUITARS.electric, changes);
  const [was, is] = [GUITARS.electric, baritone].map((guitar) => reportOn(guitar).strings);
  expect(peak(is.map(({ tension }, i) => tension / was[i].tension - 1))).toBeLessThan(0.05);
  expect(baritone.strings.map(({ gauge }) => Math.round(gauge / 2.54e-6) / 10)).toEqual([
    58, 46, 33, 23, 16, 12.5,
  ]);
  expect(baritone.strings[3].kind).toBe('nickel-wound');
});

it('a plain string that is tuned up to A4 is near breaking, and none of the built-in ones is', () => {
  expect(breakingWarnings(setupReport({ guitar: 'electric', tuning: 'E2 A2 D3 G3 B3 A4' }))).toEqual([
    expect.stringMatching(/A4 string is at 9\d %/),
  ]);
  expect(NAMES.flatMap((guitar) => breakingWarnings(setupReport({ guitar })))).toEqual([]);
});

describe('the hardest clean pluck', () => {
  it.each(['steel', 'electric', 'classical'])(
    'on the %s, with ideal strings, is within 5 % of the inverted triangle’s',
    (name) => {
      const guitar = altered(name, { stiffness: 0 });
      const plucks = cleanPlucks({ guitar });
      const errors = stringsOnNeck(guitar).flatMap((string, i) =>
        plucks[i].map(({ height }, held) => {
          const saddle = string.scale + string.saddleSetback;
          const length = saddle - (held === 0 ? -string.nutSetback : fretPlace(string, held));
          const corner = 1 - (0.15 * (saddle + string.nutSetback)) / length;
          const limits = string.ratios.slice(held + 1).map((_, k) => {
            const x = fretPlace(string, held + 1 + k);
            const at = (saddle - x) / length;
            return gapUnder(string, held)(x) / Math.min(at / corner, (1 - at) / (1 - corner));
          });
          return (height * Math.sin(Math.PI / 9)) / Math.min(...limits) - 1;
        }),
      );
      expect(peak(errors)).toBeLessThan(0.05);
    },
  );

  it.each(['steel', 'electric', 'bass'] as const)('is where the %s starts to buzz on Play', (name) => {
    const guitar = createGuitar({ guitar: name, seed: 0 });
    const buzzes = (string, fret, strength) => {
      guitar.send(...strumEvents(guitar.strings().map(() => null)));
      record(guitar, 0.3);
      guitar.send({ type: 'pluck', string, fret, strength, position: 0.15 });
      return Array.from(
        { length: 20 },
        () => (record(guitar, 0.04), guitar.strings()[string].buzzing),
      ).includes(true);
    };
    cleanPlucks({ guitar: name }).forEach((row, string) => {
      for (const fret of [0, 1 + string]) {
        const { strength } = row[fret];
        expect(
          [0.95, 1.05].map((share) => buzzes(string, fret, Math.min(1, share * strength))),
          `${string}, ${fret}`,
        ).toEqual([false, strength < 0.99]);
      }
    });
  });

  it('names the fret that is seen to be struck in slow motion', () => {
    const buzz = new SlowBuzz(GUITARS.steel, undefined, 0, 3, 0.5);
    const struck = Array.from({ length: 100 }, (_, i) => buzz.frameAt((i * buzz.period) / 100).struck).flat();
    expect(struck).toContain(cleanPlucks()[0][3].strikes);
    expect(Math.min(...struck)).toBeGreaterThan(3);
  });
});

it('any description is either refused, or has finite answers and plays', () => {
  const string = fc.record({
    pitch: logUniform(30, 500),
    kind: fc.constantFrom(...Object.keys(STRING_KINDS)),
    gauge: logUniform(2e-4, 3e-3),
    scale: uniform(0.3, 1.1),
    action: logUniform(5e-4, 0.01),
    nutAction: logUniform(1e-4, 1.5e-3),
    saddleSetback: uniform(-0.01, 0.03),
    nutSetback: uniform(-8e-3, 8e-3),
  });
  const rest = fc.record({
    body: fc.constantFrom('steel', 'classical', 'electric'),
    frets: fc.integer({ min: 12, max: 27 }),
    relief: uniform(0, 1e-3),
    press: uniform(0, 1.5e-3),
  });
  let played = 0;
  const property = fc.property(string, rest, (own, { frets, ...others }) => {
    let guitar;
    try {
      guitar = readGuitar({ ...others, frets, strings: [own, ...GUITARS.bass.strings.slice(1)] } as never);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    const [report] = reportOn(guitar).strings;
    expect(
      peak([...report.cents, ...Object.values(report.best), report.octaveSetback, report.straightSetback]),
    ).toBeLessThan(Infinity);
    const live = createGuitar({ guitar }, 48_000, { raw: true });
    for (const fret of [0, frets]) {
      live.send(
        { type: 'pluck', string: 0, fret, strength: 1, position: 0.1 },
        { type: 'bend', string: 0, semitones: 4, time: 0.01 },
      );
      const energy = live.energy();
      expect(peak(record(live, 0.04).samples)).toBeLessThan(Infinity);
      expect(live.energy()).toBeLessThan(3 * energy);
    }
    played++;
  });
  fc.assert(property, { seed: 17, numRuns: Number(process.env.GUITARS ?? 60), endOnFailure: true });
  expect(played).toBeGreaterThan(15);
});
