import { App, expect, test } from './app.ts';

test('Share copies a link that restores the screen in another window', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('view=2d&time=0');
  await app.choose('Preset', 'Bass E');
  await app.type('Fret', '5');
  await app.type('Position', '1/3');
  await (await app.control('Half waves')).check();
  await (await app.control('Pluck point or coil')).uncheck();
  await page.getByLabel('Plot 3').selectOption('decay');
  for (let i = 0; i < 2; i++) await app.button(/^Step/).click();
  await app.button('Share').click();
  await expect(app.message).toContainText('Link copied');
  await app.button('Dismiss').click();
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
  await app.type('Damping σ₀', '7');
  await app.choose('Theme', 'Dark');
  await app.linked('damping').toBe('7');
  await page.reload();
  await expect(await app.control('Damping σ₀')).toHaveValue('7');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await app.button('Back to preset').click();
  await app.linked('damping').toBe('0.8');
  await page.reload();
  await expect(await app.control('Damping σ₀')).toHaveValue('0.8');
});

test('a bad value in a link is named as text, and the rest loads', async ({ app, page }) => {
  await app.open(`view=2d&time=0&damping=3&tension=${encodeURIComponent('<img src=x>')}`);
  await expect(app.message).toContainText('tension must be a number in N, not "<img src=x>"');
  await expect(page.locator('img')).toHaveCount(0);
  await expect(await app.control('Damping σ₀')).toHaveValue('3');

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
  await app.startLesson('Why do old strings sound dull?');
  await app.linked('lesson').toBe('oldStrings');
  await page.reload();
  await expect(app.button('Hear old')).toBeVisible();
  await page.locator('.lessons').getByLabel('Friction σ₂').fill('8e-8');
  await page.keyboard.press('Enter');
  await app.linked('friction').toBe('8e-8');
  await app.button('Present').click();
  await expect(page.locator('main').getByText('Why do old strings sound dull?')).toBeVisible();
});
