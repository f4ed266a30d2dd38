/** The share of the open string that still sounds when it is stopped at a fret, in 12-tone equal temperament. */
export function equalTemperedRatio(fret: number): number {
  return 2 ** (-fret / 12);
}
