// What a user has made is not lost, and what is saved is whole and says what it is.
import { readFile } from 'node:fs/promises';
import { syntheticNeck } from '../analysis/mesh/synthetic-neck.ts';
import { documentOf, glbOf } from '../io/mesh/documents.ts';
import { peak } from '../support/strings.ts';
import { expect, test } from './app.ts';

const RESONANCE = 'tab=resonance&view=2d';
const finite = (column: number[]) => column.filter(Number.isFinite);
const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function saved(page, press) {
  const download = page.waitForEvent('download');
  await press();
  const file = await download;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test('a Sitar plot that is still filling in is saved whole, in order, and under its bridge’s name', async ({
  app,
  page,
}) => {
  await app.open('tab=sitar&view=2d&time=0&duration=1');
  const flow = await app.data('energy-flow');
  expect(flow['Time (s)']).toHaveLength(301);
  expect(Object.keys(flow).slice(1)).toEqual(
    Array.from({ length: 20 }, (_, i) => `Mode ${i + 1}: Energy share (%)`),
  );

  await app.button('swap-bridge').click();
  await app.button('export').click();
  const files: Record<string, string> = {};
  for (const what of ['sound.wav', 'energy-flow.csv', 'curved.csv']) {
    const { name, bytes } = await saved(page, () => app.button(what).click());
    files[name] = bytes.toString().split('\r\n')[0];
  }
  expect(Object.keys(files)).toEqual([
    'monochord-sitar-rigid.wav',
    'monochord-energy-flow-rigid.csv',
    'monochord-spectrogram-curved.csv',
  ]);
  expect(files['monochord-spectrogram-curved.csv']).toContain('Time (s),Frequency (kHz),Curved: Level (dB)');
});

test('the notebook takes a double click once, undoes, and leaves out rows that are off the peak', async ({
  app,
  page,
}) => {
  await app.open(`${RESONANCE}&time=2&hideTheory=1`);
  await app.button('page-notebook').click();
  const rows = page.locator('.notebook tbody tr');
  await app.button('record').dblclick();
  await expect(rows).toHaveCount(1);

  await page.keyboard.press('Shift+ArrowUp');
  await app.button('record').click();
  await expect(app.message).toContainText('Nothing was recorded');
  await app.button('settle').click();
  await expect.poll(() => app.time()).toBeGreaterThan(2.9);
  await app.button('record').click();
  await expect(app.message).toContainText('well off the widest swing');
  expect(finite((await app.data('notebook-plot'))['Recorded: Frequency f (Hz)'])).toEqual([282.015]);

  const both = await rows.allTextContents();
  await app.button('delete-row-1').dblclick();
  await expect(rows).toHaveCount(1);
  await app.button('undo').click();
  await expect(rows).toHaveText(both);

  // With theory hidden, μ is what the lab is to find.
  await expect(page.locator('.notebook thead')).not.toContainText('μ');
  const sheet = await app.data('notebook-rows');
  expect([sheet['Hanging mass (kg)'], sheet['Density (kg/m)']]).toEqual([[2, 2], undefined]);
});

test('rows that the browser will not keep have a warning that stays until they are saved', async ({
  app,
  page,
}) => {
  await app.open(`${RESONANCE}&time=0.1`);
  await expect(page.locator('.headline')).toContainText('3 loops');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await app.button('record').click();
  await expect(app.message).toContainText('had not settled');
  const warning = page.locator('.warning');
  await expect(warning).toBeVisible();
  expect(await asksBeforeLeaving(page)).toBe(true);
  const { bytes } = await saved(page, () => app.button('save-rows').click());
  expect(bytes.toString()).toContain('282.015');
  await expect(warning).toBeHidden();
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("Keep holds a sweep's points, also with theory hidden", async ({ app }) => {
  await app.open(`${RESONANCE}&time=0&hideTheory=1`);
  await app.button('sweep').click();
  const column = async (name) => finite((await app.data('resonance'))[`${name}: Response (mm/N)`]);
  const first = await column('Solver, by Sweep');
  expect(first).toHaveLength(100);
  await app.button('keep').click();
  await app.type('damping', '20');
  expect(await column('Kept sweep')).toEqual(first);
});

test('Keep on a string at rest keeps it as it would start', async ({ app, page }) => {
  await app.open('view=2d&time=0&plots=modes_energy_partials');
  const plucked = (await app.data('modes'))['Solver: Amplitude (mm)'];
  expect(plucked[4]).toBe(0);
  await page.keyboard.press('r');
  await expect(page.locator('.details')).toContainText('energy 0 J');
  await app.button('keep').click();
  const kept = (await app.data('modes'))['Kept, at start: Amplitude (mm)'];
  expect(peak(kept.map((value, i) => value - plucked[i]))).toBeLessThan(1e-6);
  expect(Object.keys(await app.data('energy'))).toEqual(
    expect.arrayContaining(['Solver, mode 1: Energy (%)', 'Solver, above 4: Energy (%)']),
  );
});

test('an opened guitar leaves a piano alone, and its frets past the twentieth can be stopped', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&preset=piano&damping=3&plots=frets_modes_partials');
  await app.settle();
  const open = await app.control('open-guitar');
  await expect(app.button('fret-report')).toBeHidden();
  const chooser = page.waitForEvent('filechooser');
  await open.click();
  expect(await (await chooser).element().evaluate((input) => input.isConnected)).toBe(true);
  const buffer = Buffer.from(await glbOf(documentOf(syntheticNeck({ frets: 22 }))));
  await (await chooser).setFiles({ name: 'neck.glb', mimeType: 'model/gltf-binary', buffer });
  await expect(page.getByRole('dialog')).toContainText('has 22 frets');
  await app.linked('preset').toBe('piano');
  await app.linked('damping').toBe('3');

  await app.button('mark-frets').click();
  await app.type('fret', '21');
  await page.keyboard.press('+');
  await page.keyboard.press('+');
  await expect(page.locator('.headline')).toContainText('G4');
  await app.openTab('play');
  await app.type('chord', 'x x x x x 22');
  await page.keyboard.press('6');
  await expect(page.locator('.headline')).toContainText('D6');
  await expect
    .poll(async () => finite((await app.data('string-energies'))['E4: Energy re 1 mJ (dB)']).length)
    .toBeGreaterThan(0);

  await app.button('own-guitar').click();
  await app.linked('chord').toBe('x,x,x,x,x,20');
  await app.openTab('pluck');
  await app.linked('fret').toBe('20');
  await expect(app.message).toBeHidden();
});

test('a take that reaches its limit says so, waits to be saved, and has no click at its ends', async ({
  app,
  page,
}) => {
  // A tape of five minutes is swapped for one of about a second.
  await page.addInitScript(() => {
    globalThis.Float32Array = new Proxy(Float32Array, {
      construct: (type, args) => Reflect.construct(type, args[0] > 1e7 ? [40_960] : args),
    });
  });
  await app.open('tab=play&view=2d');
  await page.keyboard.press('w');
  await expect.poll(async () => (await app.data('string-energies'))['Time (s)'].length).toBeGreaterThan(0);
  await page.keyboard.press('w');
  await app.button('record').click();
  await expect(app.message).toContainText('has ended');
  await expect(app.button('record')).toHaveText('Ended: save it');
  await expect(app.button('record')).toHaveAttribute('aria-pressed', 'false');
  expect(await asksBeforeLeaving(page)).toBe(true);
  const { bytes } = await saved(page, () => app.button('record').click());
  const samples = new Int16Array(Uint8Array.from(bytes.subarray(44)).buffer);
  expect(samples).toHaveLength(2 * 40_960);
  expect(peak([...samples.subarray(0, 16), ...samples.subarray(-16)])).toBeLessThan(0.002 * peak(samples));
  await expect(app.button('record')).toHaveText('Record');
});
