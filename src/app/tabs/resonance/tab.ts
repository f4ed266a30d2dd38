// The Resonance tab: Melde's string, pushed by a coil.
import type { Settings } from '../../../model/settings/table.ts';
import { displaySection, layersSection, playbackSection } from '../../panel/common-sections.ts';
import {
  keepControls,
  optionControl,
  presetControls,
  toMillihertz,
  settingControl,
  settingControls,
  type Section,
} from '../../panel/controls.ts';
import { keepButton, listeningGroup, watchingGroup } from '../../stage/transport.ts';
import type { Lab } from '../../state/lab.ts';
import { STRING_PRESETS } from '../pluck/tab.ts';
import { sharedShortcuts } from '../shared-keys.ts';
import type { Tab } from '../tab.ts';
import { RESONANCE_LESSONS } from './lessons.ts';
import { createNotebookPage, notebookTable, showsDensity, storageWarning } from './notebook-page.ts';
import { notebookPlot } from './notebook-plot.ts';
import { buildUpPlot, phasePlot, resonancePlot } from './plots.ts';
import { resonanceReadouts } from './readouts.ts';
import { recordRow } from './record-row.ts';
import { measuringGroup, watchChooser } from './transport.ts';
import { tuningGroup, tuningShortcuts } from './tuning.ts';

/** Near an end no low mode has a node, so the coil can drive them all and the pickup sees them all. */
const BENCH: Partial<Settings> = {
  excite: 'drive',
  position: 0.07,
  pickup: 'displacement',
  pickupPosition: 0.13,
};

export const resonanceTab: Tab = {
  id: 'resonance',
  preset: 'sonometer',
  presets: ['sonometer', ...STRING_PRESETS],
  bridges: ['rigid'],
  starts: ['drive'],
  fileTag: () => 'driven',
  adapt: (settings) => (settings.excite === 'drive' ? settings : { ...settings, ...BENCH }),
  plots: { resonance: resonancePlot, phase: phasePlot, buildup: buildUpPlot, notebook: notebookPlot },
  firstPlots: ['resonance', 'buildup', 'notebook'],
  lessons: RESONANCE_LESSONS,
  parts: (lab, gain) => ({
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
    pages: { Notebook: createNotebookPage(lab) },
  }),
};

function sections(lab: Lab): Section[] {
  const { strobe, strobeRate } = lab.options;
  return [
    { controls: [...presetControls(lab), ...keepControls(lab)] },
    {
      title: 'Coil',
      open: true,
      controls: [
        ...settingControls(lab, 'Drive'),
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
      ],
    },
    {
      title: 'More about the string',
      controls: (['stiffness', 'friction', 'pitch', 'fret', 'material', 'diameter', 'softness'] as const).map(
        (key) => settingControl(lab, key),
      ),
    },
    { title: 'Pickup', controls: settingControls(lab, 'Pickup') },
    layersSection(lab),
    playbackSection(lab),
    displaySection(lab),
    { title: 'Solver', controls: settingControls(lab, 'Solver') },
  ];
}
