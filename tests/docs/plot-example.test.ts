import { expect, it } from 'vitest';
import { periodsPlot } from '../../docs/examples/periods-plot.ts';
import { freshState, Lab } from '../../src/app/state/lab.ts';
import { figureTable } from '../../src/views/plots/figure-table.ts';
import { pluckRules } from '../support/lessons.ts';

it("the manual's example of a plot follows the string", () => {
  const lab = new Lab(pluckRules, freshState(pluckRules, 'steel-a'));
  const plot = periodsPlot.create(lab);
  lab.change({ pitch: 200 });
  const { header, rows } = figureTable(plot.figures()[0]);
  expect(header).toEqual(['Mode n', 'Theory: Period (ms)']);
  expect(rows[0]).toEqual([1, expect.closeTo(5, 6)]);
});
