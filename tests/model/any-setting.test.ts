// No allowed setting gives NaN, a hang or a burst of noise.
import { reach } from '../../src/model/exciters/excitation.ts';
import { solvedString } from '../../src/model/simulation.ts';
import { modePush } from '../../src/physics/pluck.ts';
import { angularFrequency } from '../../src/physics/string.ts';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  audibleNote,
  createString,
  InputError,
  PRESETS,
  resolveSettings,
  SETTINGS,
  soundingString,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { energyShares } from '../../src/model/readings/energy.ts';
import { FreshPluck } from '../../src/model/readings/fresh-pluck.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import type { Field } from '../../src/model/schema/field.ts';
import { envelope } from '../../src/physics/oscillator.ts';
import { logUniform, peak, uniform } from '../support/strings.ts';

function anyValue(field: Field) {
  if ('choices' in field) return fc.constantFrom(...Object.keys(field.choices));
  if ('tidy' in field) return fc.array(uniform(-100, 100), { minLength: 1, maxLength: 100 });
  const { min, max } = field;
  if (field.integer) return fc.integer({ min, max });
  const spread = logUniform(min > 0 ? min : max * 1e-7, max);
  return fc.oneof(fc.constantFrom(min, max), uniform(min, max), spread, spread);
}

/** On a rigid bridge only a pitch that is too high may be refused, or a force on a string with a knot. */
const TOO_HIGH =
  /Partial 1 .* limit of 5000 Hz|limit of 10000 Hz. Choose a lower mode|needs a string of one density/;

function isSolvable(settings) {
  try {
    return Boolean(resolveSettings(settings));
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    if (!TOO_HIGH.test(String(error))) {
      expect(settings.bridge).not.toBe('rigid');
      expect(String(error)).toMatch(/bridge|wrapped/);
    }
    return false;
  }
}

/** The most that a coil can add to a mode's envelope in this time. */
function driven(settings, n, time) {
  const string = soundingString(settings);
  return settings.excite === 'drive'
    ? (settings.driveForce * Math.abs(modePush(string, settings, n)) * time) / angularFrequency(string, n)
    : 0;
}

const keys = Object.keys(PRESETS['steel-a'].settings);
/** The strings that keep their modes, and whose ends no hand moves. */
const WITH_MODES = {
  excite: fc.constantFrom('pluck', 'strike', 'mode', 'shape', 'drive'),
  farEnd: fc.constantFrom('fixed', 'fixed', 'free'),
  densityRatio: fc.constant(1),
};
const anyOn = (bridge, limits: object = WITH_MODES) =>
  fc
    .record({
      ...Object.fromEntries(keys.map((key) => [key, anyValue(SETTINGS[key])])),
      ...limits,
      bridge: fc.constant(bridge),
    })
    .map((input: Record<string, unknown>) => (input.farEnd === 'fixed' ? input : { ...input, fret: 0 }))
    .filter(isSolvable)
    .map((input) => resolveSettings(input));
const anySettings = anyOn('rigid');
const anyRate = fc.constantFrom(24_000, 44_100, 48_000, 96_000);

it('sound is finite and under full scale, and no mode grows but by the coil', () => {
  const property = fc.property(anySettings, anyRate, (settings, rate) => {
    const string = createString(settings, rate);
    const envelopes = () => {
      const { displacement, velocity } = string.solver.getModes();
      return string.solver.poles.map((pole, i) => envelope(pole, displacement[i], velocity[i]));
    };
    string.pluck();
    const before = envelopes();
    for (const chunk of audibleNote(string, 0.03)) expect(peak(chunk)).toBeLessThan(1);
    const growth = envelopes().map((after, i) =>
      Math.max(0, after - before[i] - 1.2 * driven(settings, i + 1, 0.03)),
    );
    expect(peak(growth)).toBeLessThanOrEqual(1e-3 * peak(envelopes().concat(before)));
  });
  fc.assert(property, { seed: 3, numRuns: 1500, endOnFailure: true });
});

it('with any hand, end and knot the sound is finite and under full scale, and the rope stays near its start', () => {
  const property = fc.property(anyOn('rigid', {}), anyRate, (settings, rate) => {
    const string = createString(settings, rate);
    for (const chunk of audibleNote(string, 0.02)) expect(peak(chunk)).toBeLessThan(1);
    // A hand at resonance adds its height at each round trip, and a knot can pass on twice what it is given.
    const trips = settings.excite === 'shake' ? 0.02 * Math.max(settings.driveFrequency, 1e4) : 0;
    if (settings.excite !== 'drive' && settings.excite !== 'strike')
      expect(peak(string.grid.getPoints().now)).toBeLessThanOrEqual(
        20 * (1 + trips) * reach(settings, settings),
      );
  });
  fc.assert(property, { seed: 7, numRuns: 150, endOnFailure: true });
});

it('the picture and the plots are finite, also after a change to any other setting', () => {
  const property = fc.property(anySettings, anySettings, logUniform(1e-6, 1000), (first, second, time) => {
    const moving = new MovingString();
    const frame = moving.frameAt({ setup: { settings: first }, take: 1, time, withSweep: true });
    expect(peak(frame.shape)).toBeLessThanOrEqual(
      4 * reach(first, first) + 20 * driven({ ...first, position: 0.5, softness: 0 }, 1, time),
    );
    expect(peak([...frame.amplitudes, ...(frame.sweep?.high ?? [NaN])])).toBeLessThan(Infinity);
    const changed = moving.frameAt({
      setup: { settings: second },
      take: 1,
      time: 1.1 * time,
      withSweep: false,
    });
    expect(peak([...changed.shape, ...changed.amplitudes])).toBeLessThan(Infinity);

    const pluck = new FreshPluck({ settings: first });
    expect(peak(pluck.stretch(time, 0.002).values)).toBeLessThan(Infinity);
    expect(peak(pluck.partials().flatMap(({ solver }) => Object.values(solver ?? {})))).toBeLessThan(
      Infinity,
    );
  });
  fc.assert(property, { seed: 4, numRuns: 300, endOnFailure: true });
});

it.each(['wrapped', 'curved'])(
  'on a %s bridge sound is finite and the energy does not grow, or the string says why it stops',
  (bridge) => {
    const property = fc.property(anyOn(bridge), anyRate, (settings, rate) => {
      const string = createString(settings, rate);
      const { solver } = string;
      const energy = () => {
        if (solver.energy) return solver.energy();
        const { displacement, velocity } = solver.getModes();
        const amplitudes = solver.poles.map((pole, i) => envelope(pole, displacement[i], velocity[i]));
        return energyShares(solvedString(settings), amplitudes).total;
      };
      string.pluck();
      const before = energy();
      const { samples } = record(string, 0.004);
      expect(peak(samples)).toBeLessThan(Infinity);
      expect(energy()).toBeLessThanOrEqual((bridge === 'curved' ? 1 + 1e-8 : 2) * before);
      if (string.trouble) expect([bridge, solver.atRest]).toEqual(['wrapped', true]);
    });
    fc.assert(property, { seed: 5, numRuns: 200, endOnFailure: true });
  },
);

it('the picture is finite through a change from any string on any bridge to any other', () => {
  const anyBridge = fc.oneof(...Object.keys(SETTINGS.bridge.choices).map((bridge) => anyOn(bridge)));
  const property = fc.property(anyBridge, anyBridge, logUniform(1e-6, 1e-3), (first, second, time) => {
    const moving = new MovingString();
    [first, second].forEach((settings, i) => {
      const frame = moving.frameAt({
        setup: { settings },
        take: 1,
        time: (i + 1) * time,
        withSweep: i === 0,
      });
      const drawn = [frame.shape, frame.amplitudes, frame.sweep?.high ?? [], frame.bridge?.string ?? []];
      expect(peak(drawn.map(peak))).toBeLessThan(Infinity);
    });
  });
  fc.assert(property, { seed: 6, numRuns: 120, endOnFailure: true });
});
