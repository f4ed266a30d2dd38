import { readFile } from 'node:fs/promises';
import { measurePartial, toneAmplitude } from '../../src/analysis/partial.ts';
import { guitarProFile, midiFile, study } from '../support/scores.ts';
import { cents, peak } from '../support/strings.ts';
import { expect, test, type App } from './app.ts';

const PLAY = 'tab=play&view=2d';
const TAB =
  '<i>Air</i>\nCapo 2\ne|--------|\nB|--------|\nG|--------|\nD|--------|\nA|-0------|\nD|--------|';

const place = async (app: App) => (await app.page.locator('.piece .place').innerText()).split(' / ');
const isPlaying = (app: App) => app.button('play-piece').locator('[data-icon=pause]');

/** Until the last quarter second holds this pitch. */
async function hears(app: App, frequency: number) {
  const inTune = async () => {
    const samples = Float32Array.from(
      await app.page.evaluate<number[]>('sound.blocks.slice(-94).flatMap((block) => [...block])'),
    );
    const signal = { samples, sampleRate: 48_000 };
    return (
      toneAmplitude(signal, frequency, 0, 0.2) > 3e-3 &&
      Math.abs(cents(measurePartial(signal, frequency, 0.15).frequency, frequency)) < 10
    );
  };
  await expect.poll(inTune, { intervals: [40] }).toBe(true);
}

const fallsSilent = (app: App) =>
  expect
    .poll(
      async () => peak(Float32Array.from(await app.page.evaluate<number[]>('[...sound.blocks.at(-1)]'))),
      { timeout: 3000 },
    )
    .toBeLessThan(1e-3);

test('pasted tablature plays with its tuning and capo, is transposed, travels in a link, and leaves the guitar as it was', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(`${PLAY}&guitar=classical`);
  await app.button('paste-tab').click();
  await page.getByTestId('tablature').fill('no music');
  await app.button('play-text').click();
  await expect(page.locator('dialog .fault')).toContainText('not a score');
  await page.getByTestId('tablature').fill(TAB);
  await app.button('play-text').click();
  await hears(app, 123.47);
  await expect(page.locator('.headline .title')).toHaveText('<i>Air</i>');
  await expect(page.locator('.piece .remarks')).toContainText('spacing');
  await app.button('loop').click();
  await app.type('transpose', '3');
  await app.choose('guitar', 'electric');
  await hears(app, 146.83);
  await app.linked('tuning').toBe('drop-d');
  await app.linked('guitar').toBe('electric');

  const link = page.url();
  await page.reload();
  await expect(app.button('loop')).toHaveAttribute('aria-pressed', 'true');
  await app.button('play-piece').click();
  await hears(app, 146.83);
  expect(page.url()).toBe(link);
  await page.keyboard.press('Space');
  await fallsSilent(app);

  await page.evaluate((hash) => (location.hash = hash), `${PLAY}&guitar=classical`);
  await expect(page.locator('.piece')).toBeHidden();
  await page.getByTestId('piece').selectOption('riff');
  await app.linked('guitar').toBe('seven-string');
  await app.button('close-piece').click();
  await app.linked('guitar').toBe('classical');
  await app.linked('drive').toBe('0');
  await app.type('chord-name', 'f#m');
  await app.linked('chord').toBe('244222');
});

test('dropped files play; a bad one leaves the piece; tracks, seeking and saving work', async ({
  app,
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await app.listen();
  await app.open(PLAY);
  await page.keyboard.press('x');
  expect(scripts.join()).not.toMatch(/score-worker|notation/);
  await app.drop({
    'duo.mid': midiFile(
      { program: 24, notes: study(170) },
      { name: 'Bass', program: 33, channel: 1, notes: [[120, 8, 45]] },
    ),
  });
  await expect(isPlaying(app)).toBeVisible();
  expect(scripts.join()).not.toMatch(/notation/);
  await app.drop({ 'broken.gp5': Buffer.from('\u0018FICHIER GUITAR PRO v5.00') });
  await expect(app.message).toContainText('broken.gp5: it begins like Guitar Pro, but is damaged');
  await expect(page.locator('.headline .title')).toHaveText('duo.mid');
  await expect(isPlaying(app)).toBeVisible();

  await app.button('save-piece').click();
  await app.button('wav-16').click();
  await expect
    .poll(() => page.locator('progress').evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0);
  await app.button('cancel-wav').click();

  await app.choose('track', 'track-2');
  await app.linked('guitar').toBe('bass');
  await page.getByTestId('seek').fill('60');
  await hears(app, 110);
  expect(await place(app)).toEqual([expect.stringMatching(/^1:0/), '2:50']);
  await app.openTab('pluck');
  await fallsSilent(app);
  await app.openTab('play');
  await expect(isPlaying(app)).toBeHidden();

  await app.drop({ 'two.gp': guitarProFile(String.raw`\title "Two" \tempo 120 2.3.2 5.1.2`) });
  await hears(app, 440);
  await app.button('save-piece').click();
  const download = page.waitForEvent('download');
  await app.button('wav-24').click();
  expect((await download).suggestedFilename()).toBe('monochord-two.wav');
  expect(await readFile(await (await download).path())).toHaveLength(44 + 6 * 3 * 48_000);
});

test('a drag over the tablature loops it, and it plays on with no frames, as in a hidden tab', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(`${PLAY}&piece=walking`);
  const { x, y, width } = (await page.locator('.tab-line').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.mouse.move(x + 0.24 * width, y + 40);
  await page.mouse.down();
  // As far as the second note, so that the loop ends where the third begins.
  await page.mouse.move(x + 0.24 * width + 35, y + 40);
  await page.mouse.up();
  await app.linked('loop').toMatch(/^0_0\.95/);
  await page.evaluate('window.requestAnimationFrame = () => 0');
  await app.button('play-piece').dispatchEvent('click');
  for (const frequency of [123.47, 98, 123.47]) await hears(app, frequency);
});

test('a MIDI keyboard plays with its pedal and wheel, and a browser without MIDI says so', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(`${PLAY}&guitar=electric`);
  await page.evaluate('delete Navigator.prototype.requestMIDIAccess');
  await app.button('midi').click();
  await expect(app.message).toContainText('no Web MIDI');
  await page.evaluate(
    `window.keys = { name: 'Keys' }; navigator.requestMIDIAccess = async () => ({ inputs: new Map([[1, keys]]) }); 0`,
  );
  await app.button('midi').click();
  await expect(app.button('midi-off')).toBeVisible();
  const send = (...messages: number[][]) =>
    page.evaluate(`${JSON.stringify(messages)}.forEach((data) => keys.onmidimessage({ data }))`);
  await send([0xb0, 64, 127], [0x90, 57, 110], [0x90, 57, 0]);
  await hears(app, 220);
  await send([0xe0, 0, 0]);
  await hears(app, 196);
  await send([0xb0, 64, 0]);
  await fallsSilent(app);
});
