import { expect, it } from 'vitest';
import { parseChord, renderGuitar, strumEvents } from '../../src/index.ts';
import { guitarBuild } from '../../src/model/guitar/build.ts';
import { designGuitar } from '../../src/model/guitar/design.ts';
import { Recital } from '../../src/model/guitar/recital.ts';
import { DEFAULT_GUITAR } from '../../src/model/guitar/settings.ts';
import { largestDifference } from '../support/strings.ts';

const RATE = 48_000;
const CHORD = strumEvents(parseChord('320003'));

function strummed() {
  const recital = new Recital(designGuitar(guitarBuild(DEFAULT_GUITAR), RATE), DEFAULT_GUITAR, RATE);
  recital.guitar.send(...CHORD);
  return recital;
}

/** The frames taken after every `spacing` blocks, by a clock on which a block takes `blockMs`. */
function frames(recital: Recital, count: number, spacing: number, blockMs = 0) {
  let now = 0;
  return Array.from({ length: count }, () => {
    for (let i = 0; i < spacing; i++) recital.process(new Float32Array(128));
    return recital.frame(() => (now += blockMs));
  });
}

it('frames and a recording hold the offline sound without a gap', () => {
  const recital = strummed();
  recital.startRecording(new Float32Array(400 * 128));
  const heard = frames(recital, 60, 7).flatMap(({ samples }) => [...samples]);
  const offline = renderGuitar({}, CHORD, (420 * 128) / RATE);
  const take = recital.stopRecording();
  expect([heard.length, take.length]).toEqual([420 * 128, 400 * 128]);
  expect([largestDifference(heard, offline), largestDifference(take, offline)]).toEqual([0, 0]);
});

it('a recording says when its tape is full, and not before', () => {
  const recital = strummed();
  let take: Float32Array | undefined;
  recital.startRecording(new Float32Array(10 * 128), () => (take = recital.stopRecording()));
  frames(recital, 1, 10);
  expect(take).toBeUndefined();
  frames(recital, 1, 5);
  expect(take).toHaveLength(10 * 128);
});

it('a frame after a long wait has the last second', () => {
  const [{ samples }] = frames(strummed(), 1, 400);
  expect(samples).toEqual(renderGuitar({}, CHORD, (400 * 128) / RATE).slice(-RATE));
});

it('a slow device gives up a polarisation, then sympathy, and says so', () => {
  const recital = strummed();
  expect(frames(recital, 30, 1, 1).at(-1)?.reduced).toBeUndefined();
  expect(frames(recital, 30, 1, 3).at(-1)?.reduced).toMatch(/one polarisation\.$/);
  expect(recital.guitar.settings).toMatchObject({ polarisations: false, sympathy: true });
  expect(frames(recital, 60, 1, 3).at(-1)?.reduced).toMatch(/sympathy/);
  expect(recital.guitar.settings.sympathy).toBe(false);
  recital.configure(DEFAULT_GUITAR);
  expect([frames(recital, 1, 1)[0].reduced, recital.guitar.settings]).toEqual([undefined, DEFAULT_GUITAR]);
});

it('the strings ring on in a new tuning', () => {
  const recital = strummed();
  const [before] = frames(recital, 1, 100)[0].strings;
  const settings = { ...DEFAULT_GUITAR, tuning: 'drop-d' } as const;
  recital.configure(settings, designGuitar(guitarBuild(settings), RATE));
  const [after] = frames(recital, 1, 1)[0].strings;
  expect(after.frequencies[0] / before.frequencies[0]).toBeCloseTo(2 ** (-2 / 12), 2);
  expect(after.energy / before.energy).toBeCloseTo(1, 1);
});
