import { parseChord } from '../../../model/guitar/chord.ts';
import { TUNINGS, type GuitarSettings } from '../../../model/guitar/settings.ts';
import { noteFrequency } from '../../../physics/temperament.ts';
import { centsBetween } from '../../../physics/units.ts';

/** A fret for each string, low first; null where it is left out. */
export type Fingering = readonly (number | null)[];

export const OPEN: Fingering = [0, 0, 0, 0, 0, 0];

/** As they are fingered in standard tuning. */
export const CHORDS: Readonly<Record<string, string>> = {
  C: 'x32010',
  G: '320003',
  D: 'xx0232',
  A: 'x02220',
  E: '022100',
  Am: 'x02210',
  Em: '022000',
  Dm: 'xx0231',
  F: '133211',
};

/** The same notes in any tuning: a string that is tuned down is stopped that much higher. */
export function fingeringOf(chord: string, tuning: GuitarSettings['tuning']): Fingering {
  return parseChord(CHORDS[chord]).map((fret, string) => {
    const dropped = centsBetween(
      noteFrequency(TUNINGS.standard[string]),
      noteFrequency(TUNINGS[tuning][string]),
    );
    return fret === null ? null : fret + Math.round(dropped / 100);
  });
}
