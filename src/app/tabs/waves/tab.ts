// The Waves tab: a long rope in real time, with a hand on one end.
import { signal } from '@preact/signals-core';
import { mapValues } from '../../../model/schema/schema.ts';
import type { Tab } from '../tab.ts';
import { stopwatch, wavesSections, wavesShortcuts, wavesTransport } from './controls.ts';
import { WavesLab } from './lab.ts';
import { ropeLesson, WAVES_LESSONS } from './lessons.ts';
import { beadPlot, energyPlot, historyPlot } from './plots.ts';
import { wavesReadouts } from './readouts.ts';
import { ropeStage } from './stage.ts';

export const wavesTab: Tab<WavesLab> = {
  id: 'waves',
  first: { plots: ['bead', 'rope', 'energy'], camera: 'front' },
  plots: { bead: beadPlot, rope: historyPlot, energy: energyPlot },
  lessons: mapValues(WAVES_LESSONS, ropeLesson),
  createModel: (viewing) => new WavesLab(viewing),
  parts(lab) {
    const gain = signal(1);
    return {
      stage: ropeStage(lab, gain),
      ...wavesReadouts(lab),
      chooser: stopwatch(lab),
      hint: () => 'Drag the hand up and down, or press “Pulse”.',
      transport: wavesTransport(lab, gain),
      sections: wavesSections(lab),
      shortcuts: wavesShortcuts(lab),
    };
  },
};
