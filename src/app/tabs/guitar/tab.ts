// The Play tab: six live strings on a resonating body.
import { GUITAR_SETTINGS } from '../../../model/guitar/settings.ts';
import { mapValues } from '../../../model/schema/schema.ts';
import type { Lesson, LessonButton } from '../../lessons/lesson.ts';
import { optionControl } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import { withOrbitHint } from '../../stage/readouts.ts';
import { resetOptions } from '../../state/options.ts';
import { compact, personal } from '../../state/preferences.ts';
import { liveText } from '../../widgets/text.ts';
import type { Tab } from '../tab.ts';
import { playShortcuts } from './keys.ts';
import { PLAY_LESSONS, type PlayLesson } from './lessons.ts';
import { Player } from './player.ts';
import { energiesPlot, liveSpectrogramPlot, liveSpectrumPlot } from './plots.ts';
import { guitarStage, heldNotes } from './stage.ts';
import { heldChord, playTransport, SWITCHES, tuningControl } from './transport.ts';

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
    setUp: ({ options }) => resetOptions(options, lesson.options),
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
    const { options } = player;
    const { stringSet, tuning } = GUITAR_SETTINGS;
    return {
      headline: [
        liveText('note', () => heldChord(player)),
        liveText('', () =>
          heldNotes(player)
            .map((note) => note ?? '×')
            .join('\u2002'),
        ),
      ],
      details: [
        liveText('', () => `${stringSet.choices[player.settings.value.stringSet]} strings`),
        liveText('', () => `${tuning.choices[player.settings.value.tuning]} tuning`),
      ],
      spoken() {
        const held = heldNotes(player);
        const notes = player.plucked.value.flatMap((string) => held[string] ?? []);
        const chord = notes.length > 1 ? heldChord(player) : undefined;
        return notes.length > 0 ? `Played ${chord ? `${chord}: ` : ''}${notes.join(', ')}.` : undefined;
      },
      stage: guitarStage(player),
      hint: () =>
        withOrbitHint(
          `Sweep across the strings to strum, or choose a ${compact.value ? 'chord' : 'chord or a fret'}.`,
        ),
      transport: playTransport(player),
      sections: [
        {
          title: 'Guitar',
          open: true,
          controls: [optionControl(options.chord), optionControl(options.stringSet), tuningControl(player)],
        },
        {
          title: 'Sound and layers',
          open: true,
          controls: [personal.volume, personal.muted, options.fretNumbers].map((option) =>
            optionControl(option),
          ),
        },
        displaySection(player.viewing),
      ],
      shortcuts: playShortcuts(player),
      leave: () => player.silence(),
    };
  },
};
