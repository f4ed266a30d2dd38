// The Resonance tab: Melde's string, pushed by a coil.
import { mapValues } from '../../../model/schema/schema.ts';
import { optionControl, type Section } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import { presetControls, settingControl, settingControls, toMillihertz } from '../../string/controls.ts';
import { sharedShortcuts } from '../../string/keys.ts';
import { stringLesson } from '../../string/lessons.ts';
import { stringChooser } from '../../string/readouts.ts';
import { layersSection, playbackSection } from '../../string/sections.ts';
import { stringParts } from '../../string/stage.ts';
import { keepButton, listeningGroup, watchingGroup } from '../../string/transport.ts';
import type { Tab } from '../tab.ts';
import { ResonanceLab } from './lab.ts';
import { RESONANCE_LESSONS } from './lessons.ts';
import { createNotebookPage, notebookTable, showsDensity, storageWarning } from './notebook-page.ts';
import { notebookPlot } from './notebook-plot.ts';
import { buildUpPlot, phasePlot, resonancePlot } from './plots.ts';
import { resonanceReadouts } from './readouts.ts';
import { recordRow } from './record-row.ts';
import { measuringGroup, watchChooser } from './transport.ts';
import { tuningGroup, tuningShortcuts } from './tuning.ts';

export const resonanceTab: Tab<ResonanceLab> = {
  id: 'resonance',
  first: { plots: ['resonance', 'buildup', 'notebook'], camera: 'whole' },
  plots: { resonance: resonancePlot, phase: phasePlot, buildup: buildUpPlot, notebook: notebookPlot },
  lessons: mapValues(RESONANCE_LESSONS, stringLesson),
  createModel: (viewing) => new ResonanceLab(viewing),
  parts: (lab, gain) => ({
    ...stringParts(lab, {
      flashRate: () => (lab.options.strobe.value ? lab.options.strobeRate.value : undefined),
    }),
    chooser: stringChooser(lab),
    fileTag: () => 'driven',
    ...resonanceReadouts(lab),
    hint: () => 'Turn the frequency until the string swings in loops.',
    transport: [
      tuningGroup(lab),
      watchChooser(lab),
      listeningGroup(lab, keepButton(lab)),
      measuringGroup(lab),
      watchingGroup(lab, gain),
      storageWarning(lab),
    ],
    sections: sections(lab),
    shortcuts: [
      ...tuningShortcuts(lab),
      { keys: ['a'], shown: 'A', does: 'Add a row to the notebook', run: () => recordRow(lab) },
      ...sharedShortcuts(lab, 'coil'),
    ],
    tables: [notebookTable(lab)],
    pages: [{ id: 'notebook', label: 'Notebook', content: createNotebookPage(lab) }],
  }),
};

function sections(lab: ResonanceLab): Section[] {
  const { strobe, strobeRate } = lab.options;
  return [
    { controls: presetControls(lab) },
    {
      title: 'Coil',
      open: true,
      controls: [
        ...settingControls(lab, 'drive'),
        settingControl(lab, 'position'),
        optionControl(strobeRate, { shown: () => strobe.value, format: toMillihertz }),
      ],
    },
    {
      title: 'String',
      open: true,
      controls: [
        ...(['mass', 'tension', 'length'] as const).map((key) => settingControl(lab, key)),
        { ...settingControl(lab, 'density'), shown: () => showsDensity(lab) },
        settingControl(lab, 'damping'),
        settingControl(lab, 'farEnd'),
      ],
    },
    {
      title: 'More about the string',
      controls: (['stiffness', 'friction', 'pitch', 'fret', 'material', 'diameter', 'softness'] as const).map(
        (key) => settingControl(lab, key),
      ),
    },
    { title: 'Pickup', controls: settingControls(lab, 'pickup') },
    layersSection(lab),
    playbackSection(lab),
    displaySection(lab.viewing),
    { title: 'Solver', controls: settingControls(lab, 'solver') },
  ];
}
