// The Pluck tab: one string, set moving once and left to ring.
import { DEFAULT_PRESET } from '../../model/settings/presets.ts';
import { PLUCK_LESSONS } from '../lessons/pluck-lessons.ts';
import { displaySection, guitarSection, playbackSection } from '../panel/common-sections.ts';
import { optionControl, presetControl, settingControls, type Section } from '../panel/controls.ts';
import { energyPlot } from '../plots/energy.ts';
import { fretsPlot } from '../plots/frets.ts';
import { modesPlot } from '../plots/modes.ts';
import { decayPlot, partialsPlot } from '../plots/partials.ts';
import { spectrogramPlot, spectrumPlot } from '../plots/spectrum.ts';
import { waveformPlot } from '../plots/waveform.ts';
import { toggleKept } from '../state/actions.ts';
import { freshState, type Lab } from '../state/lab.ts';
import { display } from '../state/preferences.ts';
import { pluckShortcuts } from './pluck-keys.ts';
import type { Tab } from './tab.ts';

export const pluckTab: Tab = {
  id: 'pluck',
  preset: DEFAULT_PRESET,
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
  shortcuts: pluckShortcuts,
  sections: (lab) => [
    {
      controls: [
        presetControl(lab),
        {
          label: 'Back to preset',
          run: () => lab.restore(freshState(lab.preset.peek(), pluckTab.firstPlots)),
        },
        { label: 'Keep for comparison', run: () => toggleKept(lab), shown: () => !lab.kept.value },
        {
          label: 'Forget the comparison',
          run: () => toggleKept(lab),
          shown: () => lab.kept.value !== undefined,
        },
      ],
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
  ],
};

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

function layersSection({ options, guitarString }: Lab): Section {
  const { pluckPoint, pickupPoint, restLine, envelope, ruler, fretNumbers, fretErrors, snap } = options;
  return {
    title: 'Layers',
    controls: [
      ...[pluckPoint, pickupPoint, restLine, envelope, ruler].map((option) => optionControl(option)),
      ...[fretNumbers, fretErrors].map((option) =>
        optionControl(option, { shown: () => guitarString.value !== undefined }),
      ),
      optionControl(snap),
    ],
  };
}
