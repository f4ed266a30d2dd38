import { Dashpot } from '../interactions/dashpot.ts';
import { ExtraMass } from '../interactions/extra-mass.ts';
import type { Interaction } from '../interactions/interaction.ts';
import { gridString, type LeapfrogString } from '../solver/leapfrog-string.ts';
import { Footprint } from '../solver/points.ts';
import type { SampledStencil } from '../solver/stencil.ts';
import { densityRatios, farString, hasKnot, impedance, lighterString, type Rope } from './rope.ts';

/** A rope at rest, on a stencil for its lighter part. `actors` are put on it after its knot and its far end. */
export function ropeOnGrid(
  rope: Rope,
  stencil: SampledStencil,
  actors: (string: LeapfrogString) => readonly (Interaction | undefined)[],
): LeapfrogString {
  const lighter = lighterString(rope, rope);
  const string = gridString(lighter, stencil);
  const { intervals } = stencil;
  const ratios = densityRatios(rope, intervals).map((ratio) => ratio / Math.min(1, rope.densityRatio));
  const own: Interaction[] = [];
  if (hasKnot(rope)) own.push(new ExtraMass(string.grid, ratios));
  // More string would pull back on the end just as a dashpot of its own impedance does.
  if (rope.farEnd === 'absorbing') {
    const end = new Footprint(Float64Array.of(1), intervals);
    own.push(new Dashpot(end, impedance(farString(rope, rope)) / ratios[intervals]));
  }
  string.setInteractions([...own, ...actors(string).filter((actor) => actor !== undefined)]);
  return string;
}
