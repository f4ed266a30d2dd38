// Mandal and Wahi's string against figures that were derived independently.
import { describe, expect, it } from 'vitest';
import {
  createString,
  evenness,
  lockedShares,
  measurePartial,
  resolveSettings,
  type SettingsInput,
} from '../../src/index.ts';
import { wrappedModel, wrappedStart } from '../../src/model/bridges/wrapped.ts';
import { record } from '../../src/model/checks/check.ts';
import { modeShares, sharesOf } from '../../src/model/readings/energy.ts';
import { shares } from '../../src/model/sitar/shares.ts';
import { SlowFlow } from '../../src/physics/sitar/slow-flow.ts';
import { contactPoint, wrappedPluck } from '../../src/physics/sitar/wrapped-bridge.ts';
import { timeScale } from '../../src/physics/sitar/wrapped-model.ts';
import { WrappedStepper } from '../../src/physics/sitar/wrapped-stepper.ts';
import { cents, largestDifference, peak, plucked } from '../support/strings.ts';

const WIDTH = 0.05;
const lossless = (changes: SettingsInput) =>
  resolveSettings({ preset: 'sitar', bridge: 'wrapped', damping: 0, friction: 0, ...changes });
const PAPER = lossless({ bridgeModes: 10, position: 0.25, depth: 0.1, height: -0.002 });
const SHARES_AT_1000 = [0.559, 0.265, 0.053, 0.002, 0.021, 0.021, 0.005, 0.007, 0.026, 0.042];
const lastShares = (settings, duration) => [...shares({ settings }, duration)].at(-1);

it('rests on the bridge up to 1 − √(1 − b)', () => {
  expect(contactPoint(WIDTH, new Float64Array(10))).toBeCloseTo(0.0253206, 7);
});

it('has the known start, and the known state at τ = 10', () => {
  const { contact, modes } = wrappedPluck(WIDTH, 0.25, 0.1, 10);
  expect(contact).toBeCloseTo(0.0254485, 7);
  expect(largestDifference([-0.0762367, -0.0269538, -0.0084707], modes)).toBeLessThan(5e-8);
  const oscillators = Array.from(modes, (_, i) => ({
    decayRate: 0,
    ringingSquared: ((i + 1) * Math.PI) ** 2 / (1 - WIDTH),
  }));
  const stepper = new WrappedStepper(WIDTH, oscillators, 0.01);
  stepper.modes.set(modes);
  for (let i = 0; i < 1000; i++) stepper.step();
  expect(largestDifference([-0.0521611, 0.0017358, 0.0065418], stepper.modes)).toBeLessThan(5e-8);
});

it.each([0.01, 0.0243902, 0.25, 0.5, 0.99])('held at %f, it leaves the bridge on a tangent', (position) => {
  const { contact, modes } = wrappedPluck(WIDTH, position, 0.1, 200_000);
  expect(contactPoint(WIDTH, modes)).toBeCloseTo(contact, 5);
});

describe('at τ = 1000', () => {
  const model = wrappedModel({ settings: PAPER });
  const duration = 1000 / timeScale(model);

  it('the Galerkin equations give the known shares', () => {
    const string = createString(PAPER);
    string.pluck();
    record(string, duration);
    expect(
      largestDifference(SHARES_AT_1000, modeShares(model.string, string.solver.getModes())),
    ).toBeLessThan(6e-4);
  });

  it('the slow flow gives them too, and has kept its energy', () => {
    const flow = new SlowFlow(model, wrappedStart({ settings: PAPER }));
    const total = () => flow.energies().reduce((sum, energy) => sum + energy);
    const before = total();
    flow.advance(duration);
    expect(largestDifference(SHARES_AT_1000, sharesOf([...flow.energies()]))).toBeLessThan(6e-4);
    expect(total() / before).toBeCloseTo(1, 6);
  });
});

it("for three modes the slow flow obeys the paper's first equation", () => {
  const model = wrappedModel({ settings: lossless({ bridgeModes: 3 }) });
  const [sizes, phases] = [
    [0.3, 0.2, 0.1],
    [0.4, 1.7, -0.6],
  ];
  const omega = (Math.PI * timeScale(model)) / Math.sqrt(1 - WIDTH);
  const flow = new SlowFlow(model, {
    displacement: Float64Array.from(sizes, (size, i) => model.bridgeHeight * size * Math.sin(phases[i])),
    velocity: Float64Array.from(
      sizes,
      (size, i) => model.bridgeHeight * size * (i + 1) * omega * Math.cos(phases[i]),
    ),
  });
  const tau = 1e-3;
  flow.advance(tau / timeScale(model));
  const [r1, r2, r3] = sizes;
  const [theta1, theta2] = [phases[1] - 2 * phases[0], phases[2] - 3 * phases[0]];
  const epsilon = Math.PI ** 2 / ((4 / WIDTH ** 2) * (1 - WIDTH) ** 1.5);
  const expected = (epsilon / 2) * (3 * r2 * r3 * Math.cos(theta2 - theta1) + r1 * r2 * Math.cos(theta1));
  expect((Math.sqrt(flow.energies()[0]) - r1) / tau / expected).toBeCloseTo(1, 4);
});

it('finds the known locked states', () => {
  expect(largestDifference(lockedShares(3), [0.482, 0.333, 0.184])).toBeLessThan(5e-4);
  expect(
    largestDifference(
      [0, 9].map((i) => lockedShares(10)[i]),
      [0.157, 0.04],
    ),
  ).toBeLessThan(5e-4);
  const evennesses = [3, 5, 10, 40].map((modes) => evenness(lockedShares(modes)));
  expect(largestDifference(evennesses, [0.937, 0.953, 0.965, 0.978])).toBeLessThan(5e-4);
});

it.each([3, 10, 20])(
  'started locked with %i modes, it keeps its shares where a pluck does not',
  (bridgeModes) => {
    const swing = (wrappedStart) => {
      const { full, slow } = lastShares(lossless({ bridgeModes, wrappedStart, depth: 0.1 }), 5);
      return [full, slow].map((all) =>
        peak(all.map((series) => peak(series.map((share) => share - series[0])))),
      );
    };
    const [full, slow] = swing('locked');
    expect(full).toBeLessThan(0.005);
    expect(slow).toBeLessThan(1e-4);
    expect(Math.min(...swing('pluck'))).toBeGreaterThan(5 * full);
  },
);

it('keeps its energy without loss', () => {
  const settings = lossless({});
  const string = createString(settings);
  const energy = () => {
    const { displacement, velocity } = string.solver.getModes();
    return string.solver.poles.reduce(
      (sum, pole, i) => sum + velocity[i] ** 2 + pole.ringingSquared * displacement[i] ** 2,
      0,
    );
  };
  string.pluck();
  const before = energy();
  record(string, 1);
  expect(energy() / before).toBeCloseTo(1, 2);
});

it('sounds at the pitch and level of the same string on a rigid bridge', () => {
  const [wrapped, rigid] = (['wrapped', 'rigid'] as const).map((bridge) =>
    measurePartial(plucked({ preset: 'sitar', bridge, depth: 0.01, softness: 0 }, 0.2), 131, 0.15),
  );
  expect(Math.abs(cents(wrapped.frequency, rigid.frequency))).toBeLessThan(0.05);
  expect(wrapped.amplitude / rigid.amplitude).toBeCloseTo(1, 1);
  expect(wrapped.decayRate).toBeCloseTo(rigid.decayRate, 1);
});
