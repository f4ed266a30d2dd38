// How a hand pulls a guitar's string aside.
import type { Fraction, Metres } from '../units.ts';

/** How far a pluck of strength 1 pulls an open string. */
export const FULL_PLUCK: Metres = 0.004;
/** A pick moves mostly along the top, and lifts the string out of it by this angle, in radians. */
export const PICK_ANGLE = (20 * Math.PI) / 180;
/** Where a string is usually plucked, as a share of the open one. */
export const USUAL_PLACE: Fraction = 0.15;
/** A pluck stays this far from either end of the part that sounds. */
const END_MARGIN: Fraction = 0.03;
/** p(1 − p) of a pluck at a fifth. Nearer an end, the same effort pulls the string less far. */
const EASY_PULL = 0.16;

/** One stroke on one string. */
export interface Pick {
  /** 1 is the hardest. */
  strength: number;
  /** Of the open string. */
  position: Fraction;
  /** Over which it rounds the string's corner. */
  width: Metres;
  /** Whether the palm lies on this string until its next stroke. */
  palm?: boolean;
}

/**
 * Fills `pluck` with the shape that a stroke gives the part of a string that sounds. A shorter part is pulled less, to
 * the same angle, so that it is as loud and no more stretched.
 */
export function shapePluck(
  { strength, position, width }: Readonly<Pick>,
  { openLength }: { readonly openLength: Metres },
  { length }: { readonly length: Metres },
  pluck: { position: Fraction; height: Metres; softness: Fraction },
): void {
  const ratio = length / openLength;
  const place = Math.min(1 - END_MARGIN, Math.max(END_MARGIN, position / ratio));
  pluck.position = place;
  pluck.height = FULL_PLUCK * strength * ratio * Math.sqrt(Math.min(1, (place * (1 - place)) / EASY_PULL));
  pluck.softness = width / length;
}
