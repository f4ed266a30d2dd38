// What becomes of a ringing string when it is changed slowly into another.
import { naturalSquared } from './oscillator.ts';
import type { ModalState, Solver } from './solver/solver.ts';
import type { StiffString } from './string.ts';
import type { Joules } from './units.ts';

/** A string with the solver that moves it. */
export interface SolvedString {
  readonly string: Pick<StiffString, 'length' | 'density'>;
  readonly solver: Solver;
}

/**
 * Hands the motion `state` of one string to another. Each mode keeps its phase and its action, energy over undamped
 * frequency. The way back undoes that exactly, so no run of changes can pump the string, as keeping shape and velocity would.
 */
export function carryMotion(state: ModalState, from: SolvedString, to: SolvedString): void {
  const massRatio = (to.string.density * to.string.length) / (from.string.density * from.string.length);
  const { poles } = from.solver;
  // The solvers' own frequencies: above the tuned band theory's are not the ones that the modes ring at.
  const rises = Float64Array.from(to.solver.poles.slice(0, poles.length), (pole, i) =>
    Math.sqrt(naturalSquared(pole) / naturalSquared(poles[i])),
  );
  to.solver.setModes({
    displacement: rises.map((rise, i) => state.displacement[i] / Math.sqrt(massRatio * rise)),
    velocity: rises.map((rise, i) => state.velocity[i] * Math.sqrt(rise / massRatio)),
    memory: state.memory,
  });
  if (!from.solver.leaps && from.solver.energy) limitEnergy(to.solver, rises[0] * from.solver.energy());
  to.solver.followOn?.(from.solver);
}

/** Where contact mixes the modes there is no way back, so the whole string's energy over its pitch must not grow. */
function limitEnergy(solver: Solver, most: Joules): void {
  const energy = solver.energy?.() ?? 0;
  if (energy <= most) return;
  const { displacement, velocity, memory } = solver.getModes();
  const shrink = (value: number): number => value * Math.sqrt(most / energy);
  solver.setModes({ displacement: displacement.map(shrink), velocity: velocity.map(shrink), memory });
}
