import { expect, it } from 'vitest';
import { latestOnly } from '../../src/engine/threads/latest-only.ts';

it('stale work is dropped, never queued, and a failure does not stop what follows', async () => {
  const ran: number[] = [];
  const errors: unknown[] = [];
  const ask = latestOnly(
    async (input: number) => {
      ran.push(input);
      if (input === 1) await Promise.reject(new Error('failed'));
    },
    (error) => errors.push(error),
  );
  [1, 2, 3, 4].forEach(ask);
  await expect.poll(() => ran).toEqual([1, 4]);
  expect(errors).toHaveLength(1);
});
