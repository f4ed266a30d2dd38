// The Set-up tab: why a guitar plays sharp, where it buzzes, and what to move.
import { signal } from '@preact/signals-core';
import { formatSigned } from '../../../model/format.ts';
import { mapValues } from '../../../model/schema/schema.ts';
import { breakingWarnings, describeSaddleMove, noteOf } from '../../../model/setup/advice.ts';
import { forceFigure, formatLength } from '../../../model/setup/units.ts';
import { clamp } from '../../../views/scale.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { displaySection } from '../../panel/display-section.ts';
import type { Shortcut } from '../../shell/keyboard.ts';
import type { Readouts } from '../../stage/readouts.ts';
import { resetOptions } from '../../state/options.ts';
import { liveText } from '../../widgets/text.ts';
import { takeGuitarFiles } from '../../workshop/controls.ts';
import { guitar, lastFret, showGuitar, undo, workshopOptions } from '../../workshop/state.ts';
import type { Tab } from '../tab.ts';
import { Bench } from './bench.ts';
import { benchSections } from './controls.ts';
import { hear, type Heard, type SoundName } from './hearing.ts';
import { SETUP_LESSONS, type SetupLesson } from './lessons.ts';
import { answersPage, stringsPage } from './pages.ts';
import { boardPlot, buzzPlot, causesPlot, centsPlot } from './plots.ts';
import { cleanPlucksTable, fretPositions } from './sheet.ts';
import { benchStage } from './stage.ts';
import { benchTransport } from './transport.ts';

function withSetUp(lesson: SetupLesson): Lesson<Bench> {
  const { string, heldFret, remedy } = lesson;
  return {
    ...lesson,
    setUp({ options }) {
      showGuitar(lesson.guitar);
      resetOptions(workshopOptions);
      resetOptions(options, { string, heldFret });
    },
    buttons: remedy && [{ id: 'remedy', text: remedy.text, run: (bench) => bench.applyRemedy(remedy.key) }],
  };
}

export const setupTab: Tab<Bench> = {
  id: 'setup',
  first: { plots: ['board', 'causes', 'buzz'], camera: 'whole' },
  plots: { board: boardPlot, cents: centsPlot, causes: causesPlot, buzz: buzzPlot },
  lessons: mapValues<string, SetupLesson, Lesson<Bench>>(SETUP_LESSONS, withSetUp),
  createModel: (viewing) => new Bench(viewing),
  parts(bench) {
    const heard = signal<Heard>('both');
    return {
      ...readouts(bench),
      stage: benchStage(bench),
      hint: () => '',
      transport: benchTransport(bench, heard),
      sections: [...benchSections(bench), displaySection(bench.viewing)],
      pages: [
        { id: 'strings', label: 'Strings', content: stringsPage(bench) },
        { id: 'answers', label: 'Answers', content: answersPage(bench) },
      ],
      tables: [fretPositions(bench), cleanPlucksTable(bench)],
      shortcuts: shortcuts(bench, (name) => hear(bench, name, heard.peek())),
      onDrop: takeGuitarFiles,
      keepsMesh: true,
      leave: () => bench.stopSlowMotion(),
    };
  },
};

function readouts({ report, index, fret, units, onNeck, cleanPluck }: Bench): Readouts {
  const string = (): (typeof report.value.strings)[number] => report.value.strings[index.value];
  const place = (): string => `${noteOf(string())} ${fret.value === 0 ? 'open' : `at fret ${fret.value}`}`;
  const cents = (): string =>
    fret.value === 0 ? 'in tune' : `${formatSigned(string().cents[fret.value - 1], 1)} cents`;
  const buzz = (): string | undefined => {
    const limit = cleanPluck.value;
    return (
      limit &&
      `clean up to ${Math.round(100 * limit.strength)} % (a pull of ${formatLength(limit.height, units.value)}), then strikes fret\u00a0${limit.strikes}`
    );
  };
  const advice = (): string => {
    const move = string().octaveSetback - onNeck.value.saddleSetback;
    return Math.abs(string().cents[11]) < 1
      ? 'Its octave is true to within a cent.'
      : `For a true octave, move its saddle ${describeSaddleMove(move, units.value)}.`;
  };
  return {
    headline: [liveText('note', place), liveText('', cents), liveText('share', buzz)],
    details: [
      liveText('advice', advice),
      liveText('', () => guitar.value.name),
      liveText(
        '',
        () =>
          `tension ${forceFigure(string().tension, units.value)} of ${forceFigure(report.value.tension, units.value)} ${units.value.force}`,
      ),
      liveText('out', () =>
        breakingWarnings(report.value).length > 0 ? 'A string is near breaking: see Strings' : undefined,
      ),
    ],
    spoken: () => `${place()}: ${cents()}. ${advice()}`,
  };
}

function shortcuts(bench: Bench, play: (name: SoundName) => void): Shortcut[] {
  const { options, fret } = bench;
  return [
    {
      keys: ['1', '2', '3', '4', '5', '6', '7', '8'],
      shown: '1 … 8',
      does: 'Take a string, from the lowest up',
      run: (string) => (options.string.value = string),
    },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      shown: '←  →',
      does: 'A fret toward the saddle, or toward the nut',
      repeats: true,
      run: (index) => (options.heldFret.value = clamp(fret.peek() + 1 - 2 * index, 0, lastFret.peek())),
    },
    {
      keys: ['h', 'o', 'c'],
      shown: 'H  O  C',
      does: 'Hear the note, the octave, or a chord',
      run: (index) => play((['note', 'octave', 'chord'] as const)[index]),
    },
    { keys: ['w'], shown: 'W', does: 'Watch it buzz', run: () => bench.toggleSlowMotion() },
    { keys: ['z'], shown: 'Z', does: 'Undo', run: undo },
  ];
}
