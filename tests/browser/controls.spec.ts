// Controls do what they say, by key and by finger, and a page that cannot start says so.
import { test as bare } from '@playwright/test';
import { expect, test } from './app.ts';

test('arrows step a field finely, also beyond its slider, and keys work from a panel button', async ({
  app,
  page,
}) => {
  await app.open('tab=resonance&view=2d&time=0&tension=532');
  const mass = await app.control('mass');
  await mass.press('ArrowUp');
  await expect(mass).toHaveValue('54.349');
  await mass.fill('5 lb');
  await mass.press('Alt+ArrowDown');
  await expect(mass).toHaveValue('2.267');
  await app.button('back-to-preset').focus();
  await page.keyboard.press('2');
  await expect(page.locator('.headline')).toContainText('200.165 Hz');
});

test('a chord keeps its notes through a change of tuning', async ({ app, page }) => {
  await app.open('tab=play&view=2d&chord=3-2-0-0-0-3');
  await app.choose('tuning', 'drop-d');
  await expect(page.locator('.headline')).toContainText(/^GG2\sB2/);
  await app.linked('chord').toBe('520003');
});

test('the mode-locked state is left by any pluck, and every one of its modes can be picked', async ({
  app,
  page,
}) => {
  await app.open(
    'tab=sitar&view=2d&time=0&bridge=wrapped&bridgeModes=40&duration=0.2&plots=flow_modulation_shares',
  );
  await expect(page.locator('[data-plot=modulation] .legend')).toContainText('Rigid: missing');
  await page.getByTestId('partial').first().selectOption('37');
  await expect(page.locator('[data-plot=flow] .legend')).toContainText('Mode 37');
  for (const leave of ['pluck-at-1/3', 'swap-bridge']) {
    await app.choose('wrappedStart', 'locked');
    await expect(page.locator('.details')).toContainText('mode-locked');
    await expect(app.button('swap-bridge')).toHaveText('Pluck on rigid');
    await app.button(leave).click();
    await expect(page.locator('.details')).toContainText('pluck at 1/3');
  }
  await app.linked('wrappedStart').toBe('pluck');
});

test('the page starts in a browser whose language is "C"', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await app.open('view=2d&time=0');
  await expect(page.locator('.headline')).toContainText('A2');
});

bare('a failure at start-up is shown, whether the script throws or never comes', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'ResizeObserver'));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/could not start: .*ResizeObserver/);
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not start: its script could not be loaded');
});

test.describe('on a short phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a plot can be watched over the settings, and Keep is in the row', async ({ app, page }) => {
    await app.open('view=2d&time=0');
    for (const name of ['pluck', 'resonance']) {
      await app.openTab(name);
      await expect(app.button('keep')).toBeVisible();
      await app.button('page-settings').tap();
      const plot = page.locator('.card.current .reader');
      await expect.poll(async () => (await plot.boundingBox())?.height).toBeGreaterThan(75);
      await expect(plot).toBeInViewport({ ratio: 1 });
      await expect(app.stage).toBeInViewport({ ratio: 1 });
    }
  });

  test('a tap leaves a reading until the next, and a finger drags a cursor', async ({
    app,
    page,
    context,
  }) => {
    await app.open('view=2d&time=0&plots=spectrum_modes_partials');
    await app.card('spectrum').getByTestId('enlarge').tap();
    const card = page.locator('.card.current');
    await card.locator('.reader').tap();
    await expect(card.locator('.tooltip')).toBeVisible();
    await expect(card.locator('.tooltip')).toContainText('Frequency: ');
    await card.getByTestId('cursors').tap();
    await expect(card.locator('.tooltip')).toBeHidden();

    const session = await context.newCDPSession(page);
    const area = (await card.locator('.reader').boundingBox()) ?? { x: 0, y: 0, width: 0 };
    const top = 16.5 * 110 * Math.sqrt(1 + 6.9e-5 * 16.5 ** 2);
    for (const [from, frequency] of [
      [0.25, 220],
      [0.6, 330],
    ]) {
      const at = (share) => [{ x: area.x + share * area.width, y: area.y + 40 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(from) });
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(frequency / top) });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await expect(card.locator('.cursor-readout')).toHaveText(/Δf = 110(\.\d)? Hz/);
  });
});
