// From settings to the solver that their bridge needs.
import type { BridgedSolver } from '../physics/bridge/bridged-solver.ts';
import { contactStencil } from '../physics/bridge/curved-bridge.ts';
import { CurvedString } from '../physics/bridge/curved-string.ts';
import { WrappedString } from '../physics/bridge/wrapped-string.ts';
import type { ModalState, Solver } from '../physics/solver/solver.ts';
import type { Hertz } from '../physics/units.ts';
import { STRENGTH_KEYS, type Settings } from './settings/table.ts';
import { createSolver, designStencil, startingModes, type Setup } from './simulation.ts';
import { wrappedModel, wrappedStart } from './sitar/wrapped-setup.ts';
import { soundingPickup, soundingString } from './sounding-string.ts';

/** A solver at rest, whose samples are the pickup's signal. */
export function solverFor(setup: Setup, sampleRate: Hertz): Solver {
  return setup.settings.bridge === 'rigid'
    ? createSolver(setup, designStencil(setup, sampleRate))
    : bridgedSolverFor(setup, sampleRate);
}

/** The same, for a bridge that is wrapped or curved. */
export function bridgedSolverFor(setup: Setup, sampleRate: Hertz): BridgedSolver {
  const { settings, frets } = setup;
  const pickup = soundingPickup(settings, frets);
  if (settings.bridge === 'wrapped') return new WrappedString(wrappedModel(setup), sampleRate, pickup);
  const string = soundingString(settings, frets);
  const bridge = { radius: settings.bridgeRadius, crest: settings.bridgeCrest };
  return new CurvedString(string, bridge, contactStencil(string, sampleRate, settings.bridgeSteps), pickup);
}

/** The state in which the settings start this solver. */
export function startFor(setup: Setup, { poles }: Solver): ModalState {
  return setup.settings.bridge === 'wrapped'
    ? wrappedStart(setup)
    : startingModes(setup, { intervals: poles.length + 1 });
}

/** Whether the two have different bridges. A shape that fitted one would send a false wave out from the other. */
export function bridgesDiffer(first: Settings, second: Settings): boolean {
  return bridgeShape(first).join() !== bridgeShape(second).join();
}

function bridgeShape(settings: Settings): unknown[] {
  switch (settings.bridge) {
    case 'rigid':
      return [];
    case 'curved':
      return [settings.bridgeRadius, settings.bridgeCrest, settings.bridgeSteps];
    case 'wrapped':
      // Its height follows from the start's strength and the depth.
      return [
        settings.bridgeWidth,
        settings.bridgeModes,
        settings.depth,
        settings[STRENGTH_KEYS[settings.excite]],
      ];
  }
}
