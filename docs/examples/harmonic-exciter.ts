// To have it, put it in src/model/exciters and add `harmonic` to EXCITERS there. Nothing else changes.
import type { Exciter } from '../../src/model/exciters/exciter.ts';
import { Dashpot } from '../../src/physics/interactions/dashpot.ts';
import { pluckAmplitude } from '../../src/physics/pluck.ts';
import { Footprint } from '../../src/physics/solver/points.ts';

/** A pluck with a finger lying lightly on the string, which leaves only the modes that have a node under it. */
export const harmonic: Exciter<{ readonly harmonic: number }> = {
  words: {
    label: 'Natural harmonic',
    noun: 'harmonic',
    button: 'Pluck',
    handle: 'Pluck',
    done: 'Plucked',
    series: 'Pluck series',
    strength: 'height',
  },
  rows: {
    harmonic: {
      group: 'start',
      label: 'Harmonic',
      unit: '',
      min: 2,
      max: 6,
      integer: true,
      initial: 2,
      help: 'The finger lies on the first node of this mode.',
    },
  },
  ignores: [],
  strength: 'height',
  start: (_, settings, n) => [pluckAmplitude(settings, n), 0],
  reach: (_, { height }) => Math.abs(height),
  // A dashpot has no `leap`, so pictures and plots step this string.
  interaction({ basis, sounding }, settings) {
    const shapes = new Float64Array(basis.count).map(
      (_, i) => (2 / basis.intervals) * Math.sin(((i + 1) * Math.PI) / settings.harmonic),
    );
    return new Dashpot(new Footprint(basis.toPoints(shapes)), Math.sqrt(sounding.tension * sounding.density));
  },
};
