// The Pluck tab: one string, set moving once and left to ring.
import { mapValues } from '../../../model/schema/schema.ts';
import { GUITAR_STRINGS } from '../../../model/settings/presets.ts';
import { lastFret } from '../../../model/settings/table.ts';
import { clamp } from '../../../views/scale.ts';
import { chooseMeshFiles } from '../../mesh/files.ts';
import { fretsPlot } from '../../mesh/fret-plot.ts';
import { openFretReport, reportOpenedMesh } from '../../mesh/fret-report.ts';
import { openedMesh } from '../../mesh/state.ts';
import { optionControl, type Section } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import type { Shortcut } from '../../shell/keyboard.ts';
import { withOrbitHint } from '../../stage/readouts.ts';
import { display } from '../../state/preferences.ts';
import { pluckAndHear } from '../../string/actions.ts';
import { presetControls, settingControls } from '../../string/controls.ts';
import { pluckingShortcuts, sign } from '../../string/keys.ts';
import { stringLesson } from '../../string/lessons.ts';
import { pluckReadouts, stringChooser } from '../../string/readouts.ts';
import { layersSection, playbackSection } from '../../string/sections.ts';
import { stringParts } from '../../string/stage.ts';
import { keepButton, listeningGroup, startingGroup, watchingGroup } from '../../string/transport.ts';
import type { Tab } from '../tab.ts';
import { curvesOf } from './curves.ts';
import { PluckLab } from './lab.ts';
import { PLUCK_LESSONS } from './lessons.ts';
import { energyPlot } from './plots/energy.ts';
import { modesPlot } from './plots/modes.ts';
import { decayPlot, partialsPlot } from './plots/partials.ts';
import { spectrogramPlot, spectrumPlot } from './plots/spectrum.ts';
import { waveformPlot } from './plots/waveform.ts';
import { shapeButtons, shapeSection } from './shapes.ts';

export const pluckTab: Tab<PluckLab> = {
  id: 'pluck',
  first: { plots: ['modes', 'waveform', 'partials'], camera: 'whole' },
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
  lessons: mapValues(PLUCK_LESSONS, stringLesson),
  createModel: (viewing) => new PluckLab(viewing),
  parts: (lab, gain) => ({
    ...stringParts(lab, { overlay: (snapshot) => curvesOf(lab, snapshot) }),
    chooser: stringChooser(lab),
    onMeshOpened: () => reportOpenedMesh(lab),
    ...pluckReadouts(lab),
    hint: () => withOrbitHint('Pull the orange string aside and let go, or press “Hear it”.'),
    transport: [
      startingGroup(lab, ...shapeButtons(lab)),
      listeningGroup(lab, keepButton(lab)),
      watchingGroup(lab, gain),
    ],
    sections: sections(lab),
    shortcuts: [...pluckingShortcuts(lab), ...guitarShortcuts(lab)],
  }),
};

function sections(lab: PluckLab): Section[] {
  return [
    {
      controls: presetControls(lab),
    },
    { title: 'String', open: true, controls: settingControls(lab, 'string') },
    {
      title: 'Length, tension, material, end',
      controls: [...settingControls(lab, 'build'), ...settingControls(lab, 'end')],
    },
    { title: 'Pluck', open: true, controls: settingControls(lab, 'start') },
    shapeSection(lab),
    { title: 'Pickup', controls: settingControls(lab, 'pickup') },
    modesSection(lab),
    layersSection(lab),
    playbackSection(lab),
    displaySection(lab.viewing),
    guitarSection(lab),
    { title: 'Solver', controls: settingControls(lab, 'solver') },
  ];
}

function modesSection({ options }: PluckLab): Section {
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

function guitarSection(lab: PluckLab): Section {
  return {
    title: 'Guitar',
    controls: [
      {
        id: 'fret-report',
        label: 'Fret report…',
        run: () => openFretReport(lab),
        shown: () => (lab.guitarString.value ?? openedMesh.value) !== undefined,
      },
      { id: 'open-guitar', label: 'Open a guitar…', run: chooseMeshFiles },
      {
        id: 'close-guitar',
        label: 'Back to our guitar',
        run: () => (openedMesh.value = undefined),
        shown: () => openedMesh.value !== undefined,
      },
    ],
  };
}

function guitarShortcuts(lab: PluckLab): Shortcut[] {
  const nextString = (index: number): void => {
    const present = lab.guitarString.peek();
    const next = present && GUITAR_STRINGS[GUITAR_STRINGS.indexOf(present) + sign(index)];
    if (next) lab.chooseString(next);
  };
  const nextFret = (index: number): void => {
    if (lab.guitarString.peek())
      pluckAndHear(lab, {
        fret: clamp(lab.settings.peek().fret + sign(index), 0, lastFret(lab.neck.peek())),
      });
  };
  return [
    {
      keys: ['Shift+ArrowUp', 'Shift+ArrowDown'],
      shown: 'Shift ↑  ↓',
      does: 'Choose the next string',
      run: nextString,
    },
    { keys: ['-', '+', '='], shown: '−  +', does: 'A fret lower or higher', run: nextFret },
  ];
}
