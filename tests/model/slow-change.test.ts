// Changing a string while it rings.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  createString,
  measurePartial,
  modeFrequency,
  type LiveString,
  type SettingsInput,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { largestDifference, logUniform, peak } from '../support/strings.ts';

const LOSSLESS = { damping: 0, friction: 0 };

function ringing(settings: SettingsInput = {}) {
  const string = createString(settings);
  string.pluck();
  record(string, 0.0123);
  return string;
}

/** Each mode's energy over its undamped frequency, and its phase, from theory's frequencies. */
function actionsAndPhases({ solver, sounding }: LiveString, count: number) {
  const { displacement, velocity } = solver.getModes();
  return Array.from({ length: count }, (_, i) => {
    const omega = 2 * Math.PI * modeFrequency(sounding, i + 1);
    const energy =
      (sounding.density * sounding.length * ((omega * displacement[i]) ** 2 + velocity[i] ** 2)) / 4;
    return { action: energy / omega, phase: Math.atan2(velocity[i] / omega, displacement[i]) };
  });
}

it.each([{ pitch: 'A3' }, { fret: 7 }, { density: 0.02 }, { stiffness: 0.01 }, { length: 0.4, damping: 5 }])(
  'through %j each mode keeps its phase and its action',
  (change) => {
    const string = ringing({ position: 0.13 });
    const before = actionsAndPhases(string, 6);
    string.set(change);
    actionsAndPhases(string, 6).forEach(({ action, phase }, i) => {
      expect(action / before[i].action).toBeCloseTo(1, 4);
      expect(phase).toBeCloseTo(before[i].phase, 4);
    });
  },
);

it('the motion goes on to a new grid, and then rings at the new pitch', () => {
  const string = ringing();
  const { intervals } = string.grid.stencil;
  string.set({ pitch: 'A3' });
  expect(string.grid.stencil.intervals).toBeLessThan(intervals);
  expect(measurePartial(record(string, 0.1), 220, 0.08).frequency).toBeCloseTo(220, 3);
});

it.each([{ damping: 20 }, { damping: 200, preset: 'slack-rope' } as const])(
  'a change of loss alone, to %j, keeps shape and velocity',
  ({ damping, ...rest }) => {
    const string = ringing(rest);
    const before = string.solver.getModes();
    string.set({ damping });
    const after = string.solver.getModes();
    for (const part of ['displacement', 'velocity'] as const)
      expect(largestDifference(after[part], before[part]) / peak(before[part])).toBeLessThan(1e-5);
  },
);

it('a trill on a damped string dies away as the plain note does', () => {
  const [string, plain] = [ringing(), ringing()];
  for (let i = 1; i <= 50; i++) {
    record(string, 0.08);
    string.set({ fret: (i % 2) * 7 });
  }
  record(plain, 4);
  const [trilled, left] = [string, plain].map((each) => actionsAndPhases(each, 1)[0].action);
  expect(trilled / left).toBeGreaterThan(0.8);
  expect(trilled / left).toBeLessThan(1);
});

const anyChange = fc.oneof(
  fc.record({ fret: fc.integer({ min: 0, max: 12 }) }),
  fc.record({ tension: logUniform(40, 400) }),
  fc.record({ density: logUniform(2e-3, 2e-2) }),
  fc.record({ stiffness: logUniform(1e-6, 1e-2) }),
  fc.record({ scheme: fc.constantFrom('tuned', 'textbook') }),
);

it('no run of changes leaves any mode of a lossless string with more than it had', () => {
  const sizes = ({ solver }: LiveString) => {
    const { displacement, velocity } = solver.getModes();
    return displacement.map((value, i) =>
      Math.hypot(value, velocity[i] / Math.sqrt(solver.poles[i].ringingSquared)),
    );
  };
  const steps = fc.array(fc.tuple(anyChange, fc.integer({ min: 1, max: 300 })), {
    minLength: 40,
    maxLength: 40,
  });
  fc.assert(
    fc.property(steps, (run) => {
      const string = ringing({ ...LOSSLESS, softness: 0, position: 0.13 });
      const [start, { settings }] = [sizes(string), string];
      for (const [change, samples] of run) {
        string.set(change);
        string.render(new Float32Array(samples));
      }
      string.set(settings);
      const end = sizes(string);
      expect(Math.max(...end.map((size, i) => size - start[i]))).toBeLessThan(1e-12);
      expect(end[0] / start[0]).toBeCloseTo(1, 8);
    }),
    { seed: 13, numRuns: 10 },
  );
});

it.each(['curved', 'wrapped'] as const)(
  'a trill does not pump a lossless string on a %s bridge',
  (bridge) => {
    const string = ringing({ preset: 'sitar', bridge, ...LOSSLESS });
    const speed = () => Math.hypot(...string.solver.getModes().velocity);
    const start = Math.max(...Array.from({ length: 10 }, () => (record(string, 0.0007), speed())));
    for (let i = 1; i <= 300; i++) {
      record(string, 0.005 + (i % 7) * 0.001);
      string.set({ fret: (i % 2) * 7 });
    }
    expect(string.trouble).toBeUndefined();
    expect(speed()).toBeLessThan(1.5 * start);
  },
);
