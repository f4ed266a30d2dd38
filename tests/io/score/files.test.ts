import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { arrangeScore, InputError } from '../../../src/index.ts';
import { readScore } from '../../../src/score.ts';
import { guitarProFile, midiFile, study } from '../../support/scores.ts';

const arranged = async (file, input = {}) => arrangeScore(await readScore(file), input);
const listed = ({ notes }) =>
  notes.map(({ time, duration, pitch }) => `${pitch}@${+time.toFixed(3)}+${+duration.toFixed(3)}`).join(' ');

it('MIDI: tempo changes, velocity, the pedal, and the wheel with its range', async () => {
  const control = (controllerType, value) => ({ type: 'controller', controllerType, value });
  const { notes } = await arranged(
    midiFile(
      { notes: [], events: [[2, { type: 'setTempo', microsecondsPerBeat: 1e6 }]] },
      {
        notes: [
          [0, 1, 45, 127],
          [1, 0.5, 64, 32],
          [3, 1, 57],
        ],
        events: [
          [0.9, control(64, 127)],
          [2.5, control(64, 0)],
          [0, control(101, 0)],
          [0, control(100, 0)],
          [0, control(6, 12)],
          [3.5, { type: 'pitchBend', value: -2048 }],
        ],
      },
    ),
  );
  expect(listed({ notes })).toBe('45@0+1.5 64@0.5+1 57@2+1');
  expect(notes.map(({ velocity }) => Math.round(127 * velocity))).toEqual([127, 32, 96]);
  expect(notes[2].bend?.at(-1)).toEqual([0.5, -3]);
});

it('MIDI: one instrument’s tracks play together, each note once, and drums never', async () => {
  const file = midiFile(
    { name: 'Drums', channel: 9, notes: study(20) },
    { name: 'Flute', program: 73, channel: 2, notes: study(10) },
    {
      name: 'Tune',
      program: 25,
      notes: [
        [0, 1, 64],
        [1, 1, 67],
      ],
    },
    {
      name: 'Bass',
      program: 25,
      channel: 1,
      notes: [
        [0, 2, 40],
        [1, 1, 67],
      ],
    },
  );
  const piece = await arranged(file);
  expect([listed(piece), piece.tracks, piece.settings.guitar.name]).toEqual([
    '40@0+1 64@0+0.5 67@0.5+0.5',
    [3, 4],
    'Steel-string',
  ]);
  expect(piece.remarks.join(' ')).toMatch(/3, 4 .*together.*Another track.*Drums.*twice/);
  expect((await arranged(file, { track: 2 })).notes).toHaveLength(60);
  await expect(arranged(file, { track: 1 })).rejects.toThrow(/1 "Drums" is drums/);
  await expect(arranged(file, { track: 5 })).rejects.toThrow(/no track 5.*4 "Bass"/);
});

it('Guitar Pro: tuning, capo, repeats with endings, tempo, ties and dynamics', async () => {
  const piece = await arranged(
    guitarProFile(String.raw`\title "<b>Air</b>" \tempo 120 \instrument 30 \tuning (E4 B3 G3 D3 A2 D2) \capo 2 \ts (2 4)
      \ro 0.6.4{dy pp} 2.5.4{dy ff} | \ae (1) \rc 2 3.1.2 | \ae (2) \tempo 60 5.2.2 | -.2.4 r.4`),
  );
  expect(listed(piece)).toBe('40@0+0.5 49@0.5+0.5 69@1+1 40@2+0.5 49@2.5+0.5 66@3+3');
  expect(piece).toMatchObject({
    title: '<b>Air</b>',
    duration: 7,
    bars: [0, 1, 2, 3, 5],
    settings: { tuning: 'drop-d', capo: 2, drive: 0.8 },
  });
  expect(piece.notes.slice(0, 2)).toMatchObject([
    { string: 0, fret: 0 },
    { string: 1, fret: 2 },
  ]);
  expect(piece.notes[1].velocity).toBeGreaterThan(2 * piece.notes[0].velocity);
});

it('Guitar Pro: each technique, and what is not followed', async () => {
  const { notes, remarks } = await arranged(
    guitarProFile(
      String.raw`\tempo 60 5.3{h}.4 7.3 7.3{b (0 4)} 5.3{sl} | 9.3 12.4{nh} x.5 0.6{pm} | 0.5{lr} 2.4{v} 2.3.4{f} 24.1 | 5.2{tr (7 16)}.4`,
    ),
  );
  expect(notes.slice(0, 9)).toMatchObject([
    { pitch: 60 },
    { pitch: 62, attack: 'hammer' },
    {
      bend: [
        [0, 0],
        [1, 2],
      ],
    },
    {
      duration: 2,
      slide: [
        [0.75, 0],
        [1, 4],
      ],
    },
    { pitch: 62, harmonic: 2, fret: 0 },
    { mute: 'dead' },
    { mute: 'palm', duration: 1 },
    { pitch: 45, duration: 4 },
    { vibrato: true },
  ]);
  expect(notes.slice(10).map(({ fret }) => fret)).toEqual([24, 5, 7, 5, 7]);
  expect(remarks.join(' ')).toMatch(/Not followed: volume swells/);
});

const XML = `<?xml version="1.0" encoding="UTF-8"?><score-partwise version="3.1"><work><work-title>Étude</work-title></work>
<part-list><score-part id="P"><part-name>Guitar</part-name></score-part></part-list><part id="P"><measure number="1">
<attributes><divisions>1</divisions><transpose><diatonic>0</diatonic><chromatic>0</chromatic><octave-change>-1</octave-change></transpose></attributes>
<direction><direction-type><metronome><beat-unit>quarter</beat-unit><per-minute>60</per-minute></metronome></direction-type><sound tempo="60"/></direction>
${['A3', 'E5'].map(([step, octave]) => `<note><pitch><step>${step}</step><octave>${octave}</octave></pitch><duration>2</duration><type>half</type></note>`).join('')}
</measure></part></score-partwise>`;

it.each(
  Object.entries({
    plain: Buffer.from(XML),
    'in UTF-16': Buffer.from(`\uFEFF${XML.replace('UTF-8', 'UTF-16')}`, 'utf16le'),
    compressed: zipSync({
      'META-INF/container.xml': Buffer.from(
        '<container><rootfiles><rootfile full-path="a.xml"/></rootfiles></container>',
      ),
      'a.xml': Buffer.from(XML),
    }),
  }),
)('MusicXML with no tablature, %s, is fingered at the pitch that sounds', async (_, file) => {
  const piece = await arranged(file);
  expect([piece.title, listed(piece), piece.settings.guitar.name]).toEqual([
    'Étude',
    '45@0+2 64@2+2',
    'Classical',
  ]);
});

const GOOD = midiFile({ notes: study(4) });

it.each([
  ['an empty file', () => new Uint8Array(), /empty/],
  ['a letter', () => 'Dear all - here it is - at last', /not a score/],
  ['a picture', () => Uint8Array.from({ length: 5000 }, (_, i) => (137 * i * i) % 251), /not a score/],
  ['a stave among other bytes', () => `\0\0\0\n${'|--1--|\n'.repeat(6)}`, /not a score/],
  ['half a MIDI file', () => GOOD.subarray(0, 82), /cut short/],
  ['half a Guitar Pro file', () => guitarProFile('0.1.4').subarray(0, 900), /Guitar Pro.*damaged/],
  ['half of MusicXML', () => XML.slice(0, 300), /MusicXML.*damaged|no notes/],
  ['only drums', () => midiFile({ channel: 9, notes: study(1) }), /only drums/],
  ['only rests', () => guitarProFile('r.1'), /no notes/],
  ['21 MB', () => new Uint8Array(21 * 2 ** 20), /20 MB/],
  ['31 minutes', () => midiFile({ notes: [[31 * 120, 1, 60]] }), /30 minutes/],
  [
    'an hour in repeats',
    () => guitarProFile(String.raw`\tempo 20 \ro 0.1.1 | 0.1.1 | 0.1.1 | \rc 90 0.1.1`),
    /30 minutes/,
  ],
  [
    '200,001 notes',
    () => midiFile({ notes: Array.from({ length: 200_001 }, (_, i) => [i / 100, 0.01, 40 + (i % 40)]) }),
    /200,000 notes/,
  ],
])('%s is refused with its cause', async (_, file, cause) => {
  const error = await readScore(file(), 'it.bin').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^it\.bin: /);
  expect(error.message).toMatch(cause);
});
