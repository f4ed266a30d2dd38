import { type Line, robustLine, lineAt } from '../line-fit.ts';

/** Where one lane meets something. */
export interface Sighting {
  readonly side: number;
  readonly x: number;
}

/** The straight line across the neck, square or slanted, that at least `quorum` of the sightings lie on. */
export function crosswiseLine(
  sightings: readonly Sighting[],
  quorum: number,
  tolerance: number,
): Line | undefined {
  if (sightings.length < quorum) return undefined;
  const line = robustLine(
    sightings.map(({ side }) => side),
    sightings.map(({ x }) => x),
  );
  const agreeing = sightings.filter(({ side, x }) => Math.abs(x - lineAt(line, side)) <= tolerance);
  return agreeing.length >= quorum ? line : undefined;
}
