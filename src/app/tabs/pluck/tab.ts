// The Pluck tab: one string, set moving once and left to ring.
import { DEFAULT_PRESET, PRESET_NAMES, PRESETS } from '../../../model/settings/presets.ts';
import {
  displaySection,
  guitarSection,
  layersSection,
  playbackSection,
} from '../../panel/common-sections.ts';
import {
  keepControls,
  optionControl,
  presetControls,
  settingControls,
  type Section,
} from '../../panel/controls.ts';
import { energyPlot } from '../../plots/energy.ts';
import { fretsPlot } from '../../plots/frets.ts';
import { modesPlot } from '../../plots/modes.ts';
import { decayPlot, partialsPlot } from '../../plots/partials.ts';
import { spectrogramPlot, spectrumPlot } from '../../plots/spectrum.ts';
import { waveformPlot } from '../../plots/waveform.ts';
import { withOrbitHint } from '../../stage/readouts.ts';
import { keepButton, listeningGroup, watchingGroup } from '../../stage/transport.ts';
import type { Lab } from '../../state/lab.ts';
import { display } from '../../state/preferences.ts';
import type { Tab } from '../tab.ts';
import { guitarShortcuts, pluckingShortcuts } from './keys.ts';
import { PLUCK_LESSONS } from './lessons.ts';
import { pluckReadouts } from './readouts.ts';
import { startingGroup } from './transport.ts';

/** Those that are left to ring on a rigid bridge. */
const PLAIN_PRESETS = PRESET_NAMES.filter(
  (name) => PRESETS[name].settings.excite !== 'drive' && PRESETS[name].settings.bridge === 'rigid',
);

/** Of those, the ones that are a string of their own, and not a way of starting one. */
export const STRING_PRESETS = PLAIN_PRESETS.filter((name) => name !== 'node-pluck' && name !== 'pure-mode');

export const pluckTab: Tab = {
  id: 'pluck',
  preset: DEFAULT_PRESET,
  presets: PLAIN_PRESETS,
  bridges: ['rigid'],
  starts: ['pluck', 'strike', 'mode'],
  plots: {
    modes: modesPlot,
    waveform: waveformPlot,
    partials: partialsPlot,
    energy: energyPlot,
    spectrum: spectrumPlot,
    decay: decayPlot,
    spectrogram: spectrogramPlot,
    frets: fretsPlot,
  },
  firstPlots: ['modes', 'waveform', 'partials'],
  lessons: PLUCK_LESSONS,
  parts: (lab, gain) => ({
    ...pluckReadouts(lab),
    hint: () => withOrbitHint('Pull the orange string aside and let go, or press “Hear it”.'),
    transport: [startingGroup(lab), listeningGroup(lab, keepButton(lab)), watchingGroup(lab, gain)],
    sections: sections(lab),
    shortcuts: [...pluckingShortcuts(lab), ...guitarShortcuts(lab)],
  }),
};

function sections(lab: Lab): Section[] {
  return [
    {
      controls: [...presetControls(lab), ...keepControls(lab)],
    },
    { title: 'String', open: true, controls: settingControls(lab, 'String') },
    { title: 'Length, tension and material', controls: settingControls(lab, 'Build') },
    { title: 'Pluck', open: true, controls: settingControls(lab, 'Pluck') },
    { title: 'Pickup', controls: settingControls(lab, 'Pickup') },
    modesSection(lab),
    layersSection(lab),
    playbackSection(lab),
    displaySection(lab),
    guitarSection(lab),
    { title: 'Solver', controls: settingControls(lab, 'Solver') },
  ];
}

function modesSection({ options }: Lab): Section {
  const withTheory = (): boolean => !display.hideTheory.value;
  return {
    title: 'Modes and waves',
    controls: [
      optionControl(options.strongestModes),
      optionControl(options.chosenMode),
      optionControl(options.nodes, { shown: () => options.chosenMode.value > 0 }),
      optionControl(options.halfWaves, { shown: withTheory }),
      optionControl(options.modalSum, { shown: withTheory }),
      optionControl(options.sumModes, { shown: () => withTheory() && options.modalSum.value }),
      optionControl(options.startShape),
    ],
  };
}
