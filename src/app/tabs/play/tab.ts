// The Play tab: six live strings on a resonating body.
import { GUITAR_KEYS, GUITAR_SETTINGS } from '../../../model/guitar/settings.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { displaySection } from '../../panel/common-sections.ts';
import { optionControl } from '../../panel/controls.ts';
import { withOrbitHint } from '../../stage/readouts.ts';
import type { Lab } from '../../state/lab.ts';
import { compact, personal } from '../../state/preferences.ts';
import { liveText } from '../../widgets/text.ts';
import type { Tab } from '../tab.ts';
import { heldNotes, playingAct } from './act.ts';
import { playShortcuts } from './keys.ts';
import { PLAY_LESSONS } from './lessons.ts';
import { playerOf } from './player.ts';
import { energiesPlot, liveSpectrogramPlot, liveSpectrumPlot } from './plots.ts';
import { heldChord, playTransport, SWITCHES, tuningControl } from './transport.ts';

/** A switch's lesson, with buttons that play its notes with the switch on and off. */
function withDemos(key: (typeof SWITCHES)[number]): Lesson {
  const lesson = PLAY_LESSONS[key];
  const demo =
    (on: boolean) =>
    (lab: Lab): void => {
      lab.options[key].value = on;
      playerOf(lab).perform(lesson.events);
    };
  return { ...lesson, demos: { With: demo(true), Without: demo(false) } };
}

export const playTab: Tab = {
  id: 'play',
  preset: 'steel-a',
  presets: ['steel-a'],
  starts: ['pluck'],
  bridges: ['rigid'],
  // On a phone the whole neck would leave the strings too close for a finger.
  camera: matchMedia('(max-width: 520px)').matches ? 'soundhole' : 'string',
  plots: { spectrum: liveSpectrumPlot, spectrogram: liveSpectrogramPlot, energies: energiesPlot },
  firstPlots: ['spectrum', 'spectrogram', 'energies'],
  lessons: Object.fromEntries(SWITCHES.map((key) => [key, withDemos(key)])),
  act: playingAct,
  parts(lab) {
    const player = playerOf(lab);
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
      fixedString: true,
      hint: () =>
        withOrbitHint(
          `Sweep across the strings to strum, or choose a ${compact.value ? 'chord' : 'chord or a fret'}.`,
        ),
      transport: playTransport(lab, player),
      sections: [
        {
          title: 'Guitar',
          open: true,
          controls: ['chord' as const, ...GUITAR_KEYS].map((key) =>
            key === 'tuning' ? tuningControl(lab, player) : optionControl(lab.options[key]),
          ),
        },
        {
          title: 'Sound and layers',
          open: true,
          controls: [personal.volume, personal.muted, lab.options.fretNumbers].map((option) =>
            optionControl(option),
          ),
        },
        displaySection(lab),
      ],
      shortcuts: playShortcuts(player),
      leave: () => player.silence(),
    };
  },
};
