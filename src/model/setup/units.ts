// A technician's units, the same on the page and in the terminal.
import { GRAVITY, INCH, POUND, type Metres, type Newtons } from '../../physics/units.ts';
import { formatNumber } from '../format.ts';
import type { ChoiceField } from '../schema/field.ts';

export const UNITS = {
  metric: { length: 'mm', metres: 1e-3, decimals: 2, force: 'N', newtons: 1 },
  imperial: { length: 'in', metres: INCH, decimals: 3, force: 'lb', newtons: POUND * GRAVITY },
};

export type UnitsName = keyof typeof UNITS;
export type Units = (typeof UNITS)[UnitsName];

export const UNITS_FIELD = {
  label: 'Units',
  choices: { metric: 'mm and newtons', imperial: 'Inches and pounds' },
  initial: 'metric',
  help: 'The units in which lengths and tensions are shown.',
} satisfies ChoiceField<UnitsName>;

/** Without its unit. */
export function lengthFigure(length: Metres, { metres, decimals }: Units): string {
  return (Number((length / metres).toFixed(decimals)) || 0).toFixed(decimals);
}

export function formatLength(length: Metres, units: Units): string {
  return `${lengthFigure(length, units)} ${units.length}`;
}

export function forceFigure(force: Newtons, { newtons }: Units): string {
  return (force / newtons).toFixed(1);
}

/** As string makers write it, in inches in either system: .046, or .0095. */
export function gaugeFigure(gauge: Metres): string {
  return (gauge / INCH).toFixed(4).replace(/^0/, '').replace(/0$/, '');
}

export function formatScale(scale: Metres, { metres, length }: Units): string {
  return `${formatNumber(scale / metres, 5)} ${length}`;
}
