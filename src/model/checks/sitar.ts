// Checks on the two models of a curved bridge.
import { SlowFlow } from '../../physics/sitar/slow-flow.ts';
import { timeScale } from '../../physics/sitar/wrapped-model.ts';
import { wrappedModel, wrappedStart } from '../bridges/wrapped.ts';
import { modeShares, sharesOf } from '../readings/energy.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { record, type Check } from './check.ts';

const LOSSLESS_SITAR = { preset: 'sitar', damping: 0, friction: 0 } as const;

export const slowFlowAgainstGalerkin: Check = {
  name: 'Slow flow against Galerkin',
  method:
    "Largest difference in a mode's share of the energy after 1,000 units of time, on the lossless wrapped string with ten modes, plucked at 1/4 to a depth of 0.1. By then a third of the energy has changed modes.",
  unit: '%',
  measure({ createString }) {
    const pluck = { position: 0.25, height: -0.002, depth: 0.1 };
    const settings = resolveSettings({ ...LOSSLESS_SITAR, ...pluck, bridge: 'wrapped', bridgeModes: 10 });
    const model = wrappedModel({ settings });
    const duration = 1000 / timeScale(model);
    const string = createString(settings, 16_000);
    string.pluck();
    record(string, duration);
    const flow = new SlowFlow(model, wrappedStart({ settings }));
    flow.advance(duration);
    const full = modeShares(model.string, string.solver.getModes());
    const differences = sharesOf(Array.from(flow.energies())).map((share, i) => Math.abs(share - full[i]));
    return { measured: 100 * Math.max(...differences), expected: 0, tolerance: 0.1 };
  },
};

export const contactEnergy: Check = {
  name: 'Energy under contact',
  method:
    'The energy of string and contact after one second of a lossless sitar string striking its curved bridge, over that at release.',
  unit: '',
  measure({ createString }) {
    const string = createString(LOSSLESS_SITAR);
    const energy = (): number => string.grid.energy();
    string.pluck();
    const atRelease = energy();
    record(string, 1);
    return { measured: energy() / atRelease, expected: 1, tolerance: 1e-8 };
  },
};
