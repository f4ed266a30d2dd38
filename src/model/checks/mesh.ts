// Checks on the guitar's mesh. With nothing to measure they read NaN, and so fail.
import { againstString, nutToSaddle } from '../../analysis/mesh/against-string.ts';
import { PRESETS } from '../settings/presets.ts';
import { SETTINGS } from '../settings/table.ts';
import type { Check } from './check.ts';

const { length } = PRESETS['steel-a'].settings;
const TOLERANCE_MM = 0.05;

export const fretPlaces: Check = {
  name: 'Frets on the mesh',
  method:
    "Largest distance of any of the 20 frets, measured on the guitar's vertices, from its equal-tempered place.",
  unit: 'mm',
  measure({ neck }) {
    const whole = neck?.nut && neck.saddle && neck.frets.length === SETTINGS.fret.max;
    const measured = whole ? 1000 * Math.abs(againstString(neck, length).worstError) : NaN;
    return { measured, expected: 0, tolerance: TOLERANCE_MM };
  },
};

export const saddlePlace: Check = {
  name: 'Saddle on the mesh',
  method:
    "Distance from the nut's face to the saddle's crown, measured on the vertices, against the steel string's length.",
  unit: 'mm',
  measure({ neck }) {
    return {
      measured: neck ? 1000 * nutToSaddle(neck) : NaN,
      expected: 1000 * length,
      tolerance: TOLERANCE_MM,
    };
  },
};
