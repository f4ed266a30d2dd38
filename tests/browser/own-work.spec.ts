// What a user has made is not lost, and what is saved is whole and says what it is.
import { readFile } from 'node:fs/promises';
import { syntheticNeck } from '../analysis/frets/synthetic-neck.ts';
import { documentOf, glbOf } from '../io/gltf/documents.ts';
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
  const flow = await app.data('Energy flow');
  expect(flow['Time (s)']).toHaveLength(301);
  expect(Object.keys(flow).slice(1)).toEqual(
    Array.from({ length: 20 }, (_, i) => `Mode ${i + 1}: Energy share (%)`),
  );

  await app.button('Switch to rigid').click();
  await app.button('Export').click();
  const files: Record<string, string> = {};
  for (const what of ['The sound as WAV', 'Energy flow as CSV', 'Spectrograms: curved as CSV']) {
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
  await app.button('Notebook').click();
  const rows = page.locator('.notebook tbody tr');
  await app.button('Record').dblclick();
  await expect(rows).toHaveCount(1);

  await page.keyboard.press('Shift+ArrowUp');
  await app.button('Record').click();
  await expect(app.message).toContainText('Nothing was recorded');
  await app.button('Settle').click();
  await expect.poll(() => app.time()).toBeGreaterThan(2.9);
  await app.button('Record').click();
  await expect(app.message).toContainText('well off the widest swing');
  expect(finite((await app.data('Notebook'))['Recorded: Frequency f (Hz)'])).toEqual([282.015]);

  const both = await rows.allTextContents();
  await app.button('Delete row 1').dblclick();
  await expect(rows).toHaveCount(1);
  await app.button('Undo delete').click();
  await expect(rows).toHaveText(both);

  // With theory hidden, μ is what the lab is to find.
  await expect(page.locator('.notebook thead')).not.toContainText('μ');
  const sheet = await app.data('The notebook’s rows');
  expect([sheet['Hanging mass (kg)'], sheet['Density (kg/m)']]).toEqual([[2, 2], undefined]);
});

test('rows that the browser will not keep have a warning that stays until they are saved', async ({
  app,
  page,
}) => {
  await app.open(`${RESONANCE}&time=0.1`);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await app.button('Record').click();
  await expect(app.message).toContainText('had not settled');
  const warning = page.getByText('This browser will not keep the notebook');
  await expect(warning).toBeVisible();
  expect(await asksBeforeLeaving(page)).toBe(true);
  const { bytes } = await saved(page, () => app.button('Save it as CSV').click());
  expect(bytes.toString()).toContain('282.015');
  await expect(warning).toBeHidden();
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("Keep holds a sweep's points, also with theory hidden", async ({ app }) => {
  await app.open(`${RESONANCE}&time=0&hideTheory=1`);
  await app.button('Sweep').click();
  const column = async (name) => finite((await app.data('Resonance curve'))[`${name}: Response (mm/N)`]);
  const first = await column('Solver, by Sweep');
  expect(first).toHaveLength(100);
  await app.button('Keep').click();
  await app.type('Damping σ₀', '20');
  expect(await column('Kept sweep')).toEqual(first);
});

test('Keep on a string at rest keeps it as it would start', async ({ app, page }) => {
  await app.open('view=2d&time=0&plots=modes_energy_partials');
  const plucked = (await app.data('Mode amplitudes'))['Solver: Amplitude (mm)'];
  expect(plucked[4]).toBe(0);
  await page.keyboard.press('r');
  await expect(page.locator('.details')).toContainText('energy 0 J');
  await app.button('Keep').click();
  const kept = (await app.data('Mode amplitudes'))['Kept, at start: Amplitude (mm)'];
  expect(peak(kept.map((value, i) => value - plucked[i]))).toBeLessThan(1e-6);
  expect(Object.keys(await app.data('Energy shares'))).toEqual(
    expect.arrayContaining(['Solver, mode 1: Energy (%)', 'Solver, above 4: Energy (%)']),
  );
});

test('an opened guitar leaves a piano alone, and its frets past the twentieth can be stopped', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0&preset=piano&damping=3&plots=frets_modes_partials');
  await app.settle();
  const open = await app.control('Open a guitar…');
  await expect(app.button('Fret report…')).toBeHidden();
  const chooser = page.waitForEvent('filechooser');
  await open.click();
  expect(await (await chooser).element().evaluate((input) => input.isConnected)).toBe(true);
  const buffer = Buffer.from(await glbOf(documentOf(syntheticNeck({ frets: 22 }))));
  await (await chooser).setFiles({ name: 'neck.glb', mimeType: 'model/gltf-binary', buffer });
  await expect(page.getByRole('dialog')).toContainText('has 22 frets');
  await app.linked('preset').toBe('piano');
  await app.linked('damping').toBe('3');

  await app.button('Replace the string with a guitar’s, to see it').click();
  await app.type('Fret', '21');
  await page.keyboard.press('+');
  await page.keyboard.press('+');
  await expect(page.locator('.headline')).toContainText('G4');
  await app.openTab('Play');
  await app.type('Frets held', 'x x x x x 22');
  await page.keyboard.press('6');
  await expect(page.locator('.headline')).toContainText('D6');
  await expect
    .poll(async () => finite((await app.data('String energies'))['E4: Energy re 1 mJ (dB)']).length)
    .toBeGreaterThan(0);

  await app.button('Back to our guitar').click();
  await app.linked('chord').toBe('x,x,x,x,x,20');
  await app.openTab('Pluck');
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
  await expect.poll(async () => (await app.data('String energies'))['Time (s)'].length).toBeGreaterThan(0);
  await page.keyboard.press('w');
  await app.button('Record').click();
  await expect(app.message).toContainText('has ended');
  await expect(app.button('Ended: save it')).toHaveAttribute('aria-pressed', 'false');
  expect(await asksBeforeLeaving(page)).toBe(true);
  const { bytes } = await saved(page, () => app.button('Ended: save it').click());
  const samples = new Int16Array(Uint8Array.from(bytes.subarray(44)).buffer);
  expect(samples).toHaveLength(40_960);
  expect(peak([...samples.subarray(0, 8), ...samples.subarray(-8)])).toBeLessThan(0.002 * peak(samples));
  await expect(app.button('Record')).toBeVisible();
});
