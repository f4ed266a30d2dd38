// Checks of a guitar's intonation against Anderson and Beausoleil, JASA 156, 683 (2024).
import type { DescriptionInput } from '../guitar/description.ts';
import type { Check } from './check.ts';

/** Their nylon set: μ in g/m, EA and EI; the cents at frets 1, 5 and 12 by their formula; their best setbacks in mm. */
const PAPER = [
  ['E2', 1.09, 5.47, 3655, 2.734e-4, [2.03, 3.17, 7.84], [2.46, -0.43]],
  ['A2', 0.89, 3.289, 3278, 1.624e-4, [1.66, 2.45, 5.95], [1.83, -0.36]],
  ['D3', 0.74, 1.92, 3220, 1.09e-4, [1.54, 2.11, 4.98], [1.49, -0.34]],
  ['G3', 1.02, 0.836, 3176, 2.075e-4, [2.02, 3.05, 7.47], [2.33, -0.43]],
  ['B3', 0.82, 0.505, 2532, 1.063e-4, [1.64, 2.34, 5.59], [1.69, -0.36]],
  ['E4', 0.71, 0.374, 3307, 1.046e-4, [1.6, 2.14, 5.02], [1.48, -0.36]],
] as const;

/** A flat neck, with the nut 1 mm over the frets and the saddle 5 mm. */
const THEIR_GUITAR: DescriptionInput = {
  body: 'classical',
  strings: PAPER.map(([pitch, gauge, density, axialStiffness, stiffness], i) => ({
    pitch,
    kind: i < 3 ? 'nylon-wound' : 'nylon',
    gauge: gauge / 1000,
    density: density / 1000,
    axialStiffness,
    stiffness,
    scale: 0.65,
    action: 3e-3,
    nutAction: 1e-3 + 4e-3 * (1 - 2 ** (-1 / 12)),
  })),
};

export const paperCents: Check = {
  name: 'Intonation against the paper',
  method:
    "Largest difference from Anderson and Beausoleil's formula at frets 1, 5 and 12 of their six nylon strings, with no compensation.",
  unit: 'cents',
  measure({ setupReport }) {
    const errors = setupReport({ guitar: THEIR_GUITAR }).strings.flatMap(({ cents }, i) =>
      [1, 5, 12].map((fret, k) => Math.abs(cents[fret - 1] - PAPER[i][5][k])),
    );
    return { measured: Math.max(...errors), expected: 0, tolerance: 0.1 };
  },
};

export const paperSetbacks: Check = {
  name: 'Compensation against the paper',
  method: 'Largest difference from their best setbacks of saddle and nut, for the same strings.',
  unit: 'mm',
  measure({ setupReport }) {
    const errors = setupReport({ guitar: THEIR_GUITAR }).strings.flatMap(({ best }, i) =>
      [best.saddleSetback, best.nutSetback].map((setback, k) => Math.abs(1000 * setback - PAPER[i][6][k])),
    );
    return { measured: Math.max(...errors), expected: 0, tolerance: 0.05 };
  },
};
