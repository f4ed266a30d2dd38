import { countDrawing } from '../support/probes.ts';
import { expect, test } from './app.ts';

test('the steel A string is already swinging, silently, and one line says what to do', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open();
  await expect(page.locator('.headline')).toContainText('A2110.00 HzB 6.9e-5');
  await expect(page.locator('.transport')).toContainText('1/400 speed');
  await expect(page.locator('.caption')).toContainText('Pull the orange string');
  const [time, picture] = [await app.time(), await app.stage.screenshot()];
  await expect.poll(() => app.time()).toBeGreaterThan(time + 0.001);
  expect((await app.stage.screenshot()).equals(picture)).toBe(false);
  expect(await app.heard()).toHaveLength(0);
});

test('a step is a twelfth of a period; the string and the speed carry on; the pluck starts again', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0');
  for (let i = 0; i < 3; i++) await app.button('step').click();
  await expect.poll(() => app.time()).toBeCloseTo(1 / 110 / 4, 5);
  const picture = await app.stage.screenshot();

  await app.type('stiffness', '0.004');
  await app.type('speed', '1/50');
  await expect(page.locator('.headline')).toContainText('B 7.1e-4');
  await expect(page.locator('.transport')).toContainText('1/50 speed');
  expect(await app.time()).toBeCloseTo(1 / 110 / 4, 5);
  expect(Math.abs((await app.stage.screenshot()).length / picture.length - 1)).toBeLessThan(0.01);

  await app.type('position', '0.4');
  await expect.poll(() => app.time()).toBe(0);
});

test('in real time the string is a blur, and when paused it is sharp again', async ({ app, page }) => {
  await app.open('view=2d&preset=ideal-a&damping=0&speed=1&excite=mode&mode=1');
  const covered = () =>
    page.locator('.overlay').evaluate((canvas: HTMLCanvasElement) => {
      const column =
        canvas.getContext('2d')?.getImageData(Math.round(0.6 * canvas.width), 0, 1, canvas.height).data ?? [];
      return Array.from({ length: canvas.height }, (_, y) => column[4 * y] - column[4 * y + 2]).filter(
        (warmth) => warmth > 20,
      ).length;
    });
  await expect.poll(covered).toBeGreaterThan(100);
  await page.keyboard.press('Space');
  await expect.poll(covered).toBeLessThan(8);
});

test('a click on the waveform seeks, and R lays the string to rest', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await page.locator('[data-plot=waveform] .u-over').last().click();
  await expect.poll(() => app.time()).toBeCloseTo(1.5, 1);
  expect((await app.data('modes'))['Solver: Amplitude (mm)'][0] / 1.488).toBeCloseTo(
    Math.exp(-0.807 * (await app.time())),
    2,
  );
  await page.keyboard.press('r');
  await expect(page.locator('.details')).toContainText('energy 0 J');
});

test('nothing is drawn while it is paused and still, and a frame takes at most 40 draw calls', async ({
  app,
  page,
}) => {
  await page.addInitScript(countDrawing);
  await app.open('quality=low&time=0.001&fret=3&envelope=1');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  await page.evaluate('drawing.mostInAFrame = 0');
  await app.choose('camera', 'neck');
  await app.linked('camera').toBe('neck');
  await app.stage.screenshot();
  const before = await page.evaluate<{ mostInAFrame: number }>('drawing');
  expect(before.mostInAFrame).toBeGreaterThan(10);
  expect(before.mostInAFrame).toBeLessThanOrEqual(40);
  await page.waitForTimeout(700);
  expect(await page.evaluate('drawing')).toEqual(before);
});
