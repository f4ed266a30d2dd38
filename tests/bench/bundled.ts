// Modules of the project, bundled and served to a page in headless Chromium.
import { chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { CHROMIUM_ARGS, findChromium } from '../support/chromium.ts';

/** Each entry is served as `/name.js`. */
export async function withBundle(
  entry: Record<string, string>,
  use: (page: Page, machine: string) => Promise<void>,
) {
  const outDir = mkdtempSync(join(tmpdir(), 'monochord-bench-'));
  const config = { configFile: false as const, logLevel: 'error' as const };
  await build({ ...config, build: { outDir, lib: { entry, formats: ['es'] } } });
  const server = await preview({ ...config, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}${Object.keys(entry)[0]}.js`);
    await use(page, `Chromium ${browser.version()}, ${cpus()[0].model}`);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}
