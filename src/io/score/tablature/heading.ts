// What the labels and the words of a text tab say: its strings, capo, tempo and instrument.
import { midiNumber, noteFrequency } from '../../../physics/temperament.ts';
import { tidyName } from '../text.ts';

/** Open strings as MIDI numbers, lowest on the page first. The first of each size is taken where nothing is said. */
const STANDARD = [40, 45, 50, 55, 59, 64];
const UKULELE = [67, 60, 64, 69];
const USUAL_STRINGS: readonly (readonly number[])[] = [
  [28, 33, 38, 43],
  [23, 28, 33, 38, 43],
  STANDARD,
  [35, ...STANDARD],
  [30, 35, ...STANDARD],
  STANDARD.slice(2),
  STANDARD.slice(1),
  STANDARD.slice(0, 5),
  UKULELE,
  [67, 50, 55, 59, 62],
];
const SOLFEGE: Readonly<Record<string, string>> = {
  do: 'c',
  re: 'd',
  ré: 'd',
  mi: 'e',
  fa: 'f',
  sol: 'g',
  la: 'a',
  si: 'b',
  h: 'b',
};
const NAMED_TUNINGS: readonly (readonly [RegExp, string])[] = [
  [/drop(ped)?[ -]?d\b/i, 'D A D G B E'],
  [/drop(ped)?[ -]?c\b(?!#)/i, 'C G C F A D'],
  [/open[ -]?g\b/i, 'D G D G B D'],
  [/open[ -]?d\b/i, 'D A D F# A D'],
  [/open[ -]?e\b/i, 'E B E G# B E'],
  [/(half|1\/2)[ -](a )?step|\be ?(b|flat) (standard|tuning)/i, 'Eb Ab Db Gb Bb Eb'],
  [/(whole|full|one|\b1)[ -]step|\bd standard/i, 'D G C F A D'],
];
/** General MIDI's number for each word. */
const INSTRUMENTS: readonly (readonly [RegExp, number])[] = [
  [/distort/i, 30],
  [/overdrive/i, 29],
  [/\belectric\b/i, 27],
  [/classical|nylon|flamenco/i, 24],
  [/acoustic|steel[ -]string/i, 25],
];
/** What comes before the music. Lyrics further down may hold any word. */
const HEADING_LINES = 25;

export interface Heading {
  readonly title: string;
  readonly tuning?: readonly string[];
  readonly capo: number;
  /** Quarter notes in a minute, and in a bar. */
  readonly tempo?: number;
  readonly beats: number;
  readonly program?: number;
}

export function readHeading(words: readonly string[]): Heading {
  const lines = words
    .filter((line) => /\S/.test(line))
    .slice(0, HEADING_LINES)
    .map(tidyName);
  const text = lines.join('\n');
  const named = /^(?:title|song)\s*:\s*(.+)/im.exec(text)?.[1];
  const [, bpm, marked] = /(\d{2,3})\s*bpm|(?:tempo|bpm|♩|\bq)\s*[:=]?\s*(\d{2,3})\b/i.exec(text) ?? [];
  const [, count = 4, unit = 4] = /(?:time|metre|meter)\D{0,14}([1-9]\d?)\/([248])\b/i.exec(text) ?? [];
  return {
    title:
      named ?? lines.slice(0, 1).find((line) => /\p{L}{3}/u.test(line) && !/[:|[]|^capo/i.test(line)) ?? '',
    tuning: tuningIn(
      lines.filter((line) => /tun(e|ing)|afina|stimmung|accordage|^drop/i.test(line)).join('\n'),
    ),
    capo: Number(/\bcapo\w*[ :=]*(?:on |at |the |fret |in )*(\d\d?)/i.exec(text)?.[1] ?? 0),
    tempo: Number(bpm ?? marked) || undefined,
    beats: (4 * Number(count)) / Number(unit),
    program: INSTRUMENTS.find(([word]) => word.test(text))?.[1],
  };
}

function tuningIn(text: string): string[] | undefined {
  const listed = /(?<![a-z])(?:[A-H][#b♯♭]?\d?[ ,-]{0,2}){3,7}[A-He][#b♯♭]?\d?(?![a-z])/.exec(text)?.[0];
  return (
    (listed ?? NAMED_TUNINGS.find(([name]) => name.test(text))?.[1])?.match(/[A-He][#b♯♭]?\d?/g) ?? undefined
  );
}

/** The open note of each line of a stave, from the top of the page down. */
export function linePitches(labels: readonly string[], { tuning }: Heading): number[] {
  const usual = USUAL_STRINGS.filter(({ length }) => length === labels.length);
  const read = (names: readonly string[] = []): { pitches: number[]; off: number } | undefined =>
    usual
      .map((strings) => {
        const pitches = strings.map((pitch, i) => pitchNear(names[i] ?? '', pitch));
        return { pitches, off: pitches.reduce((sum, pitch, i) => sum + Math.abs(pitch - strings[i]), 0) };
      })
      .filter(({ off }) => off >= 0 && names.length === labels.length)
      .sort((a, b) => a.off - b.off)
      .at(0);
  const [labelled, upsideDown, headed] = [read(labels.toReversed()), read(labels), read(tuning)];
  if (upsideDown?.off === 0 && labelled?.off !== 0) return upsideDown.pitches;
  // Many tabs name their tuning at the top and keep the usual labels.
  const best = labelled && (labelled.off > 0 || !headed) ? labelled : headed;
  return (best?.pitches ?? usual[0]).toReversed();
}

/** NaN if the label is no note. With no octave it is taken nearest under `usual`, or a little over. */
function pitchNear(label: string, usual: number): number {
  const [, word = '', accidental = '', octave] =
    /(?:^|\W)(sol|do|r[eé]|mi|fa|la|si|[a-h])([#b♯♭]?)(\d)?\W*$/i.exec(label) ?? [];
  const name = (SOLFEGE[word.toLowerCase()] ?? word) + accidental;
  const stated = midiNumber(noteFrequency(name + (octave ?? 0)));
  // A figure after the letter may be the string's number.
  if (octave && Math.abs(stated - usual) < 12) return stated;
  return stated + 12 * Math.floor((usual + 4 - stated) / 12);
}
