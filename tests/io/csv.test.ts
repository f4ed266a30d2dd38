import { expect, it } from 'vitest';
import { encodeCsv } from '../../src/io/csv.ts';

it('CSV keeps text as text and numbers as numbers', () => {
  expect(
    encodeCsv(
      ['a, b (µm)', 'c'],
      [
        [-0.1 - 0.2, null],
        ['=1+1', 1e-9],
      ],
    ),
  ).toBe('\uFEFF"a, b (µm)",c\r\n-0.3,\r\n"\'=1+1",1e-9\r\n');
});
