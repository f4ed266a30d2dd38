import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { arrangeScore, InputError } from '../../../src/index.ts';
import { readScore } from '../../../src/score.ts';

const BODIES = [
  '-----0-----|-12--------',
  '---1---1---|-13--------',
  '-2-------2-|-----9-----',
  '-----------|-----------',
  '-0---------|-----------',
  '-----------|---------3-',
];
const stave = (labels: string, between = '|', end = '|') =>
  BODIES.map((body, i) => `${labels ? labels.split(' ')[i] : ''}${between}${body}${end}`).join('\n');
const PLAIN = stave('e B G D A E');

const track = async (text) => (await readScore(text)).tracks[0];
const heard = async (text) =>
  (await track(text)).notes.map(({ time, pitch }) => `${pitch}@${time.toFixed(3)}`).join(' ');
/** One line on the G string, among five empty ones. */
const onG = (line: string) =>
  'eBGDAE'
    .split('')
    .map((label) => `${label}|${label === 'G' ? line : line.replaceAll(/[^|]/g, '-')}|`)
    .join('\n');

it('spacing gives the rhythm, and the dash after a bar line takes no time', async () => {
  const { notes, remarks } = await track(PLAIN);
  expect(notes.map(({ pitch }) => pitch)).toEqual([45, 57, 60, 64, 60, 57, 72, 76, 64, 43]);
  expect(notes.map(({ time }) => Number((time / notes[2].time).toFixed(6)))).toEqual([
    0, 0, 1, 2, 3, 4, 5, 5, 7, 9,
  ]);
  expect(remarks?.[0]).toMatch(/spacing/);
});

it.each(
  Object.entries({
    'Windows line ends': PLAIN.replaceAll('\n', '\r\n'),
    'old Mac line ends': PLAIN.replaceAll('\n', '\r'),
    'a blank line after each': PLAIN.replaceAll('\n', '\n\n'),
    'no labels': stave(''),
    'no labels and no outer bar lines': stave('', '', ''),
    numbers: stave('1 2 3 4 5 6'),
    'capitals and a colon': stave('E B G D A E', ':'),
    'a space and octaves': stave('E4 B3 G3 D3 A2 E2', ' |'),
    solfège: stave('Mi Si Sol Re La Mi'),
    German: stave('e H G D A E'),
    'labels alone': stave('e B G D A E', ''),
    'double bar lines': stave('e B G D A E', '||', '||'),
    'upside down': PLAIN.split('\n').reverse().join('\n'),
    'long dashes': PLAIN.replaceAll('-', '–'),
    'quoted in a mail': PLAIN.replaceAll(/^/gm, '> '),
    'a comment': PLAIN.replace('\nD', '  (let it ring - softly)\nD'),
    'a line one dash short': PLAIN.replace('D|-----------', 'D|----------'),
    words: `My song - by nobody\n==========\n\n[tab]  Am   C/G\n${PLAIN}[/tab]\nAnd - oh - the well-known 4-5 words\n------------------\n| h  hammer-on\n| 7b9 bend`,
    'rules above and below': `${'-'.repeat(30)}\n${PLAIN}\n${'-'.repeat(30)}`,
  }),
)('reads the same with %s', async (_, text) => {
  expect(await heard(text)).toBe(await heard(PLAIN));
});

it.each(['latin1', 'utf8', 'utf16le'] as const)('reads a file in %s, title and all', async (encoding) => {
  const text = `${encoding === 'utf16le' ? '\uFEFF' : ''}Canción del año\r\n\r\n${PLAIN}`;
  expect((await readScore(Buffer.from(text, encoding))).title).toBe('Canción del año');
  expect(await heard(Buffer.from(text, encoding))).toBe(await heard(PLAIN));
});

it.each([
  ['G D A E', '', [28, 33, 38, 43], 'Bass'],
  ['G D A E B', '', [23, 28, 33, 38, 43], 'Bass'],
  ['A E C G', '', [67, 60, 64, 69], 'Steel-string'],
  ['e B G D A D', '', [38, 45, 50, 55, 59, 64], 'Steel-string'],
  ['eb Bb Gb Db Ab Eb', '', [39, 44, 49, 54, 58, 63], 'Steel-string'],
  ['e B G D A E', 'Tuning: DADGAD', [38, 45, 50, 55, 57, 62], 'Steel-string'],
  ['e B G D A E', 'Tune down 1/2 step. Nylon strings', [39, 44, 49, 54, 58, 63], 'Classical'],
  ['e B G D A E B', '', [35, 40, 45, 50, 55, 59, 64], 'Seven-string'],
  ['e B G D A E B F#', '', [30, 35, 40, 45, 50, 55, 59, 64], 'Seven-string'],
])('labels %s %s are played on those strings', async (labels, heading, open, guitar) => {
  const lines = labels.split(' ').map((label) => `${label}|--0--|`);
  const { notes, settings } = arrangeScore(await readScore([heading, ...lines].join('\n')));
  expect(settings.guitar.name).toBe(guitar);
  expect(notes.toSorted((a, b) => a.string - b.string).map(({ pitch, fret }) => pitch + 100 * fret)).toEqual(
    open,
  );
});

it('follows a capo, a tempo, repeats, and staves that show only some strings', async () => {
  const { notes } = await track(
    `Capo on 3rd fret, 60 bpm\n${onG('0---2---|4-------')} x2\n\ne|:5-------:|\nB|---------|\nG|---------|\nD|---------|`,
  );
  expect(notes.map(({ pitch }) => pitch)).toEqual([58, 60, 62, 58, 60, 62, 72, 72]);
  expect(notes.slice(0, 6).map(({ time }) => time)).toEqual([0, 2, 4, 8, 10, 12]);
});

it('reads the marks, and names those that it does not know', async () => {
  const { notes, remarks } = await track(
    `    ${' '.repeat(44)}PM--|\n${onG('-5h7p5-7b9r7-5/7\\5~--x--<12>--7b----/9--(3)----57--12?-')}`,
  );
  const peak = (curve = []) => Math.max(0, ...curve.map(([, value]) => Math.abs(value)));
  expect(
    notes.map((n) =>
      [
        n.pitch - 55,
        n.attack,
        n.mute,
        peak(n.bend) && `b${peak(n.bend)}`,
        peak(n.slide) && `s${peak(n.slide)}`,
        n.vibrato && '~',
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ).toEqual([
    '5',
    '7 hammer',
    '5 hammer',
    '7 b2',
    '5 s2',
    '7 none s2',
    '5 none ~',
    'dead',
    '12',
    '7 b2',
    '9 s3',
    '3',
    '5 palm',
    '7 palm',
    '12',
  ]);
  expect(notes[3].bend?.at(-1)?.[1]).toBe(0);
  expect(notes[8]).toMatchObject({ harmonic: 2, fret: 0 });
  expect(remarks?.[1]).toMatch(/not followed: \?$/);
});

it('frets of one and two figures make a chord, lined up at either end', async () => {
  const { notes } = await track('G|-12---12-|\nD|-9-----9-|\nA|---------|\nE|---------|');
  expect(new Set(notes.map(({ time }) => time)).size).toBe(2);
});

it('each piece at hand is played whole, on a guitar of its own, with bars of one length', async () => {
  const pieces = await Promise.all(
    readdirSync('assets/pieces').map(async (name) =>
      arrangeScore(await readScore(readFileSync(`assets/pieces/${name}`))),
    ),
  );
  expect(new Set(pieces.map(({ settings }) => settings.guitar.name)).size).toBe(5);
  for (const { remarks, bars, notes } of pieces) {
    expect(remarks).toHaveLength(1);
    expect(bars).toEqual(bars.map((_, i) => expect.closeTo(i * bars[1], 9)));
    expect(notes.some(({ time }) => Math.abs(time - bars[1]) < 1e-9)).toBe(true);
  }
});

it('any mess of marks is played or refused in words', async () => {
  const line = fc.string({
    unit: fc.constantFrom(...'------||0123456789hpbr/\\~x()<>*: '.split('')),
    minLength: 4,
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 4, maxLength: 9 }), async (lines) => {
      const score = await readScore(lines.map((each) => `|--${each}|`).join('\n')).catch((error) => error);
      if (score instanceof InputError) expect(score.message).not.toMatch(/damaged/);
      else expect(arrangeScore(score).cues.every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
