// The Measure tab: fit the model to a recorded note. The string on the stage is the fitted one.
import { computed, effect, untracked } from '@preact/signals-core';
import { readNumberField, type NumberField } from '../../../model/schema/field.ts';
import { PRESETS, type PresetName } from '../../../model/settings/presets.ts';
import { PRESET_FIELD, resolveSettings } from '../../../model/settings/resolve.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import { displaySection } from '../../panel/display-section.ts';
import { STRING_PRESETS } from '../../string/presets.ts';
import { playbackSection } from '../../string/sections.ts';
import type { Control } from '../../panel/controls.ts';
import { togglePause } from '../../string/actions.ts';
import { attempt } from '../../state/notice.ts';
import { stringParts } from '../../string/stage.ts';
import type { Tab } from '../tab.ts';
import { fittedSettings } from './fitted-settings.ts';
import { MeasureLab } from './lab.ts';
import { inPlainWords } from './plain-words.ts';
import { measuredDecayPlot, measuredSpectrumPlot, recordingPlot, stretchPlot } from './plots.ts';
import { measureReadouts } from './readouts.ts';
import { createResultsPage, partialsTable } from './results.ts';
import { build, chooseStretch, measurement, recording, stretch, take } from './state.ts';
import { compare, measureTransport, openFirst } from './transport.ts';

/** The preset whose length and density those given are, if any. */
const knownPreset = computed(() =>
  STRING_PRESETS.find(
    (name) =>
      PRESETS[name].settings.length === build.value.length &&
      PRESETS[name].settings.density === build.value.density,
  ),
);

export const measureTab: Tab<MeasureLab> = {
  id: 'measure',
  first: { plots: ['spectrum', 'stretch', 'decay'], camera: 'whole' },
  inset: recordingPlot,
  plots: { spectrum: measuredSpectrumPlot, stretch: stretchPlot, decay: measuredDecayPlot },
  createModel: (viewing) => new MeasureLab(viewing),
  lessons: {},
  parts(lab) {
    showFittedString(lab);
    return {
      ...measureReadouts(),
      ...stringParts(lab),
      hint: () =>
        measurement.value
          ? inPlainWords(measurement.value, knownPreset.value)
          : 'Record or open one plucked note. Nothing leaves your machine.',
      tables: [partialsTable],
      transport: measureTransport(lab),
      sections: [
        { title: 'The string, if you know it', open: true, controls: buildControls() },
        { title: 'The part analysed', open: true, controls: stretchControls() },
        playbackSection(lab),
        displaySection(lab.viewing),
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
      pages: [{ id: 'partials', label: 'Partials', content: createResultsPage() }],
      onDrop: openFirst,
      leave: () => take.peek()?.abort(),
    };
  },
};

function showFittedString(lab: MeasureLab): void {
  effect(() => {
    const [found, known, preset = 'steel-a'] = [measurement.value, build.value, knownPreset.value];
    if (!found) return;
    untracked(() =>
      attempt(() => {
        const settings = resolveSettings(
          fittedSettings(found, known),
          undefined,
          (key) => `The fitted ${key}`,
        );
        lab.restore({ preset, settings });
      }),
    );
  });
}

function buildControls(): Control[] {
  const choices = Object.fromEntries(STRING_PRESETS.map((name) => [name, PRESET_FIELD.choices[name]]));
  const number = (key: 'length' | 'density'): Control => ({
    field: SETTINGS[key],
    read: () => build.value[key],
    write: (given) =>
      attempt(
        () =>
          (build.value = {
            ...build.peek(),
            [key]: given === '' ? undefined : readNumberField(SETTINGS[key], given, SETTINGS[key].label),
          }),
      ),
  });
  return [
    {
      field: { label: 'Like the', choices, help: 'Takes the length and density of a preset.' },
      read: () => knownPreset.value,
      otherwise: 'Not known',
      write(name) {
        const { length, density } = PRESETS[name as PresetName].settings;
        build.value = { length, density };
      },
    },
    number('length'),
    number('density'),
  ];
}

function stretchControls(): Control[] {
  const end = (key: 'from' | 'to', label: string): Control => {
    const field: NumberField = {
      label,
      unit: 's',
      min: 0,
      max: 600,
      slider: { min: 0, max: 10 },
      help: 'A time in the recording. A click on its plot moves the nearer end.',
    };
    return {
      field,
      read: () => stretch.value[key] ?? measurement.value?.[key],
      write: (given) =>
        attempt(() => chooseStretch({ ...stretch.peek(), [key]: readNumberField(field, given, label) })),
      shown: () => recording.value !== undefined,
    };
  };
  return [
    end('from', 'From'),
    end('to', 'To'),
    {
      label: 'Find it again',
      run: () => chooseStretch({}),
      shown: () => Object.keys(stretch.value).length > 0,
    },
  ];
}
