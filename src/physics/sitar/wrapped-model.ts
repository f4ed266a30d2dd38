// Gives Mandal and Wahi's string seconds and metres.
import { idealFundamental, type StiffString } from '../string.ts';
import type { Fraction, Metres, PerSecond } from '../units.ts';
import type { Profile } from './profile.ts';
import { contactPoint, restingSpan, wrappedHeight, wrappedSurface } from './wrapped-bridge.ts';

export interface WrappedModel {
  /** Without stiffness. Its modes are those of the wrapped string's small swings. */
  readonly string: StiffString;
  readonly width: Fraction;
  readonly modes: number;
  /** The model's unit of height. */
  readonly bridgeHeight: Metres;
}

/** How much of the model's time τ passes in a second: so much that mode 1 has the string's pitch. */
export function timeScale({ string, width }: WrappedModel): PerSecond {
  return 2 * idealFundamental(string) * restingSpan(width);
}

/** The string whose modes have this `displacement`, beside its bridge. */
export function wrappedProfile(
  { string, width, bridgeHeight }: WrappedModel,
  displacement: Float64Array,
): Profile {
  const { length } = string;
  const modes = displacement.map((value) => value / bridgeHeight);
  const contact = contactPoint(width, modes);
  const restingContact = 1 - restingSpan(width);
  const restingFall = wrappedSurface(width, restingContact) / restingSpan(width);
  const inMetres = (height: number, x: Metres): Metres =>
    bridgeHeight * (height - restingFall * (1 - x / length));
  const surfaceAt = (x: Metres): Metres =>
    x <= width * length ? inMetres(wrappedSurface(width, x / length), x) : NaN;
  return {
    bridgeEnd: width * length,
    contact: contact * length,
    surfaceAt,
    stringAt: (x) => inMetres(wrappedHeight(width, modes, contact, x / length), x),
    restAt: (x) => (x < restingContact * length ? surfaceAt(x) : 0),
  };
}
