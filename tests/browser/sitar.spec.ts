import { toneAmplitude } from '../../src/analysis/partial.ts';
import { SITAR_LESSONS } from '../../src/app/tabs/sitar/lessons.ts';
import { partialFrequency, PRESETS } from '../../src/index.ts';
import { peak } from '../support/strings.ts';
import { expect, test } from './app.ts';

const OPEN = 'tab=sitar&view=2d&duration=1';
const numbers = (column: number[]) => column.filter((value) => !Number.isNaN(value));

test('the inset shows the string wrapping and unwrapping, with its contact point', async ({ app }) => {
  const contactAt = async (time) => {
    await app.open(`${OPEN}&bridge=wrapped&depth=3&time=${time}`);
    await expect.poll(() => app.time()).toBeCloseTo(time, 5);
    const data = await app.data('bridge');
    const [x, string, bridge] = ['From the end (mm)', 'String: Height (mm)', 'Bridge: Height (mm)'].map(
      (title) => data[title],
    );
    expect(string.some((height, i) => height < bridge[i] - 1e-3)).toBe(false);
    return x[data['Contact: Height (mm)'].findIndex((value) => !Number.isNaN(value))];
  };
  // Pulled toward the bridge it wraps further; half a period later it has lifted off.
  const [pulled, lifted] = [await contactAt(0), await contactAt(0.0038)];
  expect(Math.abs(pulled - lifted)).toBeGreaterThan(3);
  expect(Math.max(pulled, lifted)).toBeLessThan(45);
});

test('a seek is reached though the solver cannot leap, and the slow flow lies on the full equations', async ({
  app,
  page,
}) => {
  await app.open(`${OPEN}&bridge=wrapped&time=0.9&partial=1`);
  await expect.poll(() => app.time()).toBeCloseTo(0.9, 4);
  await expect(page.locator('[data-plot=flow] .legend')).toHaveText('Mode 1Slow flow 1');
  await expect.poll(async () => (await app.data('energy-flow'))['Time (s)'].at(-1)).toBeGreaterThan(0.98);
  const data = await app.data('energy-flow');
  const full = data['Mode 1: Energy share (%)'];
  expect(peak(data['Slow flow 1: Energy share (%)'].map((share, i) => share - full[i]))).toBeLessThan(2);
  const shares = await app.data('shares');
  expect(shares['Now: Energy share (%)'][0]).toBeCloseTo(full[Math.round(0.9 * (full.length - 1))], -0.5);
});

test('one button switches between the curved bridge, where the missing harmonic sounds, and the rigid one', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(`${OPEN}&time=0&speed=0.0002`);
  const fifthOverFourth = async (words) => {
    await page.evaluate('sound.blocks.length = 0');
    await expect(app.button('swap-bridge')).toHaveText(words);
    await app.button('swap-bridge').click();
    await app.untilSilent();
    await expect.poll(async () => peak((await app.heard()).subarray(-300))).toBe(0);
    const signal = { samples: await app.heard(), sampleRate: 48_000 };
    // The curved bridge shortens the string a little, so each partial is looked for over a range.
    const level = (n) =>
      peak(
        [1, 1.004, 1.008, 1.012].map((sharp) =>
          toneAmplitude(signal, sharp * partialFrequency(PRESETS.sitar.settings, n), 0.4, 0.15),
        ),
      );
    return level(5) / level(4);
  };
  expect(await fifthOverFourth('Switch to rigid')).toBeLessThan(0.01);
  await expect(page.locator('.headline')).toContainText('rigid bridge');
  expect(await fifthOverFourth('Switch to curved')).toBeGreaterThan(0.1);
});

test('the spectrograms show the treble lasting on the curved bridge alone', async ({ app }) => {
  await app.open(`${OPEN}&time=0`);
  const lateTreble = async (bridge) => {
    const data = await app.data(bridge);
    const [times, frequencies, levels] = Object.values(data);
    return Math.max(...numbers(levels.filter((_, i) => times[i] > 0.9 && frequencies[i] > 3)));
  };
  await expect.poll(() => lateTreble('rigid')).toBeGreaterThan(-Infinity);
  const rigid = await lateTreble('rigid');
  await expect.poll(() => lateTreble('curved')).toBeGreaterThan(rigid + 10);
});

test('in 3D the string swings above its bridge, and can be pulled', async ({ app, page }) => {
  await app.open('tab=sitar&quality=low&duration=0.2&time=0&height=0.0001&exaggeration=20');
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(3000);
  const { x, y } = await app.find('grab', 0.55);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 25, { steps: 2 });
  await page.mouse.up();
  await app.linked('height').toMatch(/^0\.00[1-9]/);
  await app.linked('camera').toBe('side');
});

test('a contact point that would leave the bridge stops the string, and the page says so', async ({
  app,
  page,
}) => {
  await app.open(`${OPEN}&bridge=wrapped&bridgeWidth=0.15&depth=3&speed=0.1`);
  await expect(page.locator('.caption')).toContainText(/contact point/);
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|Infinity/);
});

test('each lesson sets itself up', async ({ app, page }) => {
  await app.open(`${OPEN}&time=0`);
  for (const [name, lesson] of Object.entries(SITAR_LESSONS)) {
    await app.startLesson(name);
    for (const plot of lesson.plots)
      await expect(page.locator(`[data-plot=${plot}] canvas`).first()).toBeVisible();
    await app.linked('bridge').toBe(lesson.settings.bridge);
  }
  await expect(app.message).toBeHidden();
});
