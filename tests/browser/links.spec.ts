import { PLUCK_LESSONS } from '../../src/app/tabs/pluck/lessons.ts';
import { App, expect, test } from './app.ts';

test('Share copies a link that restores the screen in another window', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('view=2d&time=0');
  await app.choose('preset', 'bass');
  await app.type('fret', '5');
  await app.type('position', '1/3');
  await (await app.control('halfWaves')).check();
  await (await app.control('pluckPoint')).uncheck();
  await page.getByTestId('plot-3').selectOption('decay');
  for (let i = 0; i < 2; i++) await app.button('step').click();
  await app.button('share').click();
  await expect(app.message).toContainText('Link copied');
  await app.button('dismiss').click();
  await page.mouse.move(0, 0);

  const other = new App(await context.newPage());
  await other.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await other.settle();
  await expect(other.page.locator('main')).toHaveText((await page.locator('main').textContent()) ?? '');
  await expect
    .poll(async () => (await other.stage.screenshot()).equals(await app.stage.screenshot()))
    .toBe(true);
});

test('a reload keeps the state, and "Back to preset" clears it', async ({ app, page }) => {
  await app.open('view=2d');
  await app.type('damping', '7');
  await app.choose('theme', 'dark');
  await app.linked('damping').toBe('7');
  await page.reload();
  await expect(await app.control('damping')).toHaveValue('7');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await app.button('back-to-preset').click();
  await app.linked('damping').toBe('0.8');
  await page.reload();
  await expect(await app.control('damping')).toHaveValue('0.8');
});

test('a bad value in a link is named as text, and the rest loads', async ({ app, page }) => {
  await app.open(`view=2d&time=0&damping=3&tension=${encodeURIComponent('<img src=x>')}`);
  await expect(app.message).toContainText('tension must be a number in N, not "<img src=x>"');
  await expect(page.locator('img')).toHaveCount(0);
  await expect(await app.control('damping')).toHaveValue('3');

  // Another link, pasted into the same window.
  await app.open('view=2d&preset=piano&presentation=1');
  await expect(page.locator('.headline')).toContainText('C4');
  await expect(page.locator('.side')).toBeHidden();
  for (const part of [app.stage, ...(await page.locator('.card:visible .u-over').all())]) {
    await expect.poll(async () => (await part.boundingBox())?.height).toBeGreaterThan(120);
  }
  await expect(page.locator('html')).toHaveCSS('font-size', '17.48px');
});

test("a lesson's link opens on that lesson, and a projector shows its question", async ({ app, page }) => {
  await app.open();
  await app.startLesson('oldStrings');
  await app.linked('lesson').toBe('oldStrings');
  await page.reload();
  await expect(app.button('hearing-2')).toBeVisible();
  await page.locator('.lessons').getByTestId('friction').getByRole('textbox').fill('8e-8');
  await page.keyboard.press('Enter');
  await app.linked('friction').toBe('8e-8');
  await app.button('present').click();
  await expect(page.locator('.question:visible')).toHaveText(PLUCK_LESSONS.oldStrings.question);
});

test('a link is opened even if the page rewrites its address in the same moment', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await page.evaluate(() => {
    const old = location.href;
    location.hash = 'tab=sitar&view=2d&time=0';
    history.replaceState(null, '', old);
  });
  await app.linked('tab').toBe('sitar');
});
