// How long the page's longer jobs take, on small and large inputs, and the longest that each holds the page up.
import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audibleNote, createString } from '../../src/index.ts';
import { encodeWav } from '../../src/io/wav.ts';
import { browser, report, site, withPage } from './browser.ts';
import { writeHeavyGuitar } from './heavy-guitar.ts';

const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
/** A school's shared line: 10 Mbit/s and 40 ms. */
const SCHOOL_LINE = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };

const press = (page: Page, id: string) =>
  page.locator(`button[data-id='${id}']`).first().dispatchEvent('click');
const until = (page: Page, selector: string, pattern: RegExp) =>
  page.waitForFunction(
    ([where, source]) => new RegExp(source).test(document.querySelector(where)?.textContent ?? ''),
    [selector, pattern.source],
    { timeout: 120_000, polling: 5 },
  );

async function time(page: Page, what: string, job: () => Promise<unknown>) {
  await page.evaluate(() => {
    const stalls = [0];
    new PerformanceObserver((list) =>
      stalls.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    Object.assign(globalThis, { stalls });
  });
  const start = performance.now();
  await job();
  const took = performance.now() - start;
  await page.waitForTimeout(200);
  const stall = await page.evaluate<number>('Math.max(...stalls)');
  report(what, `${(took / 1000).toFixed(2)} s; longest task ${stall ? stall.toFixed(0) : 'under 50'} ms`);
}

async function choose(page: Page, name: string, file: string) {
  const chooser = page.waitForEvent('filechooser');
  await page
    .locator(`button[data-id='${name}'], [data-id='${name}'] button`)
    .evaluate((button: HTMLElement) => button.click());
  await (await chooser).setFiles(file);
}

async function timeExport(page: Page, name: string, what: string) {
  await press(page, 'export');
  await page.getByRole('dialog').waitFor();
  await time(page, what, () => Promise.all([page.waitForEvent('download'), press(page, name)]));
  await page.keyboard.press('Escape');
}

/** Moves the pluck point, and waits for the last redraw of the row of plots. */
async function timeRuns(page: Page, what: string) {
  const seconds = await page.evaluate(async () => {
    const start = performance.now();
    let last = start;
    const clear = Reflect.get(CanvasRenderingContext2D.prototype, 'clearRect');
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      if (this.canvas.closest('.plots')) last = performance.now();
      clear.apply(this, area);
    };
    location.hash += '&position=0.17';
    while (performance.now() - last < 2000) await new Promise((resolve) => setTimeout(resolve, 100));
    return (last - start) / 1000;
  });
  report(what, `${seconds.toFixed(2)} s`);
}

for (const line of [undefined, SCHOOL_LINE]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  if (line) await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', line);
  const start = performance.now();
  const seconds = () => ((performance.now() - start) / 1000).toFixed(2);
  await page.goto(`${site.url}#view=2d`, { waitUntil: 'commit' });
  await until(page, '.headline', /of the energy/);
  const moving = seconds();
  await page.locator('.caption .loading').waitFor({ state: 'detached' });
  report(`First load, ${line ? '10 Mbit/s' : 'local'}`, `string ${moving} s, guitar measured ${seconds()} s`);
  await page.close();
}

await withPage('view=2d&time=0&duration=12&plots=spectrogram_modes_waveform', async (page) => {
  await timeExport(page, 'sound.wav', 'WAV of 12 s, steel A');
  await timeExport(page, 'spectrogram.png', 'PNG of a spectrogram');
  await timeExport(page, 'spectrogram.csv', 'CSV of a spectrogram');
  await time(page, 'Table of a spectrogram', () =>
    press(page, 'table').then(() => until(page, 'dialog', /Rows/)),
  );
  await page.keyboard.press('Escape');
  await time(page, 'The checks', () =>
    press(page, 'checks').then(() => until(page, 'dialog', /checks pass/)),
  );
  await page.keyboard.press('Escape');
  for (const [tab, words] of [
    ['resonance', /loops/],
    ['sitar', /bridge/],
    ['play', /E2/],
  ] as const)
    await time(page, `Opening ${tab}`, () =>
      press(page, `tab-${tab}`).then(() => until(page, '.headline', words)),
    );
});

for (const [name, link] of [
  ['sitar', 'tab=sitar'],
  ['tanpura', 'preset=tanpura'],
  ['10 wrapped modes', 'bridge=wrapped&bridgeModes=10'],
  ['40 wrapped modes', 'bridge=wrapped&bridgeModes=40'],
]) {
  await withPage(`view=2d&time=0&${link}`, async (page) => {
    await page.evaluate((hash) => history.replaceState(null, '', hash), `#view=2d&time=0&${link}`);
    await timeRuns(page, `The plots of a 3 s note, ${name}`);
    await timeExport(page, 'sound.wav', `WAV of 3 s, ${name}`);
  });
}

for (const preset of ['sonometer', 'steel-a', 'piano']) {
  await withPage(`view=2d&tab=resonance&preset=${preset}`, (page) =>
    time(page, `Settle, ${preset}`, () => press(page, 'settle').then(() => until(page, '.job', /Settle/))),
  );
}

for (const minutes of [0, 9]) {
  const rate = 44_100;
  const file = join(folder, 'note.wav');
  const quiet = new Float32Array((minutes * 60 * rate) / 2 + rate / 2).map((_, i) => 1e-3 * Math.sin(i * i));
  writeFileSync(file, await encodeWav([quiet, ...audibleNote(createString({}, rate), 6), quiet], rate, 16));
  await withPage('view=2d&tab=measure', (page) =>
    time(page, `Measuring a note in ${minutes ? `${minutes} minutes` : '7 s'}`, () =>
      choose(page, 'first-open-file', file).then(() => until(page, '.headline', /A2/)),
    ),
  );
}

const heavy = join(folder, 'heavy.glb');
for (const [file, triangles] of [
  ['assets/guitar/guitar.glb', 'our guitar'],
  [heavy, `${await writeHeavyGuitar(heavy, 1e6)} triangles`],
]) {
  await withPage('quality=low&time=0', (page) =>
    time(page, `Opening ${triangles}, to its fret report`, () =>
      choose(page, 'open-guitar', file).then(() => until(page, 'dialog', /frets/)),
    ),
  );
}

rmSync(folder, { recursive: true });
await browser.close();
await site.close();
