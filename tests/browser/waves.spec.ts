// The Waves tab, free ends and drawn shapes, where they need a pointer or a picture.
import { expect, test, type App } from './app.ts';

/** Drags from a point, by so many pixels, in a few moves. */
async function drag({ page }: App, { x, y }: { x: number; y: number }, ...legs: [number, number][]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const [right, down] of legs) await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}

test('the hand, the knot and a ruler are dragged, and the rope is kept while another tab is shown', async ({
  app,
  page,
}) => {
  await app.open('tab=waves&view=2d&pulses=none&farEnd=absorbing&rulers=1&tension=16&damping=0');
  await drag(app, await app.find('ns-resize', 0.06), [0, -60]);
  // An endless rope ends up wherever the hand is left.
  await expect.poll(() => app.time()).toBeGreaterThan((await app.time()) + 0.4);
  await app.pause();
  const held = (await app.data('bead'))['Solver: Height (cm)'].at(-1);
  expect(held).toBeGreaterThan(8);
  await app.openTab('pluck');
  await app.openTab('waves');
  await app.linked('tab').toBe('waves');
  await page.reload();
  await app.settle();
  await page.keyboard.press('.');
  expect((await app.data('bead'))['Solver: Height (cm)'].at(-1)).toBeCloseTo(held ?? NaN, 0);

  await drag(app, await app.find('move', 0.6), [-100, 0]);
  await app.linked('levelRulerAlong').toMatch(/^0\.9/);
  await app.button('heavier').click();
  await drag(app, await app.find('ew-resize', 0.49), [72, 0]);
  await app.linked('junction').toBe('0.6');
  expect(await app.time()).toBe(0);
  await app.button('pulse').click();
  await expect(page.locator('.headline')).toContainText(/Echo −0\.33\s*Onward \+0\.67/);
});

test('in 3D the rope is drawn, its hand can be taken, and the guitar comes back after it', async ({
  app,
}) => {
  await app.open('tab=waves&quality=low&time=1');
  await expect.poll(() => app.pixels('string')).toBeGreaterThan(1000);
  await drag(app, await app.find('ns-resize', 0.08), [0, 40]);
  await app.pause();
  await app.linked('memory.place').toMatch(/^-0\.\d/);
  await app.openTab('pluck');
  await app.pause();
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(30_000);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger lifts the hand, and the page does not scroll', async ({ app, page, context }) => {
    await app.open('tab=waves&view=2d&pulses=none&farEnd=absorbing&tension=16&damping=0');
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await app.find('ns-resize', 0.08);
    await touch('touchStart', { x, y });
    for (const up of [15, 30, 45]) await touch('touchMove', { x, y: y - up });
    await touch('touchEnd');
    await expect.poll(() => app.time()).toBeGreaterThan((await app.time()) + 0.4);
    expect(await page.evaluate('scrollY')).toBe(0);
    await app.pause();
    await app.linked('memory.place').toMatch(/^0\.[1-9]/);
  });
});

test('on Pluck a shape is drawn, built from the bars, and heard', async ({ app, page }) => {
  const amplitudes = () =>
    new URLSearchParams(page.url().split('#')[1]).get('amplitudes')?.split(',').map(Number) ?? [];
  await app.listen();
  await app.open('view=2d&farEnd=free');
  await (await app.control('start-flat')).click();
  await app.linked('amplitudes').toBe('0');
  await drag(app, await app.find('crosshair', 0.3), [200, -60], [400, 0]);
  await expect.poll(() => amplitudes()[0]).toBeGreaterThan(0.1);
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(0);

  await app.button('shape-flat').click();
  const bars = await app.card('modes').locator('.reader').boundingBox();
  const { x, y, width, height } = bars ?? { x: 0, y: 0, width: 0, height: 0 };
  // Harmonic 5 is the third mode of a string with a free end.
  await drag(app, { x: x + (width * 4.6) / 16.2, y: y + height - 3 }, [0, 3 - height / 2]);
  await expect.poll(amplitudes).toEqual([0, 0, expect.closeTo(0.54, 1)]);
  await app.linked('chosenMode').toBe('0');
});
