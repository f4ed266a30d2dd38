import { expect, it } from 'vitest';
import { notebookFigure } from '../../src/app/tabs/resonance/notebook-plot.ts';

it('a fit against one quantity says if another was not held', () => {
  const row = (loops, tension) => ({
    loops,
    tension,
    length: 0.6,
    density: 1e-3,
    frequency: loops * Math.sqrt(tension),
    amplitude: 1,
  });
  const notes = (rows, against) => notebookFigure(rows, against).notes?.map(({ text }) => text);
  expect(notes([row(1, 10), row(2, 20)], 'loops')).toEqual(['The rows differ in tension too']);
  expect(notes([row(1, 10), row(2, 20)], 'tension')).toEqual([]);
});
