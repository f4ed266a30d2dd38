import { Hand } from '../../physics/interactions/hand.ts';
import type { Hertz } from '../../physics/units.ts';
import { buildUpFactor, waveGain } from '../../physics/waves/loudness.ts';
import { drive } from './drive.ts';
import type { Exciter } from './exciter.ts';
import { pulse } from './pulse.ts';

/** A hand shakes the near end: height · sin 2πft. */
export const shake: Exciter<{ readonly driveFrequency: Hertz }> = {
  words: { ...pulse.words, label: 'Shaken by a hand', noun: 'shake', button: 'Shake', done: 'Shaken' },
  rows: { driveFrequency: drive.rows.driveFrequency },
  ignores: pulse.ignores,
  strength: 'height',
  movesEnd: true,
  sustains: true,
  interaction: (_, { height, driveFrequency }) =>
    new Hand({
      name: 'shake',
      rate: 2 * Math.PI * driveFrequency,
      until: Infinity,
      heightAt: (phase) => height * Math.sin(phase),
    }),
  reach: (_, { height }) => Math.abs(height),
  gain: (rope, { height, driveFrequency }, { kind }, duration) =>
    waveGain(
      rope,
      kind,
      height * buildUpFactor(rope, driveFrequency, duration),
      2 * Math.PI * driveFrequency,
    ),
  drive: {
    frequency: ({ driveFrequency }) => driveFrequency,
    swing: (_, { height }) => 2 * Math.abs(height),
  },
};
