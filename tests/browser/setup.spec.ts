import { readFile } from 'node:fs/promises';
import { measurePartial } from '../../src/analysis/partial.ts';
import { GUITARS, readGuitar, setupReport } from '../../src/index.ts';
import { cents } from '../support/strings.ts';
import { expect, test, type App } from './app.ts';

const FILE = 'tests/model/fixtures/guitar-1.json';

async function openFile(app: App, file) {
  const chooser = app.page.waitForEvent('filechooser');
  await (await app.control('open-description')).click();
  await (await chooser).setFiles(file);
}

async function saved(app: App) {
  const download = app.page.waitForEvent('download');
  await (await app.control('save-description')).click();
  return JSON.parse(await readFile(await (await download).path(), 'utf8'));
}

test('a dragged saddle puts the octave out, an answer mends it, and both are heard', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open('tab=setup&guitar=electric&string=3&heldFret=12');
  const [headline, advice] = [page.locator('.headline'), page.locator('.advice')];
  await expect(headline).toContainText('then strikes fret');
  const { x, y } = await app.find('ew-resize', 0.05);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 24, y, { steps: 4 });
  await page.mouse.up();
  await expect(advice).toContainText(/move its saddle [34]\.\d+ mm/);
  const dragged = await saved(app);
  const sharp = setupReport({ guitar: dragged }).strings[3].cents[11];
  expect(sharp).toBeGreaterThan(8);
  await expect(headline).toContainText(`+${sharp.toFixed(1)} cents`);

  await app.button('page-answers').click();
  await app.button('apply-octave').click();
  await expect(advice).toContainText('true to within a cent');
  await app.button('hear').click();
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(2.9 * 48_000);
  const samples = await app.heard();
  const [before, after] = [0.4, 2.2].map(
    (time) =>
      measurePartial({ samples: samples.subarray(time * 48_000), sampleRate: 48_000 }, 392, 0.4).frequency,
  );
  expect(cents(before, after)).toBeCloseTo(sharp, 0);

  await page.keyboard.press('z');
  await expect(headline).toContainText(`+${sharp.toFixed(1)} cents`);
  await page.keyboard.press('z');
  await app.linked('guitar').toBe('electric');
});

test('a guitar’s file is kept through a reload and a lesson, saves whole, and a bad one changes nothing', async ({
  app,
  page,
}) => {
  const described = JSON.parse(await readFile(FILE, 'utf8'));
  await app.open('tab=setup');
  await openFile(app, FILE);
  await expect(page.locator('.readouts')).toContainText('Baritone');
  const strings = described.strings.with(1, { ...described.strings[1], gauge: 0 });
  await openFile(app, {
    name: 'bad.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify({ ...described, strings })),
  });
  await expect(app.message).toContainText(/bad\.json: .*string 2.*gauge/i);
  await app.type('action', '0');
  await expect(app.message).toContainText(/action/i);

  await page.goto('about:blank');
  await app.open('tab=setup');
  expect(readGuitar(await saved(app))).toEqual(readGuitar(described));
  await app.startLesson('slant');
  await expect(page.locator('.readouts')).toContainText('Square saddle');
  await app.button('page-settings').click();
  await app.choose('guitar', 'own-0');
  expect(readGuitar(await saved(app))).toEqual(readGuitar(described));

  // A link from before there were other guitars means the steel-string.
  await app.open('v=1&tab=play&view=2d&stringSet=steel&tuning=standard&camera=string');
  await expect(page.locator('.readouts')).toContainText(GUITARS.steel.name);
});

test('Play sounds the guitar as it is set up, and a string goes to the Pluck tab', async ({ app, page }) => {
  await app.listen();
  await app.open('tab=setup&view=2d&guitar=bass&string=1');
  await app.type('saddleSetback', '-2');
  const { pitch, cents: sharp, tension } = setupReport({ guitar: await saved(app) }).strings[1];
  expect(sharp[11]).toBeGreaterThan(10);

  await app.openTab('play');
  for (const simpler of ['body', 'tensionModulation']) await app.button(simpler).click();
  await app.type('chord', 'x,12,x,x');
  await page.keyboard.press('2');
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(36_000);
  const heard = measurePartial(
    { samples: (await app.heard()).subarray(9000), sampleRate: 48_000 },
    2 * pitch,
    0.5,
  );
  expect(Math.abs(cents(heard.frequency, 2 * pitch) - sharp[11])).toBeLessThan(1);

  await app.openTab('setup');
  await (await app.control('to-pluck')).click();
  await expect(page.locator('main')).toHaveAttribute('data-tab', 'pluck');
  await expect(page.locator('.headline')).toContainText('A1');
  await app.linked('tension').toBe(String(tension));
});

test('the answers come in inches too, and the sheet keeps a guitar’s name as text', async ({ app, page }) => {
  await app.open('tab=setup');
  await app.type('name', '<b>Mine</b>');
  await app.button('page-answers').click();
  await app.type('sharp', '7');
  await expect(page.locator('.move')).toContainText(/E2 2\.\d+ mm/);
  await app.button('imperial').click();
  await expect(page.locator('.move')).toContainText(/E2 0\.\d+ in/);
  await app.button('sheet').click();
  await expect(page.frameLocator('iframe').locator('h1')).toHaveText('<b>Mine</b>');
  const download = page.waitForEvent('download');
  await app.button('save-frets').click();
  const rows = (await readFile(await (await download).path(), 'utf8')).trim().split(/\r?\n/);
  expect(Number(rows[12].split(',')[1])).toBeCloseTo(GUITARS.steel.strings[0].scale / 2 / 0.0254, 3);
  await page.keyboard.press('Escape');

  await app.button('watch-buzz').click();
  await expect(page.locator('.caption')).toContainText('times slower');
  await page.keyboard.press('2');
  await expect(app.button('watch-buzz')).toHaveAttribute('aria-pressed', 'false');
});
