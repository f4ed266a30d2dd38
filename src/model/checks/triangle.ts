// Checks of the pluck series against a triangle that is sampled directly.
import { modeEnergy, pluckEnergy, triangle } from '../../physics/pluck.ts';
import { pinnedBasis } from '../../physics/solver/mode-basis.ts';
import type { Joules } from '../../physics/units.ts';
import { resolveSettings } from '../settings/resolve.ts';
import type { Check } from './check.ts';

const INTERVALS = 1000;
const SHARP = resolveSettings({ preset: 'ideal-a', softness: 0 });

function sampledTriangle(): Float64Array {
  return new Float64Array(INTERVALS + 1).map((_, j) => triangle(SHARP, j / INTERVALS));
}

/** ½ T ∫ y_x² dx. */
function elasticEnergy(points: Float64Array): Joules {
  const spacing = SHARP.length / (points.length - 1);
  const squares = points.subarray(1).reduce((sum, value, j) => sum + (value - points[j]) ** 2, 0);
  return (SHARP.tension * squares) / (2 * spacing);
}

export const projection: Check = {
  name: 'Projection against the series',
  method:
    'Largest difference between the first 20 modes of a 2 mm triangle, sampled at 1,001 points, and the pluck series.',
  unit: 'µm',
  measure({ pluckAmplitude }) {
    const modes = pinnedBasis(INTERVALS).toModes(sampledTriangle()).subarray(0, 20);
    const differences = modes.map((amplitude, i) => Math.abs(amplitude - pluckAmplitude(SHARP, i + 1)));
    return { measured: 1e6 * Math.max(...differences), expected: 0, tolerance: 0.01 };
  },
};

export const energyFormula: Check = {
  name: 'Pluck energy against the formula',
  method:
    "Elastic energy of the solver's starting triangle on the ideal A string, against T h² / 2Lp(1 − p). The grid rounds the corner, which costs about 0.5 %.",
  unit: 'mJ',
  measure({ createString }) {
    const string = createString(SHARP);
    string.pluck();
    const expected = 1000 * pluckEnergy(SHARP, SHARP);
    return {
      measured: 1000 * elasticEnergy(string.grid.getPoints().now),
      expected,
      tolerance: 0.01 * expected,
    };
  },
};

export const energyOfModes: Check = {
  name: 'Pluck energy against 3,000 modes',
  method:
    'Elastic energy of the sampled triangle, against the summed energy of the first 3,000 modes of the pluck series.',
  unit: 'mJ',
  measure({ pluckAmplitude }) {
    let expected = 0;
    for (let n = 1; n <= 3000; n++) expected += 1000 * modeEnergy(SHARP, n, pluckAmplitude(SHARP, n));
    return { measured: 1000 * elasticEnergy(sampledTriangle()), expected, tolerance: 3e-4 * expected };
  },
};
