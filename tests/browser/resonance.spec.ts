import { readFile } from 'node:fs/promises';
import { measurePartial } from '../../src/analysis/partial.ts';
import { RESONANCE_LESSONS } from '../../src/app/tabs/resonance/lessons.ts';
import { peak } from '../support/strings.ts';
import { expect, test } from './app.ts';

const OPEN = 'tab=resonance&view=2d';

test('it opens in real time on the sonometer, and each tab keeps its own state, also through a reload', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&damping=3&envelope=1');
  await app.button('tab-resonance').click();
  await expect(page.locator('.headline')).toContainText('282.015 Hz3 loops');
  await expect(page.locator('.transport')).toContainText('real time');
  await expect(await app.control('envelope')).not.toBeChecked();
  await app.type('mass', '500 g');
  await expect(page.locator('.details')).toContainText('tension 4.903 N');
  await app.linked('tension').toBe('4.903325');
  await page.reload();
  await expect(await app.control('mass')).toHaveValue('0.5');
  await app.button('tab-pluck').click();
  await expect(await app.control('damping')).toHaveValue('3');
  await expect(page.locator('.headline')).toContainText('A2');
});

test('the frequency is set by mode, by a click, finely or typed, and none of them restarts the string', async ({
  app,
  page,
}) => {
  await app.open(OPEN);
  await expect.poll(() => app.time()).toBeGreaterThan(1.5);
  await app.button('mode-5').click();
  expect(await app.time()).toBeGreaterThan(1.5);
  await expect(page.locator('.headline')).toContainText(/470\.\d{3} Hz5 loops/);

  const curve = page.locator('[data-plot=resonance] .u-over');
  const { width } = (await curve.boundingBox()) ?? { width: 0 };
  await curve.click({ position: { x: (2.04 / 10.5) * width, y: 30 } });
  await expect(page.locator('.headline')).toContainText(/188\.\d{3} Hz2 loops/);
  await expect(page.locator('.details')).toContainText(/Q 58\.9half-power width 3\.19 Hz/);

  await app.type('driveFrequency', '230,0015');
  await page.getByTestId('fine').press('ArrowRight');
  await expect(page.locator('.headline')).toContainText(/230\.10[12] Hzno clear loops/);
});

test('the coil is dragged to a node, where it cannot drive the mode', async ({ app, page }) => {
  await app.open(`${OPEN}&driveFrequency=188.009`);
  await expect(page.locator('.headline')).toContainText('2 loops');
  const { x, width } = (await app.stage.boundingBox()) ?? { x: 0, width: 0 };
  const coil = await app.find('ew-resize', (56 + 0.07 * (width - 80)) / width);
  await page.mouse.move(coil.x, coil.y);
  await page.mouse.down();
  await page.mouse.move(x + 56 + 0.505 * (width - 80), coil.y, { steps: 3 });
  await page.mouse.up();
  await expect(page.locator('.details')).toContainText('coil at 1/2');
  await expect(page.locator('.headline')).not.toContainText('2 loops');
});

test("a stroboscope at the drive's own rate holds the string still", async ({ app }) => {
  await app.open(`${OPEN}&damping=40`);
  await app.button('strobe').click();
  await app.type('strobeRate', '282.015');
  await expect.poll(() => app.time()).toBeGreaterThan(1);
  const [still, time] = [await app.stage.screenshot(), await app.time()];
  await expect.poll(() => app.time()).toBeGreaterThan(time + 0.3);
  expect((await app.stage.screenshot()).equals(still)).toBe(true);
  await app.type('strobeRate', '282.8');
  await expect.poll(async () => (await app.stage.screenshot()).equals(still)).toBe(false);
});

test('Settle runs ahead to the steady state, and can be cancelled', async ({ app, page }) => {
  await app.open(`${OPEN}&preset=steel-a&time=0`);
  await app.button('settle').click();
  await expect.poll(() => app.time()).toBeGreaterThan(11);
  // 2F sin(0.07π) / (μL · 2σω).
  await expect(page.locator('.headline')).toContainText(/1 loopswing 4\.6 mm/);

  await app.open(`${OPEN}&preset=steel-a&time=0&damping=0.08`);
  await app.button('settle').evaluate((button: HTMLElement) => {
    new MutationObserver(() => /^[1-9]\d %/.test(button.innerText) && button.click()).observe(button, {
      subtree: true,
      characterData: true,
    });
    button.click();
  });
  await expect.poll(() => app.time()).toBeGreaterThan(5);
  await expect(app.button('settle')).toBeVisible();
  expect(await app.time()).toBeLessThan(20);
});

test('with no damping the picture rescales and says so, and there is nothing to settle on or to clip', async ({
  app,
  page,
}) => {
  await app.listen();
  await app.open(OPEN);
  await app.type('damping', '0');
  await app.type('friction', '0');
  await expect(page.locator('.caption')).toContainText('grows for ever, so the picture has been rescaled');
  await app.button('settle').click();
  await expect(app.message).toContainText('no steady state');
  await app.button('dismiss').click();
  await app.type('duration', '1.5');
  await app.button('hear').click();
  await app.untilSilent();
  const samples = await app.heard();
  expect(peak(samples)).toBeLessThan(0.64);
  expect(measurePartial({ samples, sampleRate: 48_000 }, 282, 0.8).frequency).toBeCloseTo(282, 0);
});

test("Sweep lays the solver's points on theory's line, until the string changes", async ({ app }) => {
  await app.open(`${OPEN}&time=0`);
  await app.button('sweep').click();
  const measured = async () =>
    (await app.data('resonance'))['Solver, by Sweep: Response (mm/N)'].filter((value) => value > 0);
  await expect.poll(measured).toHaveLength(100);
  const data = await app.data('resonance');
  expect(
    peak(await measured()) / peak(data['Theory: Response (mm/N)'].filter((value) => value > 0)),
  ).toBeCloseTo(1, 2);
  await app.type('damping', '5');
  await expect.poll(measured).toHaveLength(0);
});

test('one peak can be seen close up, with the half-power width that the read-out gives', async ({
  app,
  page,
}) => {
  await app.open(`${OPEN}&time=0&preset=steel-a`);
  await page.getByTestId('curveRange').selectOption('peak');
  const data = await app.data('resonance');
  const response = data['Theory: Response (mm/N)'].map((value, i) =>
    Math.abs(data['Frequency (Hz)'][i] - 110) < 2 ? value : 0,
  );
  const inside = data['Frequency (Hz)'].filter((_, i) => response[i] > 0.66 * peak(response));
  expect(Math.max(...inside) - Math.min(...inside)).toBeCloseTo(0.257, 1);
});

test('the notebook records, fits, deletes, survives a reload and exports', async ({ app, page }) => {
  await app.open(OPEN);
  for (const n of [1, 2, 3, 4]) {
    await page.keyboard.press(String(n));
    await expect(page.locator('.headline')).toContainText(`${n} loop`);
    await app.button('record').click();
  }
  await expect(page.locator('[data-plot=notebook] .legend')).toContainText(/Slope 94\.0\d ± 0\.\d+ Hz/);
  await page.reload();
  await app.button('page-notebook').click();
  await app.button('clear').first().click();
  await app.button('clear').last().click();
  await app.button('delete-row-2').click();
  const download = page.waitForEvent('download');
  await app.button('export-rows').click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  expect(lines[0]).toBe(
    'Tension (N),Length (m),Density (kg/m),Frequency (Hz),Loops,Amplitude (m),Hanging mass (kg)',
  );
  expect(lines.slice(1).map((line) => line.split(',')[4])).toEqual(['1', '3', '4']);
});

test('a notebook of format 1 opens whole, and one that cannot be read is set aside, not lost', async ({
  app,
  page,
}) => {
  const openWith = async (text) => {
    await page.evaluate((stored) => localStorage.setItem('monochord.notebook', stored), text);
    await page.reload();
    await app.button('page-notebook').click();
  };
  await app.open(`${OPEN}&time=0`);
  await openWith(
    '{"version":1,"rows":[{"tension":20,"length":0.6,"density":0.0015,"frequency":96.2,"loops":null,"amplitude":0.002}]}',
  );
  await expect(page.locator('.notebook tbody')).toHaveText(
    ['20', '2.039', '0.6', '1.5', '96.2', '–', '2'].join(''),
  );
  await openWith('{"version":9}');
  await expect(app.message).toContainText('set aside');
  expect(await page.evaluate(() => localStorage.getItem('monochord.notebook.set-aside'))).toBe(
    '{"version":9}',
  );
});

test('each lesson sets itself up', async ({ app, page }) => {
  await app.open(OPEN);
  for (const [name, lesson] of Object.entries(RESONANCE_LESSONS)) {
    await app.startLesson(name);
    await expect(page.locator('.headline')).toContainText(`${lesson.settings.driveFrequency.toFixed(3)} Hz`);
  }
  await expect(app.message).toBeHidden();
});
