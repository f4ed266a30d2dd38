// A smooth curve through scattered readings at whole places, which goes straight on beyond them.
import { median, sum } from './statistics.ts';

/** How stiff the curve may be. The one that best foretells each reading from the others is taken. */
const STIFFNESSES = [1e-3, 0.1, 1, 10, 30, 100, 300, 1e3, 3e3, 1e4];
/** A reading is a stray if it lies this many times further from a stiff curve than most, and this far. */
const STRAY = { stiffness: 300, times: 6, least: 0.35 };

export interface SmoothCurve {
  readonly values: number[];
  /** The places whose readings were left out. */
  readonly strays: number[];
}

/** For the places from 0 to `count` − 1. It needs at least four readings. */
export function smoothCurve(readings: ReadonlyMap<number, number>, count: number): SmoothCurve {
  const kept = new Map(readings);
  const strays: number[] = [];
  while (4 * strays.length < readings.size - 4) {
    const { values, leverages } = fit(kept, count, STRAY.stiffness);
    const misses = [...kept].map(
      ([place, value]) => Math.abs(value - values[place]) / Math.sqrt(1 - leverages[place]),
    );
    const worst = Math.max(...misses);
    if (worst < Math.max(STRAY.least, STRAY.times * median(misses))) break;
    strays.push([...kept.keys()][misses.indexOf(worst)]);
    kept.delete(strays[strays.length - 1]);
  }
  const fits = STIFFNESSES.map((stiffness) => {
    const { values, leverages } = fit(kept, count, stiffness);
    return {
      values,
      error: sum([...kept].map(([place, value]) => ((value - values[place]) / (1 - leverages[place])) ** 2)),
    };
  });
  return { values: fits.sort((a, b) => a.error - b.error)[0].values, strays };
}

/** Whittaker's smoother: least squares, with a charge on second differences. A leverage is how far a reading pulls the curve at its own place. */
function fit(
  readings: ReadonlyMap<number, number>,
  count: number,
  stiffness: number,
): { values: number[]; leverages: number[] } {
  // The diagonal and the two bands under it, which then become Cholesky's factor.
  const bands = [0, 1, 2].map(() => new Float64Array(count));
  const [middle, near, far] = bands;
  const weights = [1, -2, 1];
  for (let first = 0; first + 2 < count; first++)
    weights.forEach((weight, i) => {
      for (let j = 0; j <= i; j++) bands[i - j][first + i] += stiffness * weight * weights[j];
    });
  for (let i = 0; i < count; i++) {
    if (i > 1) far[i] /= middle[i - 2];
    if (i > 0) near[i] = (near[i] - far[i] * near[i - 1]) / middle[i - 1];
    middle[i] = Math.sqrt(middle[i] + Number(readings.has(i)) - near[i] ** 2 - far[i] ** 2);
  }
  const solve = (given: (place: number) => number): number[] => {
    const x: number[] = [];
    for (let i = 0; i < count; i++)
      x[i] = (given(i) - near[i] * (x[i - 1] ?? 0) - far[i] * (x[i - 2] ?? 0)) / middle[i];
    for (let i = count - 1; i >= 0; i--)
      x[i] = (x[i] - (near[i + 1] ?? 0) * (x[i + 1] ?? 0) - (far[i + 2] ?? 0) * (x[i + 2] ?? 0)) / middle[i];
    return x;
  };
  const values = solve((place) => readings.get(place) ?? 0);
  return {
    values,
    leverages: values.map((_, at) => (readings.has(at) ? solve((place) => Number(place === at))[at] : 0)),
  };
}
