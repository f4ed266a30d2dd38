import { measurePartial, toneAmplitude } from '../../src/analysis/partial.ts';
import { audibleNote, createString } from '../../src/index.ts';
import { largestDifference, peak } from '../support/strings.ts';
import { expect, test } from './app.ts';

const STILL = 'view=2d&time=0&duration=0.8';
/** The volume slider starts at 0.8, and is squared. */
const VOLUME = 0.64;

for (const sampleRate of [44_100, 48_000, 96_000]) {
  test(`"Hear it" plays the solver's note, seamless and in tune, at ${sampleRate} Hz`, async ({
    app,
    page,
  }) => {
    await app.listen(sampleRate);
    await app.open(STILL);
    await page.evaluate('sound.ready');
    await app.button('hear').click();
    await app.untilSilent();
    expect(await page.evaluate('sound.resumedIn')).not.toContain('no event');

    const note = [...audibleNote(createString({}, sampleRate), 0.8)].flatMap((chunk) => [...chunk]);
    const expected = note.slice(note.findIndex((value) => value !== 0)).map((value) => VOLUME * value);
    await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(expected.length);
    const heard = await app.heard();
    // A start time's rounding can leak a trace of the first sample into the one before it.
    const samples = heard.subarray(heard.findIndex((value) => Math.abs(value) > 1e-12));
    expect(largestDifference(expected, samples)).toBeLessThan(1e-4);
    expect(measurePartial({ samples, sampleRate }, 110, 0.3).frequency).toBeCloseTo(110, 2);
  });
}

test('restarting, muting and stopping make no click', async ({ app, page }) => {
  await app.listen();
  await app.open('view=2d&time=0&excite=mode&mode=1&damping=0&duration=12');
  for (const name of ['hear', 'hear', 'hear', 'mute', 'mute', 'hear', 'stop']) {
    await app.button(name).click();
    await page.waitForTimeout(130);
  }
  await expect.poll(async () => peak((await app.heard()).subarray(-500))).toBe(0);
  const samples = await app.heard();
  expect(peak(samples)).toBeGreaterThan(0.1);
  // A 110 Hz sine of this size moves by 0.0017 a sample; cut short, it would jump by up to 0.11.
  expect(largestDifference(samples.subarray(1), samples)).toBeLessThan(0.004);
});

test('the kept string, this one and a mode by itself each sound as they should', async ({ app, page }) => {
  await app.listen();
  await app.open(`${STILL}&preset=ideal-a&chosenMode=3`);
  await app.button('keep').click();
  await app.type('position', '1/3');
  const thirdOverSecond = async (name) => {
    await page.evaluate('sound.blocks.length = 0');
    await app.button(name).click();
    await app.untilSilent();
    const signal = { samples: await app.heard(), sampleRate: 48_000 };
    await expect.poll(async () => peak((await app.heard()).subarray(-300))).toBe(0);
    return toneAmplitude(signal, 330, 0.25, 0.2) / toneAmplitude(signal, 220, 0.25, 0.2);
  };
  expect(await thirdOverSecond('hear-kept')).toBeGreaterThan(0.5);
  expect(await thirdOverSecond('hear')).toBeLessThan(1e-3);
  expect(await thirdOverSecond('hear-mode')).toBeGreaterThan(1000);
});

test('a silent string says why', async ({ app }) => {
  await app.listen();
  await app.open(`${STILL}&height=0`);
  await app.button('hear').click();
  await expect(app.message).toContainText('With no height');
  await app.untilSilent();
  expect(await app.heard()).toHaveLength(0);
});

test('the sound exports as WAV', async ({ app }) => {
  await app.open(STILL);
  const wav = await app.exported('sound.wav');
  const samples = Float32Array.from({ length: (wav.length - 44) / 2 }, (_, i) => wav.readInt16LE(44 + 2 * i));
  expect(samples).toHaveLength(0.8 * 48_000);
  expect(measurePartial({ samples, sampleRate: wav.readUInt32LE(24) }, 110, 0.3).frequency).toBeCloseTo(
    110,
    2,
  );
});
