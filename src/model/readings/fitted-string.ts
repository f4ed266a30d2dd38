import type { NoteMeasurement } from '../../analysis/measure/types.ts';
import { stiffnessForInharmonicity, tensionForPitch, type StiffString } from '../../physics/string.ts';
import type { Newtons } from '../../physics/units.ts';

/**
 * The tension and the EI that give a string of this length and density the measured f0 and B.
 * @example
 * fittedString({ f0: 110, inharmonicity: 7e-5 }, { length: 0.648, density: 0.0066 }).tension; // 134.1
 */
export function fittedString(
  { f0, inharmonicity }: Pick<NoteMeasurement, 'f0' | 'inharmonicity'>,
  { length, density }: Pick<StiffString, 'length' | 'density'>,
): { tension: Newtons; stiffness: number | null } {
  return {
    // f0 is the pitch that the string would have without its stiffness.
    tension: tensionForPitch({ length, density, stiffness: 0 }, f0),
    stiffness:
      inharmonicity === null
        ? null
        : stiffnessForInharmonicity({ length, density }, f0 * Math.sqrt(1 + inharmonicity), inharmonicity),
  };
}
