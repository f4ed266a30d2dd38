// The built site in headless Chromium, for the page's benchmarks.
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../support/chromium.ts';
import { countDrawing } from '../support/probes.ts';
import { serveSite } from '../support/site.ts';

export const site = await serveSite();
export const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const report = (what: string, figure: string) => console.log(`${what.padEnd(58)}${figure}`);

export async function withPage(link: string, measure: (page: Page) => Promise<void>) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // The TypeScript runner wraps named functions in this helper.
  await page.addInitScript('globalThis.__name = (fn) => fn');
  await page.addInitScript(countDrawing);
  await page.goto(`${site.url}#${link}`);
  await page.waitForFunction(
    () => document.querySelector('.card canvas, .welcome') && !document.querySelector('.caption .loading'),
  );
  await page.waitForTimeout(link.includes('2d') ? 1000 : 5000);
  await measure(page);
  await page.close();
}

console.log(`Chromium ${browser.version()} with software WebGL, 1280 × 720.\n`);
