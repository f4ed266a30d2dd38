import type { NumberField } from '../../model/settings/field.ts';
import { clamp } from '../../views/scale.ts';

/** On a logarithmic slider that allows 0, this much of its travel stands for 0. */
const ZERO_TRAVEL = 0.02;

/** Where a value lies on its field's slider, from 0 to 1. */
export function toSlider(field: NumberField, value: number): number {
  const { min, max, log } = field.slider ?? { ...field, log: false };
  const share = log ? Math.log(Math.abs(value) / min) / Math.log(max / min) : (value - min) / (max - min);
  return clamp(share || 0, 0, 1);
}

/** The value at a place on the slider, rounded to figures that read well. */
export function fromSlider(field: NumberField, share: number): number {
  const { min, max, log } = field.slider ?? { ...field, log: false };
  if (log && field.min === 0 && share < ZERO_TRAVEL) return 0;
  const value = log ? min * (max / min) ** share : min + share * (max - min);
  return clamp(
    field.integer ? Math.round(value) : Number(log ? value.toPrecision(3) : value.toFixed(3)),
    field.min,
    field.max,
  );
}

/**
 * A value some steps up or down, also from beyond the slider's ends. A step is 1 in the third figure where the slider
 * is logarithmic, and else about a hundredth of its travel.
 */
export function stepped(field: NumberField, value: number, steps: number): number {
  const { min, max, log } = field.slider ?? { ...field, log: false };
  const within = (next: number): number => clamp(Number(next.toPrecision(12)), field.min, field.max);
  if (field.integer) return within(value + Math.sign(steps) * Math.ceil(Math.abs(steps)));
  if (!log)
    return within(Number((value + steps * 10 ** Math.round(Math.log10((max - min) / 100))).toFixed(12)));
  // Figures never reach 0, so the slider's low end stands next to it.
  if (value === 0) return within(Math.sign(steps) * min);
  const shrinks = steps * value < 0;
  if (shrinks && Math.abs(value) <= min && field.min <= 0) return 0;
  // From 1 the way down is to 0.999.
  const decade = Math.floor(Math.log10(Math.abs(value)) + (shrinks ? -1e-12 : 1e-12));
  return within(value + steps * 10 ** (decade - 2));
}
