// The Play tab: a guitar's live strings, on a resonating body or over pickups.
import { writeChord } from '../../../model/guitar/chord.ts';
import { GUITAR_SETTINGS, resolveGuitar } from '../../../model/guitar/settings.ts';
import { mapValues } from '../../../model/schema/schema.ts';
import type { Lesson, LessonButton } from '../../lessons/lesson.ts';
import { optionControl, type Section } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import { pieceRows, pieceSection, pieceTitle } from '../../score/controls.ts';
import { openWavExport } from '../../score/export.ts';
import { pieceChooser, takeScoreFiles } from '../../score/sources.ts';
import { withOrbitHint } from '../../stage/readouts.ts';
import { resetOptions } from '../../state/options.ts';
import { compact, personal } from '../../state/preferences.ts';
import { liveText } from '../../widgets/text.ts';
import { guitarControl, stringingControls, takeGuitarFiles } from '../../workshop/controls.ts';
import { guitar, showGuitar } from '../../workshop/state.ts';
import type { Tab } from '../tab.ts';
import { playShortcuts } from './keys.ts';
import { PLAY_LESSONS, type PlayLesson } from './lessons.ts';
import { midiControls } from './midi-keyboard.ts';
import { Player } from './player.ts';
import { energiesPlot, liveSpectrogramPlot, liveSpectrumPlot } from './plots.ts';
import { guitarStage, heldNotes } from './stage.ts';
import { chordNameControl, keepingChord, playTransport, SWITCHES } from './transport.ts';

/** A switch's lesson, with buttons that play its notes with the switch on and off. */
function withDemos(lesson: PlayLesson, key: (typeof SWITCHES)[number]): Lesson<Player> {
  const demo = (text: string, on: boolean): LessonButton<Player> => ({
    id: on ? 'with' : 'without',
    text,
    run(player) {
      player.options[key].value = on;
      player.perform(lesson.events);
    },
  });
  return {
    ...lesson,
    setUp({ options, piece }) {
      piece.close();
      showGuitar(resolveGuitar({ tuning: lesson.options?.tuning }).guitar);
      resetOptions(options, { room: false, seed: 0, ...lesson.options });
    },
    demos: [demo('With', true), demo('Without', false)],
  };
}

export const playTab: Tab<Player> = {
  id: 'play',
  first: {
    plots: ['spectrum', 'spectrogram', 'energies'],
    // On a phone the whole neck would leave the strings too close for a finger.
    camera: matchMedia('(max-width: 520px)').matches ? 'soundhole' : 'string',
  },
  plots: { spectrum: liveSpectrumPlot, spectrogram: liveSpectrogramPlot, energies: energiesPlot },
  lessons: mapValues<(typeof SWITCHES)[number], PlayLesson, Lesson<Player>>(PLAY_LESSONS, withDemos),
  createModel: (viewing) => new Player(viewing),
  parts(player) {
    player.connect();
    const { settings, piece } = player;
    const tunings: Readonly<Record<string, string>> = GUITAR_SETTINGS.tuning.choices;
    return {
      headline: [
        liveText('title', () => pieceTitle(piece)),
        liveText('note', () => player.chordName.value),
        liveText('', () =>
          piece.arrangement.value
            ? undefined
            : heldNotes(player)
                .map((note) => note ?? '×')
                .join('\u2002'),
        ),
      ],
      details: [
        liveText('', () => guitar.value.name),
        liveText('', () => `${tunings[settings.value.tuning] ?? settings.value.tuning} tuning`),
        liveText('', () => (settings.value.capo > 0 ? `capo ${settings.value.capo}` : undefined)),
      ],
      spoken() {
        const held = heldNotes(player);
        const notes = player.plucked.value.flatMap((string) => held[string] ?? []);
        const chord = notes.length > 1 ? player.chordName.value : undefined;
        return notes.length > 0 ? `Played ${chord ? `${chord}: ` : ''}${notes.join(', ')}.` : undefined;
      },
      stage: guitarStage(player),
      chooser: pieceChooser(piece, () => player.shown.peek()),
      hint: () =>
        piece.arrangement.value
          ? 'Pick a note to go there, or drag to loop.'
          : withOrbitHint(
              compact.value
                ? 'Sweep across the strings to strum, or choose a chord.'
                : 'Sweep over the body to strum. Press a fret, and drag to bend or slide.',
            ),
      transport: [pieceRows(piece, settings), ...playTransport(player)],
      sections: sections(player),
      shortcuts: playShortcuts(player),
      longSound: () =>
        piece.arrangement.peek() && { title: 'The piece', open: () => openWavExport(piece, settings.peek()) },
      onDrop: (files) => takeGuitarFiles(files) || takeScoreFiles(piece, files),
      enter: () => (player.shown.value = true),
      leave() {
        player.silence();
        player.shown.value = false;
      },
    };
  },
};

function sections(player: Player): Section[] {
  const { options } = player;
  const isElectric = (): boolean => guitar.value.body === 'electric';
  const amplified = (): boolean => isElectric() && !options.direct.value;
  return [
    pieceSection(player.piece),
    {
      title: 'Guitar',
      open: true,
      controls: [
        ...[guitarControl(), ...stringingControls()].map((control) => keepingChord(player, control)),
        optionControl(options.capo),
        chordNameControl(player),
        { ...optionControl(options.chord), read: () => writeChord(player.shape.value) },
        ...midiControls(player),
      ],
    },
    {
      title: 'Pickups and amplifier',
      open: true,
      controls: [
        ...[options.selector, options.coils, options.tone].map((option) =>
          optionControl(option, { shown: isElectric }),
        ),
        optionControl(options.drive, { shown: amplified }),
        optionControl(options.direct, { shown: isElectric }),
      ],
    },
    {
      title: 'Sound and layers',
      open: true,
      controls: [
        ...[options.pluckWith, options.stringAge].map((option) => optionControl(option)),
        optionControl(options.room, { shown: () => !isElectric() || amplified() }),
        ...[personal.volume, personal.muted, options.fretNumbers].map((option) => optionControl(option)),
      ],
    },
    displaySection(player.viewing),
  ];
}
