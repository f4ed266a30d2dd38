import { Hand } from '../../physics/interactions/hand.ts';
import type { Seconds } from '../../physics/units.ts';
import { waveGain } from '../../physics/waves/loudness.ts';
import { pulseShape } from '../../physics/waves/rope.ts';
import type { Exciter } from './exciter.ts';

/** A hand takes the near end up and down again, once: height · sin²(πt / pulseWidth). */
export const pulse: Exciter<{ readonly pulseWidth: Seconds }> = {
  words: {
    label: 'One pulse from a hand',
    noun: 'pulse',
    button: 'Pulse',
    handle: 'Hand',
    done: 'Sent',
    series: 'Theory',
    strength: 'height',
  },
  rows: {
    pulseWidth: {
      group: 'start',
      label: 'Pulse width',
      unit: 's',
      min: 1e-4,
      max: 10,
      initial: 0.15,
      help: 'How long the hand takes over one pulse.',
    },
  },
  ignores: ['position', 'softness'],
  strength: 'height',
  movesEnd: true,
  interaction: (_, { height, pulseWidth }) =>
    new Hand({
      name: 'pulse',
      rate: 1 / pulseWidth,
      until: 1,
      heightAt: (phase) => height * pulseShape(phase),
    }),
  reach: (_, { height }) => Math.abs(height),
  gain: (rope, { height, pulseWidth }, { kind }) => waveGain(rope, kind, height, Math.PI / pulseWidth),
};
