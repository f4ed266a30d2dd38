// Plain numbers that carry their SI unit in their name.
export type Metres = number;
export type Seconds = number;
export type Hertz = number;
export type PerSecond = number;
export type RadiansPerSecond = number;
export type Newtons = number;
export type Joules = number;
export type Cents = number;
/** A share of the string's length, measured from the saddle. */
export type Fraction = number;

/** Under this a tone is felt or seen, not heard. */
export const LOWEST_AUDIBLE: Hertz = 20;

/** In m and kg, by definition. */
export const INCH = 0.0254;
export const POUND = 0.45359237;

/** Standard gravity, in N/kg. */
export const GRAVITY = 9.80665;

/** How far `frequency` lies above `reference`. */
export function centsBetween(frequency: Hertz, reference: Hertz): Cents {
  return 1200 * Math.log2(frequency / reference);
}
