import { expect, it } from 'vitest';
import { createGuitar, parseChord, renderGuitar, strumEvents } from '../../src/index.ts';
import { guitarBuild } from '../../src/model/guitar/build.ts';
import { RealtimeGuitar } from '../../src/model/guitar/realtime-guitar.ts';
import { DEFAULT_GUITAR, resolveGuitar } from '../../src/model/guitar/settings.ts';
import { designGuitar } from '../../src/physics/guitar/design.ts';
import { largestDifference, peak } from '../support/strings.ts';

const RATE = 48_000;
const CHORD = strumEvents(parseChord('320003'));

const stereo = (length) =>
  [new Float32Array(length), new Float32Array(length)] as [Float32Array, Float32Array];

function strummed() {
  const realtime = new RealtimeGuitar(designGuitar(guitarBuild(DEFAULT_GUITAR), RATE), DEFAULT_GUITAR, RATE);
  realtime.guitar.send(...CHORD);
  return realtime;
}

/** The frames taken after every `spacing` blocks, by a clock on which a block takes `blockMs`. */
function frames(realtime: RealtimeGuitar, count: number, spacing: number, blockMs = 0) {
  let now = 0;
  return Array.from({ length: count }, () => {
    for (let i = 0; i < spacing; i++) realtime.process(...stereo(128));
    return realtime.frame(() => (now += blockMs));
  });
}

it('frames and a recording hold the offline sound without a gap', () => {
  const realtime = strummed();
  realtime.startRecording(stereo(400 * 128));
  const heard = frames(realtime, 60, 7).flatMap(({ samples }) => [...samples]);
  const guitar = createGuitar({}, RATE);
  const offline = stereo(420 * 128);
  guitar.send(...CHORD);
  guitar.render(...offline);
  const take = realtime.stopRecording();
  expect([heard.length, take[0].length]).toEqual([420 * 128, 400 * 128]);
  expect(take.map((channel, i) => largestDifference(channel, offline[i]))).toEqual([0, 0]);
  expect(largestDifference(heard, renderGuitar({}, CHORD, (420 * 128) / RATE))).toBeLessThan(1e-6);
});

it('a recording says when its tape is full, and not before', () => {
  const realtime = strummed();
  let take: Float32Array | undefined;
  realtime.startRecording(stereo(10 * 128), () => ([take] = realtime.stopRecording()));
  frames(realtime, 1, 10);
  expect(take).toBeUndefined();
  frames(realtime, 1, 5);
  expect(take).toHaveLength(10 * 128);
});

it('a frame after a long wait has the last second', () => {
  const [{ samples }] = frames(strummed(), 1, 400);
  expect(samples).toHaveLength(RATE);
  expect(largestDifference(samples, renderGuitar({}, CHORD, (400 * 128) / RATE).slice(-RATE))).toBeLessThan(
    1e-6,
  );
});

it('a slow device gives up a polarisation, then sympathy, and says so', () => {
  const realtime = strummed();
  expect(frames(realtime, 30, 1, 1).at(-1)?.reduced).toBeUndefined();
  expect(frames(realtime, 30, 1, 3).at(-1)?.reduced).toMatch(/one polarisation\.$/);
  expect(realtime.guitar.settings).toMatchObject({ polarisations: false, sympathy: true });
  expect(frames(realtime, 60, 1, 3).at(-1)?.reduced).toMatch(/sympathy/);
  expect(realtime.guitar.settings.sympathy).toBe(false);
  realtime.configure(DEFAULT_GUITAR);
  expect([frames(realtime, 1, 1)[0].reduced, realtime.guitar.settings]).toEqual([undefined, DEFAULT_GUITAR]);
});

it('another guitar takes over at rest, after the old one has faded without a click', () => {
  const realtime = strummed();
  const [before] = frames(realtime, 1, 100);
  const settings = resolveGuitar({ tuning: 'drop-d' });
  realtime.configure(settings, designGuitar(guitarBuild(settings), RATE));
  const [after] = frames(realtime, 1, 2);
  const steps = (samples) => peak(samples.slice(1).map((value, i) => value - samples[i]));
  expect(after.strings[0].frequencies[0]).toBeCloseTo(73.42, 1);
  expect([after.silent, peak(after.samples.subarray(128))]).toEqual([true, 0]);
  expect(steps([before.samples.at(-1), ...after.samples])).toBeLessThan(steps(before.samples.slice(-2000)));
});
