import { readFile } from 'node:fs/promises';
import { measurePartial, toneAmplitude } from '../../src/analysis/partial.ts';
import { PLAY_LESSONS } from '../../src/app/tabs/guitar/lessons.ts';
import { countDrawing } from '../support/probes.ts';
import { cents, peak } from '../support/strings.ts';
import { expect, test } from './app.ts';

/** Bare strings, whose pitches are theory's. */
const BARE = 'tab=play&view=2d&room=0&seed=0&body=0&sympathy=0&polarisations=0&tensionModulation=0';

/** The first half second of what `play` makes heard, after the strings have been silenced. */
async function hearing(app, play) {
  await app.page.keyboard.press('x');
  await expect.poll(async () => peak((await app.heard()).subarray(-2000))).toBeLessThan(1e-5);
  await app.page.evaluate('sound.blocks.length = 0');
  await play();
  const loud = async () => {
    const samples = await app.heard();
    const first = samples.findIndex((value) => Math.abs(value) > 1e-3);
    return samples.subarray(first < 0 ? samples.length : first);
  };
  await expect.poll(async () => (await loud()).length).toBeGreaterThan(30_000);
  return { samples: (await loud()).subarray(4000, 30_000), sampleRate: 48_000 };
}

const level = (signal, frequency) => toneAmplitude(signal, frequency, 0, 0.5);

/** The six strings' energies at the end of the plot, in dB. */
const energies = async (app) =>
  Object.values<number[]>(await app.data('string-energies'))
    .slice(1)
    .map((column) => column.at(-1) ?? NaN);

test('keys pluck strings and chords in tune, in any tuning, and a touch gives the harmonic', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(BARE);
  expect(measurePartial(await hearing(app, () => page.keyboard.press('2')), 110, 0.4).frequency).toBeCloseTo(
    110,
    1,
  );

  await app.choose('tuning', 'drop-d');
  expect(measurePartial(await hearing(app, () => page.keyboard.press('1')), 73, 0.4).frequency).toBeCloseTo(
    73.42,
    1,
  );
  const chord = await hearing(app, () => app.button('chord-G').click());
  await expect(page.locator('.headline')).toHaveText(/^GG2\sB2\sD3\sG3\sB3\sG4$/);
  for (const frequency of [98, 123.47, 146.83])
    expect(level(chord, frequency)).toBeGreaterThan(30 * level(chord, 73.42));

  await app.button('open-strings').click();
  await app.button('harmonic-2').click();
  const harmonic = await hearing(app, () => page.keyboard.press('2'));
  expect(level(harmonic, 220)).toBeGreaterThan(10 * level(harmonic, 110));
});

test('a sweep strums the strings that it crosses and never orbits; a click stops a string at a fret', async ({
  app,
  page,
}) => {
  await page.addInitScript(countDrawing);
  await app.open('tab=play&quality=low&sympathy=0');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(10_000);
  const { x, y, top } = await app.find('pointer', 0.2);
  await page.mouse.move(x, top + 2);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
  await expect
    .poll(async () => (await energies(app)).map((energy) => energy > -60))
    .toEqual([true, true, true, false, false, false]);

  const neck = await app.find('pointer', 0.9);
  await page.mouse.click(neck.x, neck.y + 4);
  await expect(page.locator('.headline')).toContainText('G♯3');
  await app.linked('camera').toBe('string');

  await app.button('chord-F').click();
  await page.evaluate('drawing.mostInAFrame = 0');
  await app.choose('camera', 'neck');
  await expect.poll(() => page.evaluate('drawing.mostInAFrame')).toBeGreaterThan(20);
  expect(await page.evaluate('drawing.mostInAFrame')).toBeLessThanOrEqual(40);
});

test('the palm shortens a note, the output stays under full scale, and a silent guitar is not drawn', async ({
  app,
  page,
}) => {
  await page.addInitScript(countDrawing);
  await app.listen();
  await app.open('tab=play&view=2d');
  await app.type('volume', '1');
  const tail = async () =>
    peak((await hearing(app, () => app.button('strum').click())).samples.subarray(-4000));
  const open = await tail();
  for (const key of 'qwertyqwerty') await page.keyboard.press(key);
  expect(peak(await app.heard())).toBeLessThan(1);
  await app.button('palm').click();
  expect(await tail()).toBeLessThan(0.3 * open);

  await page.keyboard.press('x');
  const drawnInAMoment = async () => {
    const before = await page.evaluate<number>('drawing.canvas');
    await page.waitForTimeout(400);
    return (await page.evaluate<number>('drawing.canvas')) - before;
  };
  await expect.poll(drawnInAMoment).toBe(0);
});

test('sound comes back after the context was suspended, and a take is saved as WAV', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(BARE);
  await hearing(app, () => page.keyboard.press('1'));
  await page.evaluate('new AudioContext().suspend()');
  await app.button('record').click();
  await hearing(app, () => page.keyboard.press('3'));
  const download = page.waitForEvent('download');
  await app.button('record').click();
  const wav = await readFile(await (await download).path());
  const samples = Float32Array.from({ length: 24_000 }, (_, i) =>
    wav.readInt16LE(wav.length - 96_000 + 4 * i),
  );
  expect(measurePartial({ samples, sampleRate: 48_000 }, 147, 0.4).frequency).toBeCloseTo(146.83, 1);
});

test('the plots follow the first note of a guitar that is slow to start', async ({ app, page }) => {
  await page.route('**/guitar-design-worker*', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await route.continue();
  });
  await app.open(BARE);
  await page.keyboard.press('2');
  await expect.poll(async () => (await app.data('string-energies'))['Time (s)'].length).toBeGreaterThan(10);
});

test('the left hand bends, slides and hammers on, by pointer and by keys', async ({ app, page }) => {
  await app.listen();
  await app.open(BARE);
  const { keyboard, mouse } = page;
  /** In semitones over the open G, of what has just been heard. */
  const sounds = (semitones) =>
    expect
      .poll(async () => {
        const samples = (await app.heard()).subarray(-9000);
        const pitch = 196 * 2 ** (semitones / 12);
        return (
          peak(samples) > 1e-3 &&
          samples.length === 9000 &&
          Math.abs(cents(measurePartial({ samples, sampleRate: 48_000 }, pitch, 0.15).frequency, pitch)) < 5
        );
      })
      .toBe(true);
  await keyboard.press('4');
  await keyboard.press('j');
  await sounds(2);
  await keyboard.down('b');
  await sounds(4);
  await keyboard.up('b');
  await keyboard.press('ArrowLeft');
  await sounds(3);
  await keyboard.press('l');
  await app.linked('chord').toBe('000000');

  const { x, top, bottom } = await app.find('pointer', 0.75);
  const space = (bottom - top) / 6;
  const chord = () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('chord') ?? '';
  await mouse.move(x, top + 3.5 * space);
  await mouse.down();
  await app.linked('chord').toMatch(/^000[1-9]00$/);
  const fret = Number(chord()[3]);
  await sounds(fret);
  await mouse.move(x, top - space, { steps: 3 });
  await sounds(fret + 4);
  await mouse.up();
  await sounds(fret);
});

test('a guitar’s model is fetched when it is chosen, and one that has none is played in 2D', async ({
  app,
  page,
}) => {
  const models: string[] = [];
  page.on('request', (request) => models.push(...(/(\w+)-[\w-]+\.glb$/.exec(request.url())?.slice(1) ?? [])));
  await app.open('tab=play&quality=low');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(10_000);
  expect(new Set(models)).toEqual(new Set(['guitar']));
  await app.choose('guitar', 'classical');
  await expect.poll(() => new Set(models)).toEqual(new Set(['guitar', 'classical']));
  await app.choose('guitar', 'bass');
  await expect(page.locator('.headline')).toHaveText(/^E1\sA1\sD2\sG2$/);
  await expect(app.button('2d')).toHaveAttribute('aria-pressed', 'true');
  await app.choose('guitar', 'steel');
  await expect(app.button('3d')).toHaveAttribute('aria-pressed', 'true');
});

test("each lesson's buttons play, with its switch on and off", async ({ app, page }) => {
  await app.listen();
  await app.open('tab=play&view=2d');
  await app.button('page-lessons').click();
  for (const key of Object.keys(PLAY_LESSONS)) {
    const item = page.locator('.lessons').getByTestId(key);
    if ((await item.getAttribute('open')) === null) await item.locator('summary').click();
    for (const [name, linked] of [
      ['without', null],
      ['with', '1'],
    ]) {
      await hearing(app, () => item.getByTestId(name ?? '').click());
      await app.linked(key).toBe(linked);
    }
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the strings are seen close up, and the chords are large', async ({ app }) => {
    await app.open('tab=play&quality=low');
    await app.linked('camera').toBe('soundhole');
    expect((await app.find('pointer', 0.5)).count).toBeGreaterThan(100);
    const { width, height } = (await app.button('chord-Am').boundingBox()) ?? { width: 0, height: 0 };
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
  });
});
