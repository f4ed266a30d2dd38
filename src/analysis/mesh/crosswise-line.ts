import { type Line, robustLine, lineAt } from '../line-fit.ts';

/** Where one lane meets something. */
export interface Crossing {
  readonly side: number;
  readonly x: number;
}

/** The straight line across the neck, square or slanted, that at least `quorum` of the crossings lie on. */
export function crosswiseLine(
  crossings: readonly Crossing[],
  quorum: number,
  tolerance: number,
): Line | undefined {
  if (crossings.length < quorum) return undefined;
  const line = robustLine(
    crossings.map(({ side }) => side),
    crossings.map(({ x }) => x),
  );
  const agreeing = crossings.filter(({ side, x }) => Math.abs(x - lineAt(line, side)) <= tolerance);
  return agreeing.length >= quorum ? line : undefined;
}
