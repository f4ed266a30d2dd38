// The Measure tab: fit the model to a recorded note. The string on the stage is the fitted one.
import { EXPECTED_NOTE_FIELD, TIME_FIELD } from '../../../model/readings/measure-fields.ts';
import { readNumberField, type NumberField } from '../../../model/schema/field.ts';
import { PRESETS, type PresetName } from '../../../model/settings/presets.ts';
import { PRESET_FIELD } from '../../../model/settings/resolve.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import type { Control, ValueControl } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import { attempt } from '../../state/notice.ts';
import { togglePause } from '../../string/actions.ts';
import { STRING_PRESETS } from '../../string/rules.ts';
import { playbackSection } from '../../string/sections.ts';
import { stringParts } from '../../string/stage.ts';
import type { Tab } from '../tab.ts';
import type { Build } from './fitted-settings.ts';
import { MeasureLab } from './lab.ts';
import { inPlainWords } from './plain-words.ts';
import { measuredDecayPlot, measuredSpectrumPlot, recordingPlot, stretchPlot } from './plots.ts';
import { measureReadouts } from './readouts.ts';
import { createResultsPage, partialsTable } from './results.ts';
import { compare, measureTransport, openFirst } from './transport.ts';

export const measureTab: Tab<MeasureLab> = {
  id: 'measure',
  first: { plots: ['spectrum', 'stretch', 'decay'], camera: 'whole' },
  inset: recordingPlot,
  plots: { spectrum: measuredSpectrumPlot, stretch: stretchPlot, decay: measuredDecayPlot },
  lessons: {},
  createModel: (viewing) => new MeasureLab(viewing),
  parts(lab) {
    return {
      ...measureReadouts(lab),
      ...stringParts(lab),
      // The sound and the stage are the model's, not the recording's.
      fileTag: () => (lab.fitted.peek().settings ? `fitted-to-${lab.fileTag.peek()}` : 'not-fitted'),
      hint: () =>
        lab.measurement.value
          ? inPlainWords(lab.measurement.value, lab.knownPreset.value)
          : 'Record or open one plucked note. Nothing leaves your machine.',
      tables: [partialsTable(lab)],
      transport: measureTransport(lab),
      sections: [
        { title: 'The string, if you know it', open: true, controls: stringControls(lab) },
        { title: 'The part analysed', open: true, controls: stretchControls(lab) },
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
      pages: [{ id: 'partials', label: 'Partials', content: createResultsPage(lab) }],
      onDrop(files) {
        openFirst(lab, files);
        return true;
      },
      leave: () => lab.sources.take.peek()?.abort(),
    };
  },
};

/** A number that may be left empty. */
function optionalNumber(
  id: string,
  field: NumberField,
  read: () => number | undefined,
  write: (value?: number) => void,
): ValueControl {
  return {
    id,
    field,
    read,
    write: (given) =>
      attempt(() => write(given === '' ? undefined : readNumberField(field, given, field.label))),
  };
}

function stringControls(lab: MeasureLab): Control[] {
  const presets = Object.fromEntries(STRING_PRESETS.map((name) => [name, PRESET_FIELD.choices[name]]));
  const isUnknown = (): boolean =>
    lab.build.value.length === undefined && lab.build.value.density === undefined;
  return [
    optionalNumber(
      'note',
      EXPECTED_NOTE_FIELD,
      () => lab.choices.value.note,
      (note) => lab.choose({ note }),
    ),
    {
      id: 'preset',
      field: {
        label: 'Like the',
        choices: { unknown: 'Not known', ...presets },
        help: 'Takes the length and density of a preset.',
      },
      read: () => (isUnknown() ? 'unknown' : lab.knownPreset.value),
      otherwise: 'As typed',
      write(name) {
        const { length, density }: Build = name === 'unknown' ? {} : PRESETS[name as PresetName].settings;
        lab.build.value = { length, density };
      },
    },
    ...(['length', 'density'] as const).map((key) =>
      optionalNumber(
        key,
        SETTINGS[key],
        () => lab.build.value[key],
        (value) => (lab.build.value = { ...lab.build.peek(), [key]: value }),
      ),
    ),
  ];
}

function stretchControls(lab: MeasureLab): Control[] {
  const end = (key: 'from' | 'to', label: string): Control => ({
    ...optionalNumber(
      key,
      { ...TIME_FIELD, label },
      () => lab.choices.value[key] ?? lab.measurement.value?.[key],
      (time) => lab.choose({ [key]: time }),
    ),
    shown: () => lab.recording.value !== undefined,
  });
  return [
    end('from', 'From'),
    end('to', 'To'),
    {
      id: 'find-again',
      label: 'Find it again',
      run: () => lab.choose({ from: undefined, to: undefined }),
      shown: () => (lab.choices.value.from ?? lab.choices.value.to) !== undefined,
    },
  ];
}
