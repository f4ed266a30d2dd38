// To show it, put it in src/app/plots and add `periods: periodsPlot` to a tab's `plots`.
import { modeAxis, modeNumbers, type PlotKind } from '../../src/app/plots/plot.ts';
import { PluckLab } from '../../src/app/tabs/pluck/lab.ts';
import { modeFrequency } from '../../src/physics/string.ts';

export const periodsPlot: PlotKind<PluckLab> = {
  title: 'Periods',
  create: ({ string, options: { modeCount } }) => ({
    controls: [modeCount],
    figures() {
      const x = modeNumbers(modeCount.value);
      const y = x.map((n) => 1000 / modeFrequency(string.value, n));
      return [
        {
          name: 'periods',
          x: modeAxis('Mode n', x.length),
          y: { label: 'Period', unit: 'ms', min: 0, max: 1.1 * y[0] },
          series: [{ label: 'Theory', ink: 'theory', mark: 'dots', x, y }],
        },
      ];
    },
  }),
};
