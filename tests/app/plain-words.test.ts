import { expect, it } from 'vitest';
import { inPlainWords } from '../../src/app/tabs/measure/plain-words.ts';

const partial = (n, cents, t60, used = true) => ({ n, frequency: 110 * n * 2 ** (cents / 1200), t60, used });
const words = (partials, like?) => inPlainWords({ f0: 110, partials } as never, like);

it('a measurement is put in words by its highest sure partial up to the tenth, beside a preset', () => {
  const partials = [partial(1, 0, 8), partial(9, 7, 2.04), partial(10, 40, 1, false), partial(11, 9, 1)];
  expect(words(partials)).toMatch(/^Your partial 9 is 7.0 cents sharp and lasts 2 s\. Stiff/);
  // Steel A has B = 6.9e-5, and 600 log2(1 + 81 B) is 4.8.
  expect(words(partials, 'steel-a')).toContain('On our Steel A it is 4.8 cents sharp');
  expect(words([partial(2, -1, null)])).toContain('is 1.0 cents flat.');
  expect(words([partial(1, 0, 8)])).toContain('Too few partials');
});
