import { modePush } from '../../physics/pluck.ts';
import { waveSpeed } from '../../physics/string.ts';
import type { Exciter } from './exciter.ts';

/** Hit while at rest, by an ideal impulse. */
export const strike: Exciter<{ /** In N·s. */ readonly impulse: number }> = {
  words: {
    label: 'Hammer strike',
    noun: 'strike',
    button: 'Strike',
    handle: 'Strike',
    done: 'Struck',
    series: 'Strike series',
    strength: 'impulse',
  },
  rows: {
    impulse: {
      group: 'start',
      label: 'Impulse J',
      unit: 'N·s',
      min: 0,
      max: 1,
      slider: { min: 1e-4, max: 0.1, log: true },
      initial: 0.004,
      help: 'The momentum that a strike gives the string.',
    },
  },
  ignores: ['height'],
  strength: 'impulse',
  pushes: true,
  start: (string, settings, n) => [0, settings.impulse * modePush(string, settings, n)],
  reach: (string, { impulse }) => impulse / (2 * string.density * waveSpeed(string)),
  // The integral of the blow: two steps, which cancel until they part. A free end mirrors the blow the same way up.
  halfWave: (string, settings, direction, at) =>
    direction *
    strike.reach(string, settings) *
    (Math.abs(at) < settings.position ? 0.5 : Math.abs(at) < 2 - settings.position ? -0.5 : -1.5),
};
