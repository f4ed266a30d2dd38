import { expect, test } from './app.ts';

/** The 2D figure's x for a fraction of the open string. */
async function figureX(app, fraction) {
  const { x, width } = await app.stage.boundingBox();
  return x + 56 + fraction * (width - 80);
}

test('in 3D a drag on the string plucks it and never orbits; a drag elsewhere orbits', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open('quality=low&camera=string&time=0&height=0');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  const { x, bottom } = await app.find('grab', 0.3);
  await page.mouse.move(x, bottom - 6);
  await page.mouse.down();
  await page.mouse.move(x, bottom + 30, { steps: 2 });
  // The drag took the treble string, and the bars follow while it is held.
  await expect(page.locator('.headline')).toContainText(/E4.*fundamental: \d\d %/);
  expect(await app.heard()).toHaveLength(0);
  await page.mouse.up();
  await expect.poll(() => app.time()).toBeGreaterThan(0);
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(0);
  await app.linked('height').toMatch(/^-0\.00/);
  await app.linked('camera').toBe('string');

  await page.keyboard.press('Space');
  await page.mouse.move(x + 300, bottom + 110);
  await page.mouse.down();
  await page.mouse.move(x + 340, bottom + 90, { steps: 2 });
  await page.mouse.up();
  await app.linked('camera').toMatch(/^(-?[\d.]+_){5}/);
});

test('in 3D a click chooses a string over the body, and a fret on the neck', async ({ app, page }) => {
  await app.open('quality=low&camera=string&time=0&height=0&pluckPoint=0&pickupPoint=0');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  const overBody = await app.find('grab', 0.15);
  await page.mouse.click(overBody.x, overBody.top + 6);
  await expect(page.locator('.headline')).toContainText('E2');
  const onNeck = await app.find('pointer', 0.9);
  await page.mouse.click(onNeck.x, onNeck.y);
  await expect(page.locator('.headline')).toContainText('F287.31 Hz');
  await page.mouse.click(onNeck.x, onNeck.y);
  await expect(page.locator('.headline')).toContainText('E2');
});

test('in 2D a drag snaps to a third, unless N has turned that off; the pickup is dragged by its label', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&height=0');
  const pull = async () => {
    await page.keyboard.press('r');
    const { x, y } = await app.find('grab', 0.7);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(await figureX(app, 0.34), y - 60, { steps: 3 });
    await page.mouse.up();
  };
  await expect(page.locator('.details')).toContainText('energy 0 J');
  await pull();
  await app.linked('position').toBe(String(1 / 3));
  await page.keyboard.press('n');
  await pull();
  await app.linked('position').toMatch(/^0\.3(4|39|41)$/);

  const { width } = (await app.stage.boundingBox()) ?? { width: 0 };
  const label = await app.find('ew-resize', (await figureX(app, 0.13)) / width);
  await page.mouse.move(label.x, label.y);
  await page.mouse.down();
  await page.mouse.move(await figureX(app, 0.42), label.y, { steps: 3 });
  await page.mouse.up();
  await app.linked('pickupPosition').toMatch(/^0\.4(2|19|21)$/);
});

test('where the figure is too short for its frets, a click beside the string stops none', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 330 });
  await app.open('view=2d&time=0');
  await app.stage.click({ position: { x: 300, y: 35 } });
  await page.keyboard.press('.');
  await app.linked('time').toMatch(/^0\.0007/);
  await app.linked('fret').toBe('0');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger plucks, and a cancelled touch leaves the string as it was', async ({
    app,
    page,
    context,
  }) => {
    await app.open('view=2d&time=0&height=0.0001&span=0.003');
    const session = await context.newCDPSession(page);
    const { x, y } = await app.find('grab', 0.75);
    const touch = async (end) => {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y: y + 12 }] });
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - 40 }] });
      await app.linked('position').toMatch(/^0\.7/);
      await session.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
    };
    await touch('touchCancel');
    await app.linked('position').toBe('0.2');
    await touch('touchEnd');
    await expect.poll(() => app.time()).toBeGreaterThan(0);
  });

  test('one plot shows at a time, the panel is a sheet, and nothing covers the stage or spills over', async ({
    app,
    page,
  }) => {
    await app.open('view=2d&time=0');
    await expect(page.locator('.card:visible')).toHaveCount(1);
    await app.button('show-plot-3').tap();
    await expect(page.locator('[data-plot=partials] canvas')).toBeVisible();
    await app.button('page-settings').tap();
    for (const part of [
      app.stage,
      app.button('hear'),
      page.locator('.card:visible'),
      page.getByTestId('stiffness').getByRole('textbox'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.querySelector('main')?.scrollWidth)).toBe(390);
  });
});
