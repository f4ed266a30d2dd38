import { parseChord, writeChord } from '../../../model/guitar/chord.ts';
import { fingeringOf, isChordName } from '../../../model/guitar/fingering.ts';
import { PLAYING_SETTINGS } from '../../../model/guitar/settings.ts';
import type { Schema } from '../../../model/schema/schema.ts';

import { NECK_OPTIONS } from '../../mesh/neck.ts';
import { guitar, lastFret } from '../../workshop/state.ts';

export const PLAY_OPTIONS = {
  chord: {
    label: 'Frets held',
    initial: '000000',
    tidy: (text: string): string =>
      writeChord(
        isChordName(text)
          ? fingeringOf(text, guitar.peek())
          : parseChord(text, lastFret.peek(), guitar.peek().strings.length),
      ),
    help: 'From the low string up, with x for a muted one: x32010, x 3 2 0 1 0 or x,12,14,14,13,12.',
  },
  ...PLAYING_SETTINGS,
  fretNumbers: NECK_OPTIONS.fretNumbers,
} satisfies Schema;
