import { expect, it } from 'vitest';
import { formatUncertain } from '../../src/model/format.ts';

it('a value is given to the last decimal of its error', () => {
  expect([
    formatUncertain(131.804, 0.31, 1),
    formatUncertain(21.183, 0.0996, 2),
    formatUncertain(94.6, 17, 1),
  ]).toEqual(['131.8 ± 0.3', '21.18 ± 0.10', '95 ± 17']);
});
