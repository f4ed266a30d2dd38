// The Measure tab: fit the model to a recorded note. The string on the stage is the fitted one.
import { computed, effect, untracked } from '@preact/signals-core';
import { EXPECTED_NOTE_FIELD, TIME_FIELD } from '../../../model/readings/measure-fields.ts';
import { readNumberField, type NumberField } from '../../../model/settings/field.ts';
import { PRESETS, type PresetName } from '../../../model/settings/presets.ts';
import { PRESET_FIELD } from '../../../model/settings/resolve.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import { displaySection, playbackSection } from '../../panel/common-sections.ts';
import type { Control, ValueControl } from '../../panel/controls.ts';
import { togglePause } from '../../state/actions.ts';
import { freshState, type Lab } from '../../state/lab.ts';
import { attempt } from '../../state/notice.ts';
import { STRING_PRESETS } from '../pluck/tab.ts';
import type { Tab } from '../tab.ts';
import { fitted } from './fitted-settings.ts';
import { inPlainWords } from './plain-words.ts';
import { measuredDecayPlot, measuredSpectrumPlot, recordingPlot, stretchPlot } from './plots.ts';
import { measureReadouts } from './readouts.ts';
import { createResultsPage, partialsTable } from './results.ts';
import { build, choices, choose, fileTag, measurement, recording, take, type Build } from './state.ts';
import { compare, measureTransport, openFirst } from './transport.ts';

/** The preset whose length and density those given are, if any. */
const knownPreset = computed(() =>
  STRING_PRESETS.find(
    (name) =>
      PRESETS[name].settings.length === build.value.length &&
      PRESETS[name].settings.density === build.value.density,
  ),
);

export const measureTab: Tab = {
  id: 'measure',
  preset: 'steel-a',
  presets: STRING_PRESETS,
  starts: ['pluck'],
  bridges: ['rigid'],
  plots: { spectrum: measuredSpectrumPlot, stretch: stretchPlot, decay: measuredDecayPlot },
  firstPlots: ['spectrum', 'stretch', 'decay'],
  lessons: {},
  // The sound and the stage are the model's, not the recording's.
  fileTag: () => (fitted.peek().settings ? `fitted-to-${fileTag()}` : 'not-fitted'),
  parts(lab) {
    showFittedString(lab);
    return {
      ...measureReadouts(),
      fixedString: true,
      hint: () =>
        measurement.value
          ? inPlainWords(measurement.value, knownPreset.value)
          : 'Record or open one plucked note. Nothing leaves your machine.',
      tables: [partialsTable],
      inset: recordingPlot,
      transport: measureTransport(lab),
      sections: [
        { title: 'The string, if you know it', open: true, controls: stringControls() },
        { title: 'The part analysed', open: true, controls: stretchControls() },
        playbackSection(lab),
        displaySection(lab),
      ],
      shortcuts: [
        { keys: [' '], shown: 'Space', does: 'Pause or run the string', run: () => togglePause(lab) },
        {
          keys: ['h'],
          shown: 'H',
          does: 'Hear the recording, then the model',
          run: () => compare(lab, ['recording', 'model']),
        },
      ],
      pages: { Partials: createResultsPage() },
      onDrop: openFirst,
      leave: () => take.peek()?.abort(),
    };
  },
};

/** With a recording open but no fit, the stage goes back to the tab's own string, and never keeps another recording's. */
function showFittedString(lab: Lab): void {
  effect(() => {
    const { settings } = fitted.value;
    const preset = (settings && knownPreset.value) ?? measureTab.preset;
    if (!recording.value) return;
    untracked(() =>
      lab.restore({
        ...freshState(measureTab, preset, settings),
        plots: lab.plots.value,
        camera: lab.camera.value,
      }),
    );
  });
}

/** A number that may be left empty. */
function optionalNumber(
  field: NumberField,
  read: () => number | undefined,
  write: (value?: number) => void,
): ValueControl {
  return {
    field,
    read,
    write: (given) =>
      attempt(() => write(given === '' ? undefined : readNumberField(field, given, field.label))),
  };
}

function stringControls(): Control[] {
  const presets = Object.fromEntries(STRING_PRESETS.map((name) => [name, PRESET_FIELD.choices[name]]));
  const isUnknown = (): boolean => build.value.length === undefined && build.value.density === undefined;
  return [
    optionalNumber(
      EXPECTED_NOTE_FIELD,
      () => choices.value.note,
      (note) => choose({ note }),
    ),
    {
      field: {
        label: 'Like the',
        choices: { unknown: 'Not known', ...presets },
        help: 'Takes the length and density of a preset.',
      },
      read: () => (isUnknown() ? 'unknown' : knownPreset.value),
      otherwise: 'As typed',
      write(name) {
        const { length, density }: Build = name === 'unknown' ? {} : PRESETS[name as PresetName].settings;
        build.value = { length, density };
      },
    },
    ...(['length', 'density'] as const).map((key) =>
      optionalNumber(
        SETTINGS[key],
        () => build.value[key],
        (value) => (build.value = { ...build.peek(), [key]: value }),
      ),
    ),
  ];
}

function stretchControls(): Control[] {
  const end = (key: 'from' | 'to', label: string): Control => ({
    ...optionalNumber(
      { ...TIME_FIELD, label },
      () => choices.value[key] ?? measurement.value?.[key],
      (time) => choose({ [key]: time }),
    ),
    shown: () => recording.value !== undefined,
  });
  return [
    end('from', 'From'),
    end('to', 'To'),
    {
      label: 'Find it again',
      run: () => choose({ from: undefined, to: undefined }),
      shown: () => (choices.value.from ?? choices.value.to) !== undefined,
    },
  ];
}
