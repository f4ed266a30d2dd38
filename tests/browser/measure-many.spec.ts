import { readFileSync } from 'node:fs';
import { encodeWav } from '../../src/node.ts';
import { checkTake, dozenKeys, inTurn, misplaced, pianoNote, RATE } from '../support/instruments.ts';
import { playIntoMicrophone } from '../support/microphone.ts';
import { expect, test } from './app.ts';

const OPEN = 'tab=measure&view=2d';
const wav = (samples: Float32Array) => encodeWav([samples], RATE, 16);
const column = (page, name: string) => page.locator(`.note-table td.${name}`);

test('many files and a take of many notes make a table that is sorted, named, compared, pruned and kept', async ({
  app,
  page,
}) => {
  await app.open(OPEN);
  await expect(page.locator('.card:visible')).toHaveCount(0);
  await app.drop({
    'take.wav': await wav(
      inTurn(
        [57, 45].map((key) => pianoNote(key)),
        1,
      ),
    ),
    'bad.wav': Buffer.from('no sound'),
    '=<b>.wav': await wav(inTurn([pianoNote(69)], 1)),
  });
  await expect(app.message).toContainText('bad.wav');
  await expect(column(page, 'key')).toHaveText(['A4', 'A3', 'A2']);
  await app.button('sort-key').click();
  await expect(column(page, 'key')).toHaveText(['A2', 'A3', 'A4']);
  await page.getByTestId('note-name').first().fill('low');
  await page.keyboard.press('Enter');
  await app.type('to', '2');
  for (const i of [0, 2]) await page.getByTestId('compare').nth(i).check();
  await expect(page.locator('.caption')).toContainText('“=<b>”');
  expect(Object.keys(await app.data('stretch')).join()).toMatch(/=<b>.*low/);
  await app.button('delete-note').nth(1).click();
  await app.button('clear-notes').click();
  for (let i = 0; i < 2; i++) await app.button('undo-notes').click();
  await page.reload();
  await expect(column(page, 'key')).toHaveText(['A4', 'A3', 'A2']);
  const rows = (await app.exported('note-rows.csv')).toString().split('\r\n');
  expect(rows[1]).toMatch(/^"'=<b>","'=<b>\.wav",/);
  expect(rows[3]).toMatch(/^low,take\.wav,1\.5\d+,2,A2,/);
});

test('a table that was kept in format 1 opens whole', async ({ app, page }) => {
  await page.addInitScript(
    (text) => localStorage.setItem('monochord.notes', text),
    readFileSync('tests/app/fixtures/notes-1.json', 'utf8'),
  );
  await app.open(OPEN);
  await expect(column(page, 'key')).toHaveText(['A3', 'A2', '–']);
  await expect(page.locator('.caption')).toContainText('“old A”');
});

test('a guitar with its saddles off is measured, advised on and described', async ({ app, page }) => {
  await app.open(`${OPEN}&job=guitar`);
  await expect(page.locator('.headline')).toContainText('E2 string open');
  await app.drop({
    'take.wav': await wav(
      checkTake({ guitar: misplaced('steel'), body: false, tensionModulation: false }, 1, 1.2),
    ),
  });
  await expect(page.locator('.headline')).toContainText('open again');
  const moves = (await app.exported('saddles.csv'))
    .toString()
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => Number(row.split(',')[5]));
  [-2, 1.3, -0.4, 2, -1.1, 0].forEach((move, i) => expect(Math.abs(moves[i] - move)).toBeLessThan(0.3));
  await expect(page.locator('.guitar-check tbody tr').first()).toContainText(/[12]\.\d\d mm forward/);
  await app.button('describe-guitar').click();
  await app.openTab('setup');
  await expect(page.locator('.readouts:visible')).toContainText('My steel-string');
});

test('a piano is stretched, the tuner aims at that and adds what it hears, and the microphone is let go', async ({
  app,
  page,
}) => {
  await app.open(`${OPEN}&job=piano`);
  await app.drop({ 'keys.wav': await wav(dozenKeys()) });
  await expect(page.locator('.piano-keys tbody tr')).toHaveCount(88);
  const aim = Number(await page.locator('.piano-keys tbody tr').nth(72).locator('td').first().innerText());
  expect(aim).toBeGreaterThan(12);
  await playIntoMicrophone(page, await wav(inTurn([pianoNote(93, 2)], 1)));
  await app.button('tune-piano').click();
  await app.button('addPlucks').click();
  await page.evaluate(`{
    const write = CanvasRenderingContext2D.prototype.fillText;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) { written.add(text); write.call(this, text, ...rest); };
  }`);
  await expect
    .poll(() => page.evaluate('[...written]'))
    .toEqual(expect.arrayContaining(['A6', `-${aim.toFixed(1)} cents`]));
  await expect(column(page, 'key')).toHaveCount(13);
  await app.button('job-notes').click();
  await expect.poll(() => page.evaluate('microphone.stream.active')).toBe(false);
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('tuner'))).toEqual([]);
});
