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
