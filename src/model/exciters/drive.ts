import { Coil } from '../../physics/interactions/coil.ts';
import { modePush } from '../../physics/pluck.ts';
import { drivenGain } from '../../physics/resonance/loudness.ts';
import { resonantAmplitude, type Drive } from '../../physics/resonance/response.ts';
import type { Seconds } from '../../physics/units.ts';
import type { Exciter } from './exciter.ts';

/** The picture is scaled for the swing that mode 1 has after this long. */
const DRIVEN_FOR: Seconds = 5;

/** Pushed by a coil with the force F cos Ωt. */
export const drive: Exciter<Drive> = {
  words: {
    label: 'Driven by a coil',
    noun: 'drive',
    button: 'Start',
    handle: 'Coil',
    done: 'Driven',
    series: 'Theory',
    strength: 'force',
  },
  rows: {
    driveFrequency: {
      group: 'drive',
      label: 'Frequency',
      unit: 'Hz',
      min: 0.01,
      max: 10_000,
      notes: true,
      slider: { min: 20, max: 2000, log: true },
      initial: 110,
      help: "Frequency of the coil's force, or of the shaking hand. A change keeps its phase.",
    },
    driveForce: {
      group: 'drive',
      label: 'Force F',
      unit: 'N',
      min: 0,
      max: 100,
      slider: { min: 1e-3, max: 1, log: true },
      initial: 0.05,
      help: "Peak of the coil's force, F cos Ωt.",
    },
  },
  ignores: ['height'],
  strength: 'driveForce',
  interaction: (string, settings) =>
    new Coil(
      string,
      2 * Math.PI * settings.driveFrequency,
      (n) => settings.driveForce * modePush(string.sounding, settings, n),
    ),
  reach: () => 0,
  sustains: true,
  pushes: true,
  gain: drivenGain,
  drive: {
    frequency: ({ driveFrequency }) => driveFrequency,
    swing: (string, settings) => resonantAmplitude(string, settings, 1, DRIVEN_FOR),
  },
};
