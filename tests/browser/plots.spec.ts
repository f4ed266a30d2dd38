import { PLUCK_LESSONS } from '../../src/app/tabs/pluck/lessons.ts';
import { expect, test } from './app.ts';

const PNG = '89504e470d0a1a0a';

test('stiffness and damping show in the plots, and the textbook points fall off the curve', async ({
  app,
}) => {
  await app.open('view=2d&time=0');
  const stretch = async () => {
    const data = await app.data('partials');
    return [data['Solver: Stretch (cents)'][19], data['Stiff string: Stretch (cents)'][19]];
  };
  const tail = async () => (await app.data('whole-note'))['Solver, highest: Velocity (m/s)'].at(-1) ?? NaN;
  const exact = (b) => 600 * Math.log2(1 + 400 * b);
  expect(await stretch()).toEqual([expect.closeTo(exact(6.9e-5), 0), expect.closeTo(exact(6.9e-5), 1)]);

  const before = await tail();
  await app.type('damping', '1.8');
  await expect.poll(async () => (await tail()) / before).toBeCloseTo(Math.exp(-3), 2);

  await app.type('stiffness', '3.905e-3');
  await expect.poll(stretch).toEqual([expect.closeTo(exact(6.9e-4), -0.3), expect.closeTo(exact(6.9e-4), 0)]);
  await app.choose('scheme', 'textbook');
  await expect.poll(async () => (await stretch())[0]).toBeLessThan(exact(6.9e-4) - 10);
});

test('the bars are the pluck series, as amplitude, loudness or energy; a click chooses a mode', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&preset=ideal-a&position=1/3&softness=0&modeCount=20');
  await expect(page.locator('.headline')).toContainText(/fundamental: 6[89] % of the energy/);
  const amplitude = await app.data('modes');
  expect(amplitude['Mode n']).toHaveLength(20);
  amplitude['Solver: Amplitude (mm)'].forEach((value, i) =>
    expect(value).toBeCloseTo(amplitude['Pluck series: Amplitude (mm)'][i], 5),
  );
  await page.getByTestId('barQuantity').selectOption('loudness');
  await page.getByTestId('barScale').selectOption('db');
  expect((await app.data('modes'))['Solver: Loudness (dB)'].slice(0, 3)).toEqual([
    0,
    expect.closeTo(-6.02, 2),
    NaN,
  ]);

  const bars = page.locator('[data-plot=modes] .u-over');
  const { width } = (await bars.boundingBox()) ?? { width: 0 };
  await bars.click({ position: { x: (width * 1.6) / 20.2, y: 20 } });
  await expect(page.locator('[data-plot=modes] .tooltip')).toContainText(/Mode n: 2\nSolver: -6\.02\d* dB/);
  await expect(page.locator('.caption')).toContainText('Mode 2');
});

test("the spectrum's peaks are where theory predicts, and two cursors measure between them", async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&preset=ideal-a&plots=spectrum');
  const card = page.locator('[data-plot=spectrum]');
  await card.getByTestId('enlarge').click();
  await card.getByTestId('cursors').click();
  const { x, y, width } = (await card.locator('.u-over').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  expect(width).toBeGreaterThan(600);
  for (const [cursor, n] of [
    [1, 2],
    [2, 6],
  ]) {
    await card
      .locator('.cursor')
      .nth(Number(cursor) - 1)
      .hover();
    await page.mouse.down();
    await page.mouse.move(x + (width * n) / 16.5 + 3, y + 50);
    await page.mouse.up();
  }
  await expect(card.locator('output')).toHaveText(/Δf = (440|439\.9|440\.1) Hz/);
  await expect(card.locator('.legend')).toContainText('Missing');
});

test('what is kept for comparison stays while the string changes', async ({ app }) => {
  await app.open('view=2d&time=0');
  const before = (await app.data('partials'))['Solver: Stretch (cents)'];
  await app.button('keep').click();
  await app.type('stiffness', '0');
  await expect.poll(async () => (await app.data('partials'))['Solver: Stretch (cents)'][9]).toBeCloseTo(0, 1);
  expect((await app.data('partials'))['Kept: Stretch (cents)']).toEqual(before);
  await expect(app.button('hear-kept')).toBeVisible();
});

test('hide theory leaves only what the solver gives, in plots, read-outs and exports', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&hideTheory=1&halfWaves=1&modalSum=1');
  expect(await page.locator('main').innerText()).not.toMatch(
    /110|wave speed|period|series|Stiff string|half wave|Theory:/,
  );
  await expect(page.getByTestId('pitch')).toBeHidden();
  expect(Object.keys(await app.data('partials'))).toEqual(['Partial n', 'Solver: Stretch (cents)']);
});

test("theory's curves give way when the string changes under them, and return with the next pluck", async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0.002&halfWaves=1&modalSum=1&strongestModes=1&startShape=1&position=0.5');
  await expect(page.locator('.caption')).toContainText(
    "Starting shapeMode 1Mode 3Mode 5Ideal string's half wave →Ideal string's half wave ←Theory: sum of 5 modes",
  );
  await app.type('pitch', '150');
  await expect(page.locator('.caption')).toContainText('Mode 5The string has changed since the pluck');
  await app.button('replay').click();
  await expect(page.locator('.caption')).toContainText('Theory: sum of 5 modes');
});

test('the stage and the plots export as PNG, and a spectrogram as CSV', async ({ app }) => {
  await app.open('view=2d&time=0&plots=spectrogram_energy_frets');
  for (const what of ['stage', 'spectrogram', 'energy', 'frets']) {
    const png = await app.exported(`${what}.png`);
    expect(png.toString('hex', 0, 8)).toBe(PNG);
    // A blank picture of this size takes about half as much.
    expect(png.length, what).toBeGreaterThan(what === 'stage' ? 15_000 : 60_000);
  }
  expect(Object.keys(await app.data('spectrogram'))).toEqual(['Time (s)', 'Frequency (Hz)', 'Level (dB)']);
});

test('each lesson sets itself up from any state', async ({ app, page }) => {
  await app.open('view=2d&time=0&ruler=1&fret=7');
  for (const [name, lesson] of Object.entries(PLUCK_LESSONS)) {
    await app.startLesson(name);
    for (const plot of lesson.plots)
      await expect(page.locator(`[data-plot=${plot}] canvas`).first()).toBeVisible();
    await expect(app.button('hear-kept')).toBeVisible({ visible: 'against' in lesson });
    await app.linked('preset').toBe(lesson.settings.preset);
    await app.linked('fret').toBe('0');
  }
  await expect(app.message).toBeHidden();
});
