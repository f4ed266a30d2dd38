import { InputError } from '../../physics/input-error.ts';
import { quote } from '../settings/field.ts';
import { GUITAR_STRINGS } from '../settings/presets.ts';
import { SETTINGS } from '../settings/table.ts';
import type { GuitarEvent } from './types.ts';

const RANGES = {
  string: { min: 0, max: GUITAR_STRINGS.length - 1, whole: true },
  fret: { min: 0, max: SETTINGS.fret.max, whole: true },
  harmonic: { min: 2, max: 6, whole: true },
  strength: { min: 0, max: 1, whole: false },
  position: { min: 0, max: 1, whole: false },
  delay: { min: 0, max: 3600, whole: false },
};

const NEEDS: Record<GuitarEvent['type'], readonly (keyof typeof RANGES)[]> = {
  pluck: ['string', 'fret', 'strength', 'position'],
  fret: ['string', 'fret'],
  damp: ['string'],
  palm: [],
  touch: ['string', 'harmonic'],
};

/** @throws InputError if a guitar could not play this event. */
export function checkEvent(event: GuitarEvent): void {
  if (!Object.hasOwn(NEEDS, event?.type))
    throw new InputError(
      `An event's type must be one of ${Object.keys(NEEDS).join(', ')}; not ${quote(event?.type)}.`,
    );
  const values: Record<string, unknown> = { ...event, delay: event.delay ?? 0 };
  for (const key of [...NEEDS[event.type], 'delay'] as const) {
    const { min, max, whole } = RANGES[key];
    const value = values[key];
    if (typeof value !== 'number' || !(value >= min && value <= max) || (whole && !Number.isInteger(value)))
      throw new InputError(
        `${key} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not ${quote(value)}.`,
      );
  }
}
