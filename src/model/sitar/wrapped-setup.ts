// From settings to the wrapped model and its start.
import { lockedShares } from '../../physics/bridge/locked-state.ts';
import { contactPoint, isOnBridge, wrappedPluck } from '../../physics/bridge/wrapped-bridge.ts';
import type { WrappedModel } from '../../physics/bridge/wrapped-model.ts';
import { reach } from '../../physics/excitation.ts';
import type { ModalState } from '../../physics/solver/solver.ts';
import type { Metres } from '../../physics/units.ts';
import { startsLocked } from '../settings/bridge-rows.ts';
import { startingModes, type Setup } from '../simulation.ts';
import { solvedString } from '../sounding-string.ts';

/** A string that is not moved still needs a bridge with a height. */
const LEAST_REACH: Metres = 1e-9;

/** The bridge is so high that the start, which the settings give in metres, is `depth` of its heights. */
export function wrappedModel({ settings, frets }: Setup): WrappedModel {
  const string = solvedString(settings, frets);
  return {
    string,
    width: settings.bridgeWidth,
    modes: settings.bridgeModes,
    bridgeHeight: Math.max(LEAST_REACH, reach(string, settings)) / settings.depth,
  };
}

/** A positive height pulls away from the bridge, as on the other bridges; the paper's pluck has a negative one. */
export function wrappedStart(setup: Setup): ModalState {
  const { excite, height } = setup.settings;
  const { modes, bridgeHeight } = wrappedModel(setup);
  if (excite !== 'pluck' || height === 0) return startingModes(setup, { intervals: modes + 1 });
  // The locked state is given the energy of a pluck in the middle, for which Σ(nβ)² = 8h²/π².
  const displacement = startsLocked(setup.settings)
    ? lockedShares(modes).map((share, i) => (height * Math.sqrt(8 * share)) / (Math.PI * (i + 1)))
    : heldString(setup).modes.map((mode) => mode * bridgeHeight);
  return { displacement, velocity: new Float64Array(modes) };
}

export function startsOnBridge(setup: Setup): boolean {
  const held = setup.settings.excite === 'pluck' && !startsLocked(setup.settings);
  const { width, bridgeHeight } = wrappedModel(setup);
  // A series that is cut short can seem to be on the bridge when the string that it stands for is not.
  if (held && !isOnBridge(width, heldString(setup).contact)) return false;
  const modes = wrappedStart(setup).displacement.map((value) => value / bridgeHeight);
  return isOnBridge(width, contactPoint(width, modes));
}

function heldString(setup: Setup): ReturnType<typeof wrappedPluck> {
  const { width, modes, bridgeHeight } = wrappedModel(setup);
  return wrappedPluck(width, setup.settings.position, -setup.settings.height / bridgeHeight, modes);
}
