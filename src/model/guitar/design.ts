import { designBuild, type GuitarBuild, type GuitarDesign } from '../../physics/guitar/design.ts';
import { oversamplingFor } from '../../physics/resampler.ts';
import { modeFrequency } from '../../physics/string.ts';
import type { Hertz } from '../../physics/units.ts';
import { lastFret } from '../settings/table.ts';
import { checkFretRatios, soundingRatio, type FretRatios } from '../sounding-string.ts';

/** Stepped more slowly than this, the upper partials would be out of tune. */
const STEP_RATE: Hertz = 30_000;
/** The highest note needs this many steps in a period, or its grid would be narrower than the stencil. */
const STEPS_PER_PERIOD = 16;

/** The stencils for every fret. This is the slow part of making a guitar, and its result can be posted to a worklet. */
export function designGuitar(build: GuitarBuild, sampleRate: Hertz, frets?: FretRatios): GuitarDesign {
  checkFretRatios(frets);
  const ratios = Array.from({ length: lastFret(frets) + 1 }, (_, fret) => soundingRatio({ fret }, frets));
  const highest = Math.max(...build.wires.map((wire) => modeFrequency(wire, 1 / Math.min(...ratios))));
  const oversampling = oversamplingFor(Math.max(STEP_RATE, STEPS_PER_PERIOD * highest), sampleRate);
  return designBuild(build, ratios, 1 / (sampleRate * oversampling));
}
