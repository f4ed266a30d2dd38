import { steadyResponse } from '../../physics/resonance/response.ts';
import { modeFrequency } from '../../physics/string.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { soundingPickup } from '../sounding-string.ts';
import type { Check } from './check.ts';

const DRIVEN = resolveSettings({
  excite: 'drive',
  position: 0.07,
  pickup: 'displacement',
  pickupPosition: 0.13,
});

function steadyAmplitudes(
  name: string,
  where: string,
  frequencies: readonly number[],
  tolerance: number,
): Check {
  return {
    name,
    method: `Largest error in the solver's settled amplitude against the formula, ${where} of the steel A string, with the coil at 0.07 and the pickup at 0.13.`,
    unit: '%',
    measure({ measureResponse }) {
      const formula = steadyResponse(DRIVEN, DRIVEN, soundingPickup(DRIVEN));
      const errors = frequencies.map((frequency) => {
        const { re, im } = formula(frequency);
        return Math.abs(measureResponse({ settings: DRIVEN }, frequency).amplitude / Math.hypot(re, im) - 1);
      });
      return { measured: 100 * Math.max(...errors), expected: 0, tolerance };
    },
  };
}

const RESONANCES = Array.from({ length: 10 }, (_, i) => modeFrequency(DRIVEN, i + 1));
const MIDWAY = RESONANCES.slice(1).map((frequency, i) => (frequency + RESONANCES[i]) / 2);

export const onResonance = steadyAmplitudes(
  'Steady amplitude on resonance',
  'on the first ten resonances',
  RESONANCES,
  1,
);
export const betweenResonances = steadyAmplitudes(
  'Steady amplitude between resonances',
  'midway between the first ten resonances',
  MIDWAY,
  2,
);
