// The pulses that the hand sends, in a link: a time and a size for each, joined by underscores.
import { readNumberField, type NumberField } from '../../../model/schema/field.ts';
import type { Pulse } from '../../../model/waves/hand-motion.ts';
import { InputError } from '../../../physics/input-error.ts';

export const MOST_PULSES = 50;
const NONE = 'none';
const TIME: NumberField = { label: '', unit: 's', min: 0, max: 1e6, help: '' };
const SIZE: NumberField = { label: '', unit: '', min: -1, max: 1, help: '' };

export function pulsesToText(pulses: readonly Pulse[]): string {
  return pulses.flatMap(({ time, size }) => [time, size]).join('_') || NONE;
}

export function pulsesFromText(text: string, key: string): Pulse[] {
  const parts = text === NONE ? [] : text.split('_');
  if (parts.length % 2 > 0 || parts.length > 2 * MOST_PULSES)
    throw new InputError(
      `${key} must hold a time and a size for each of up to ${MOST_PULSES} pulses, such as 0_1_2_-1.`,
    );
  return Array.from({ length: parts.length / 2 }, (_, i) => ({
    time: readNumberField(TIME, parts[2 * i], `A time in ${key}`),
    size: readNumberField(SIZE, parts[2 * i + 1], `A size in ${key}`),
  })).toSorted((a, b) => a.time - b.time);
}
