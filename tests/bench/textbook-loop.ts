import { waveSpeed, type Settings } from '../../src/index.ts';

/**
 * The yardstick: the five-point scheme as a plain loop with precomputed coefficients, on its finest stable grid,
 * read at the nearest point. It shares no code with the solver.
 */
export function textbookLoop(string: Settings, rate: number) {
  const k = 1 / rate;
  const c = waveSpeed(string);
  const kappaSquared = string.stiffness / string.density;
  const sigma1 = string.friction * c * c;
  const spread = c * c * k * k + 4 * sigma1 * k;
  const intervals = Math.floor(
    string.length / Math.sqrt((spread + Math.sqrt(spread ** 2 + 16 * kappaSquared * k * k)) / 2),
  );
  const h = string.length / intervals;
  const [wave, bend, rub] = [((c * k) / h) ** 2, (kappaSquared * k * k) / h ** 4, (2 * sigma1 * k) / h ** 2];
  const centred = 1 + string.damping * k;
  const weights = Float64Array.of(
    2 - 2 * wave - 6 * bend - 2 * rub,
    wave + 4 * bend + rub,
    -bend,
    centred - 2 + 2 * rub,
    -rub,
  ).map((weight) => weight / centred);

  function frequencyOf(n: number) {
    const [a0, a1, a2, b0, b1] = weights;
    const phase = (n * Math.PI) / intervals;
    const radius = Math.sqrt(-b0 - 2 * b1 * Math.cos(phase));
    return (
      (Math.acos((a0 + 2 * a1 * Math.cos(phase) + 2 * a2 * Math.cos(2 * phase)) / (2 * radius)) * rate) /
      (2 * Math.PI)
    );
  }

  const share = (j) => (j - 1) / intervals;
  const start = new Float64Array(intervals + 3).map(
    (_, j) => string.height * Math.min(share(j) / string.position, (1 - share(j)) / (1 - string.position)),
  );
  const render = (output: Float32Array) =>
    step(start, weights, 1 + Math.round(string.pickupPosition * intervals), output);
  return { intervals, frequencyOf, render };
}

function step(start: Float64Array, weights: Float64Array, pickup: number, output: Float32Array) {
  const a0 = weights[0], a1 = weights[1], a2 = weights[2], b0 = weights[3], b1 = weights[4]; // prettier-ignore
  const last = start.length - 3;
  let before = start.slice();
  let now = start.slice();
  let next = new Float64Array(start.length);
  for (let t = 0; t < output.length; t++) {
    now[0] = -now[2];
    now[last + 2] = -now[last];
    for (let j = 2; j <= last; j++) {
      next[j] =
        a0 * now[j] +
        a1 * (now[j - 1] + now[j + 1]) +
        a2 * (now[j - 2] + now[j + 2]) +
        b0 * before[j] +
        b1 * (before[j - 1] + before[j + 1]);
    }
    output[t] = next[pickup] - now[pickup];
    const spare = before;
    before = now;
    now = next;
    next = spare;
  }
}
