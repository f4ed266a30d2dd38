import { pluckAmplitude, triangle } from '../../physics/pluck.ts';
import type { Exciter } from './exciter.ts';

/** Pulled aside and let go. */
export const pluck: Exciter = {
  words: {
    label: 'Pluck',
    noun: 'pluck',
    button: 'Pluck',
    handle: 'Pluck',
    done: 'Plucked',
    series: 'Pluck series',
    strength: 'height',
  },
  rows: {},
  ignores: [],
  strength: 'height',
  start: (_, settings, n) => [pluckAmplitude(settings, n), 0],
  reach: (_, { height }) => Math.abs(height),
  halfWave: (_, settings, __, at) => (Math.sign(at) * triangle(settings, Math.abs(at))) / 2,
};
