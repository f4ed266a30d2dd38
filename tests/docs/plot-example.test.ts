import { expect, it } from 'vitest';
import { periodsPlot } from '../../docs/examples/periods-plot.ts';
import { Viewing } from '../../src/app/state/viewing.ts';
import { PluckLab } from '../../src/app/tabs/pluck/lab.ts';
import { figureTable } from '../../src/views/plots/figure-table.ts';

it("the manual's example of a plot follows the string", () => {
  const lab = new PluckLab(new Viewing({ plots: [], camera: 'whole' }));
  const plot = periodsPlot.create(lab);
  lab.change({ pitch: 200 });
  const { header, rows } = figureTable(plot.figures()[0]);
  expect(header).toEqual(['Mode n', 'Theory: Period (ms)']);
  expect(rows[0]).toEqual([1, expect.closeTo(5, 6)]);
});
