/** The best time of each, in ms. They take turns, so that a busy moment hits all alike. */
export function race(rounds: number, ...runs: (() => unknown)[]): number[] {
  const best = runs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    runs.forEach((run, i) => {
      const start = performance.now();
      run();
      best[i] = Math.min(best[i], performance.now() - start);
    });
  }
  return best;
}
