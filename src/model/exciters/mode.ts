import { modeShape } from '../../physics/ends.ts';
import type { Exciter } from './exciter.ts';

/** Let go in the shape of one mode, `height` high. */
export const mode: Exciter<{ readonly mode: number }> = {
  words: {
    label: 'One pure mode',
    noun: 'mode',
    button: 'Start',
    handle: '',
    done: 'Started',
    series: 'Theory',
    strength: 'height',
  },
  rows: {
    mode: {
      group: 'start',
      label: 'Mode',
      unit: '',
      min: 1,
      max: 100,
      integer: true,
      slider: { min: 1, max: 16 },
      initial: 3,
      help: 'The number of the pure mode.',
    },
  },
  ignores: ['position', 'softness'],
  strength: 'height',
  start: (_, settings, n) => [n === settings.mode ? settings.height : 0, 0],
  reach: (_, { height }) => Math.abs(height),
  soleMode: (settings) => settings.mode,
  halfWave: (_, settings, __, at) => (settings.height * modeShape(settings, settings.mode, at)) / 2,
  leavesOut: (settings, n) => n !== settings.mode,
};
