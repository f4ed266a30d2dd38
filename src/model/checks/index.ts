import type { FretReport } from '../../analysis/mesh/types.ts';
import { realSubject, runCheck, type Check, type CheckResult } from './check.ts';
import {
  bodyPeaks,
  detunedSympathy,
  guitarEnergy,
  pitchGlide,
  tunedSympathy,
  twoDecayRates,
} from './guitar.ts';
import { fretPlaces, saddlePlace } from './mesh.ts';
import { againstHalfWaves, againstModalSum, losslessEnergy, modeDecay, period } from './motion.ts';
import { betweenResonances, onResonance } from './resonance.ts';
import { paperCents, paperSetbacks } from './setup.ts';
import { contactEnergy, slowFlowAgainstGalerkin } from './sitar.ts';
import { bridgeForceShares, missingHarmonic, stretchedPartial } from './spectrum.ts';
import { energyFormula, energyOfModes, projection } from './triangle.ts';
import { endEcho, freeEndPartials, knotEnergy, knotSizes, pulseSpeed } from './waves.ts';

/** The one list that the page, the command line and the tests run. */
export const CHECKS: Readonly<Record<string, Check>> = {
  period,
  losslessEnergy,
  projection,
  fretPlaces,
  saddlePlace,
  againstModalSum,
  energyFormula,
  energyOfModes,
  missingHarmonic3: missingHarmonic(3),
  missingHarmonic5: missingHarmonic(5),
  stretchedPartial6: stretchedPartial(6),
  stretchedPartial10: stretchedPartial(10),
  modeDecay,
  againstHalfWaves,
  bridgeForceShares,
  pulseSpeed,
  fixedEcho: endEcho('fixed'),
  freeEcho: endEcho('free'),
  absorbedEcho: endEcho('absorbing'),
  knotSizes,
  knotEnergy,
  freeEndPartials,
  onResonance,
  betweenResonances,
  slowFlowAgainstGalerkin,
  contactEnergy,
  bodyPeaks,
  tunedSympathy,
  detunedSympathy,
  twoDecayRates,
  pitchGlide,
  guitarEnergy,
  paperCents,
  paperSetbacks,
};

/**
 * Runs every check on the model, with the frets measured on its guitar.
 * @example
 * runChecks(await measureOwnGuitar()).every(({ passed }) => passed); // true
 */
export function runChecks(neck: FretReport): CheckResult[] {
  return Object.values(CHECKS).map((check) => runCheck(check, realSubject(neck)));
}
