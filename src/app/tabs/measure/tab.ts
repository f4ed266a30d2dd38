// The Measure tab: recorded notes, a tuner, and what they say of a guitar or a piano.
import { compareNotes } from '../../../model/measure/summary.ts';
import { EXPECTED_NOTE_FIELD, TIME_FIELD } from '../../../model/readings/measure-fields.ts';
import { readNumberField, type NumberField } from '../../../model/schema/field.ts';
import { PRESETS, type PresetName } from '../../../model/settings/presets.ts';
import { PRESET_FIELD } from '../../../model/settings/resolve.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import { optionControl, type Control, type Section, type ValueControl } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import { attempt } from '../../state/notice.ts';
import { togglePause } from '../../string/actions.ts';
import { STRING_PRESETS } from '../../string/rules.ts';
import { playbackSection } from '../../string/sections.ts';
import { stringParts } from '../../string/stage.ts';
import { guitarControl, takeGuitarFiles } from '../../workshop/controls.ts';
import type { Tab } from '../tab.ts';
import { createBoards, jobChooser, measureStage } from './boards.ts';
import type { Build } from './fitted-settings.ts';
import { guitarCsv } from './guitar-board.ts';
import { MeasureLab, PLOTS_OF } from './lab.ts';
import { createNoteTable } from './note-table.ts';
import type { Job } from './options.ts';
import { pianoCsv, stiffnessPlot, tuningPlot } from './piano-board.ts';
import { inPlainWords } from './plain-words.ts';
import { measuredDecayPlot, measuredSpectrumPlot, recordingPlot, stretchPlot } from './plots.ts';
import { measureReadouts } from './readouts.ts';
import { createResultsPage, partialsTable } from './results.ts';
import { compare, measureTransport } from './transport.ts';

const HINTS = {
  tuner:
    'Stripes drift right when a partial is sharp. Stiffness makes the upper ones do so when the first stands still.',
  guitar: 'Tune it, damp the other strings, and pluck gently: each string open and at fret 12, twice over.',
  piano: 'Stiff strings have sharp partials, so an octave must be wide for them to meet.',
};

export const measureTab: Tab<MeasureLab> = {
  id: 'measure',
  first: { plots: PLOTS_OF.others, camera: 'whole' },
  inset: recordingPlot,
  plots: {
    spectrum: measuredSpectrumPlot,
    stretch: stretchPlot,
    decay: measuredDecayPlot,
    stiffness: stiffnessPlot,
    tuning: tuningPlot,
  },
  lessons: {},
  createModel: (viewing) => new MeasureLab(viewing),
  parts(lab) {
    lab.connect();
    const { stage, sound } = stringParts(lab);
    const notes = createNoteTable(lab);
    return {
      ...measureReadouts(lab),
      stage: measureStage(lab, stage),
      sound,
      board: createBoards(lab, notes.element),
      chooser: jobChooser(lab),
      // The sound and the stage are the model's, not the recording's.
      fileTag: () => (lab.fitted.peek().settings ? `fitted-to-${lab.fileTag.peek()}` : 'not-fitted'),
      hint: () => hint(lab),
      tables: [notes.csv, partialsTable(lab), guitarCsv(lab), pianoCsv(lab)],
      transport: measureTransport(lab),
      sections: sections(lab),
      shortcuts: [
        { keys: [' '], shown: 'Space', does: 'Pause or run the model string', run: () => togglePause(lab) },
        {
          keys: ['h'],
          shown: 'H',
          does: 'Hear the recording, then the model',
          run: () => compare(lab, ['recording', 'model']),
        },
      ],
      pages: [{ id: 'partials', label: 'Partials', content: createResultsPage(lab) }],
      onDrop(files) {
        if (!takeGuitarFiles(files)) lab.sources.openFiles(files);
        return true;
      },
      leave() {
        lab.sources.take.peek()?.abort();
        lab.listener.stop();
      },
    };
  },
};

function hint(lab: MeasureLab): string {
  const [job, plotted] = [lab.options.job.value, lab.plotted.value];
  if (job === 'tuner' && lab.options.aim.value === 'piano' && lab.piano.value.length === 0)
    return 'The piano has too few keys measured, so the tuner aims at equal temperament.';
  if (job !== 'notes') return HINTS[job];
  if (plotted.length > 1)
    return compareNotes(plotted.map((row) => ({ name: row.name, summary: lab.summaryOf(row) })));
  if (lab.table.rows.value.length > 1) return 'Tick two or more notes to lay them over each other.';
  return lab.measurement.value
    ? inPlainWords(lab.measurement.value, lab.knownPreset.value)
    : 'Record or open a plucked note.';
}

function sections(lab: MeasureLab): Section[] {
  const { job, concertA, aim, octave, units, modelString } = lab.options;
  const during = (...jobs: Job[]): { shown: () => boolean } => ({ shown: () => jobs.includes(job.value) });
  const only = (shown: () => boolean, section: Section): Section => ({
    ...section,
    controls: section.controls.map((control) => ({
      ...control,
      shown: () => shown() && (control.shown?.() ?? true),
    })),
  });
  const isNotes = during('notes').shown;
  return [
    {
      controls: [
        { ...guitarControl(), ...during('guitar') },
        optionControl(units, during('guitar')),
        optionControl(concertA),
        optionControl(aim, during('tuner')),
        optionControl(octave, {
          shown: () => job.value === 'piano' || (job.value === 'tuner' && aim.value === 'piano'),
        }),
      ],
    },
    only(during('notes', 'piano').shown, { title: 'This note', open: true, controls: noteControls(lab) }),
    only(isNotes, {
      title: 'Its string, if you know it',
      open: true,
      controls: [...stringControls(lab), optionControl(modelString)],
    }),
    only(isNotes, playbackSection(lab)),
    displaySection(lab.viewing),
  ];
}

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
  const build = (): Build => lab.said.value.build;
  const isUnknown = (): boolean => build().length === undefined && build().density === undefined;
  return [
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
        lab.setBuild({ length, density });
      },
    },
    ...(['length', 'density'] as const).map((key) =>
      optionalNumber(
        key,
        SETTINGS[key],
        () => build()[key],
        (value) => lab.setBuild({ ...build(), [key]: value }),
      ),
    ),
  ];
}

function noteControls(lab: MeasureLab): Control[] {
  const end = (key: 'from' | 'to', label: string): Control => ({
    ...optionalNumber(
      key,
      { ...TIME_FIELD, label },
      () => lab.row.value?.stretch[key] ?? lab.measurement.value?.[key],
      (time) => lab.setStretch({ [key]: time }),
    ),
    shown: () => lab.recording.value !== undefined,
  });
  return [
    optionalNumber(
      'note',
      EXPECTED_NOTE_FIELD,
      () => lab.said.value.played,
      (note) => lab.setPlayed(note),
    ),
    end('from', 'From'),
    end('to', 'To'),
    {
      id: 'find-again',
      label: 'Find it again',
      run: () => lab.setStretch({ from: undefined, to: undefined }),
      shown: () =>
        lab.recording.value !== undefined &&
        (lab.row.value?.stretch.from ?? lab.row.value?.stretch.to) !== undefined,
    },
  ];
}
