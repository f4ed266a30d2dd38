import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, createServer, preview } from 'vite';
import { measurePartial } from '../../src/analysis/partial.ts';
import { peak } from '../support/strings.ts';
import { guitarProFile } from '../support/scores.ts';
import { App, expect, test } from './app.ts';

test('the single file runs from file:// with no network: workers, worklet, guitar and sound', async ({
  app,
  page,
  context,
}) => {
  await context.setOffline(true);
  await app.listen();
  await page.goto(`${pathToFileURL('dist/single/monochord.html').href}#quality=low&time=0.001`);
  await app.settle();
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  await app.button('hear').click();
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(0);
  await app.button('checks').click();
  await expect(page.getByRole('dialog')).toContainText(/All \d+ checks pass/);
  await page.keyboard.press('Escape');
  await app.button('science').click();
  await expect(page.locator('.katex-display').first()).toBeVisible();
  await page.keyboard.press('Escape');

  await app.untilSilent();
  await app.button('tab-play').click();
  await expect(app.button('strum')).toBeVisible();
  await page.evaluate('sound.blocks.length = 0');
  await app.button('strum').click();
  await expect.poll(async () => peak(await app.heard())).toBeGreaterThan(0.05);

  await app.page.getByTestId('piece').selectOption('walking');
  await expect(page.locator('.headline .title')).toHaveText('Walking bass');
  await app.drop({ 'two.gp': guitarProFile('2.3.2 5.1.2') });
  await expect(page.locator('.headline .title')).toHaveText('two.gp');

  await app.button('tab-measure').click();
  for (const kind of ['flac', 'mp3', 'ogg', 'opus']) {
    const chooser = page.waitForEvent('filechooser');
    await app.button('open-file').or(app.button('first-open-file')).click();
    await (await chooser).setFiles(`tests/io/measure/fixtures/steel-a.${kind}`);
    await expect(page.locator('.readouts')).toContainText(new RegExp(`A2.*steel-a.${kind}`));
  }
});

test('the first load is at most 350 kB of gzipped script, workers included, and holds no other tab', async ({
  app,
  page,
  context,
}) => {
  const scripts = new Set<string>();
  context.on('request', (request) => {
    if (/\.(js|wasm)$/.test(request.url())) scripts.add(request.url().split('/').pop() ?? '');
  });
  await app.open('quality=low&time=0.001');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  await app.button('hear').click();
  await page.waitForLoadState('networkidle');
  const sources = [...scripts].map((name) => readFileSync(`dist/site/assets/${name}`));
  expect([...scripts].filter((name) => name.includes('worker'))).toHaveLength(3);
  expect(sources.reduce((bytes, source) => bytes + gzipSync(source).length, 0)).toBeLessThanOrEqual(350_000);
  for (const words of ['Stroboscope with', 'At the bridge', 'Live spectrum', 'Try an example'])
    expect(sources.join().toLowerCase()).not.toContain(words.toLowerCase());
});

test('the development server, which "npm start" runs, serves a working page at the first try', async ({
  page,
}, { outputDir }) => {
  const server = await (
    await createServer({
      logLevel: 'error',
      cacheDir: outputDir,
      server: { host: '127.0.0.1', port: 0, watch: null },
    })
  ).listen();
  let loads = 0;
  page.on('load', () => loads++);
  try {
    await page.goto(`${server.resolvedUrls?.local[0]}#quality=low&time=0.001`);
    await expect.poll(() => new App(page).pixels('wood')).toBeGreaterThan(20_000);
    await expect(page.locator('.card canvas')).toHaveCount(4);
    expect(loads).toBe(1);
  } finally {
    await server.close();
  }
});

test("the manual's example plays the built library in an AudioWorklet", async ({ page }, { outputDir }) => {
  const config = {
    configFile: false as const,
    logLevel: 'error' as const,
    base: '/',
    resolve: { alias: { monochord: resolve('dist/lib/index.js') } },
  };
  const lib = { entry: 'docs/examples/play-string.ts', formats: ['es' as const], fileName: 'example' };
  await build({ ...config, build: { outDir: outputDir, lib } });
  const server = await preview({
    ...config,
    build: { outDir: outputDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    await page.goto(`${server.resolvedUrls?.local[0]}example.js`);
    const samples = await page.evaluate<number[]>(`(async () => {
      const { playString } = await import('/example.js');
      const context = new OfflineAudioContext(1, 22050, 44100);
      await playString(context, { pitch: 'C3' });
      return [...(await context.startRendering()).getChannelData(0)];
    })()`);
    expect(
      measurePartial({ samples: Float32Array.from(samples), sampleRate: 44_100 }, 130, 0.3).frequency,
    ).toBeCloseTo(130.813, 2);
  } finally {
    await server.close();
  }
});
