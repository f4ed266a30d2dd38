import { designBuild, type GuitarBuild, type GuitarDesign } from '../../physics/guitar/design.ts';
import type { Hertz } from '../../physics/units.ts';
import { lastFret } from '../settings/table.ts';
import { checkFretRatios, soundingRatio, type FretRatios } from '../sounding-string.ts';

/** Stepped more slowly than this, the upper partials would be out of tune. */
const SLOWEST_STEPPING: Hertz = 44_100;

/** The stencils for every fret. This is the slow part of making a guitar, and its result can be posted to a worklet. */
export function designGuitar(build: GuitarBuild, sampleRate: Hertz, frets?: FretRatios): GuitarDesign {
  checkFretRatios(frets);
  const ratios = Array.from({ length: lastFret(frets) + 1 }, (_, fret) => soundingRatio({ fret }, frets));
  return designBuild(build, ratios, 1 / steppingRate(sampleRate));
}

/** The slowest that is in tune among the sample rate's multiples and its whole fractions. */
function steppingRate(sampleRate: Hertz): Hertz {
  return sampleRate < SLOWEST_STEPPING
    ? sampleRate * Math.ceil(SLOWEST_STEPPING / sampleRate)
    : sampleRate / Math.floor(sampleRate / SLOWEST_STEPPING);
}
