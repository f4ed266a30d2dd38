import AxeBuilder from '@axe-core/playwright';
import { encodeWav } from '../../src/node.ts';
import { dozenKeys, RATE } from '../support/instruments.ts';
import { expect, TAB_IDS, test } from './app.ts';

async function violations(page) {
  const { violations: found } = await new AxeBuilder({ page }).analyze();
  return found.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}

for (const [colorScheme, viewport] of [
  ['light', { width: 1440, height: 900 }],
  ['dark', { width: 1024, height: 768 }],
  ['light', { width: 390, height: 844 }],
] as const) {
  test(`axe finds nothing on any tab, ${colorScheme} and ${viewport.width} px wide`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await app.open('view=2d&time=0&chosenMode=2');
    if (viewport.width > 920) await app.control('envelope');
    for (const name of TAB_IDS) {
      await app.openTab(name);
      expect(await violations(page)).toEqual([]);
    }
  });
}

test('axe finds nothing in the lessons, in a dialog, on an enlarged plot or in a course page', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0');
  await app.button('page-lessons').click();
  for (const name of ['export', 'keys', 'science', 'table']) {
    await app.button(name).first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
  }
  await app.card('partials').getByTestId('enlarge').click();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await app.open('view=2d&time=0&embed=1');
  expect(await violations(page)).toEqual([]);
});

test('Tab reaches every control of every tab, and each shows that it has the focus', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0');
  for (const name of TAB_IDS) {
    await app.openTab(name);
    const count = await page.evaluate(() => {
      const controls = [...document.querySelectorAll('a, button, input, select, summary, [tabindex]')].filter(
        (each) => each.checkVisibility() && !each.matches('[tabindex="-1"]'),
      );
      const unseen = new Set(controls);
      addEventListener('focusin', ({ target }) => {
        const control = target as HTMLElement;
        // A menu of the panel is invisible, and lies over the box that stands for it.
        const shown = control.matches('.lil-option select') ? control.nextElementSibling : control;
        const { outlineStyle, outlineWidth } = getComputedStyle(shown ?? control);
        if (outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2) unseen.delete(control);
      });
      Object.assign(globalThis, { unseen });
      return controls.length;
    });
    for (let i = 0; i < count + 3; i++) await page.keyboard.press('Tab');
    expect(await page.evaluate('[...unseen].map(({ outerHTML }) => outerHTML)')).toEqual([]);
  }
});

test('a screen reader is told what each pluck did', async ({ app, page }) => {
  const spoken = page.locator('[aria-live=polite]');
  await app.open();
  await page.keyboard.press('2');
  await expect(spoken).toHaveText(
    'Plucked at 1/3 of the string. A2, 110.00 Hz. Missing harmonics: 3, 6, 9 and so on.',
  );
  await app.type('position', '0.13');
  await expect(spoken).toContainText('None of the first 50 harmonics is missing.');
  await app.open('view=2d&hideTheory=1&position=0.5');
  await expect(spoken).toHaveText('Plucked at 1/2 of the string. Missing harmonics: 2, 4, 6 and so on.');

  await (await app.control('hideTheory')).click();
  await app.openTab('resonance');
  await page.keyboard.press('2');
  await expect(spoken).toHaveText(/^Driven at 188\.\d+ Hz: 2 loops\.$/);
  await app.openTab('play');
  await page.keyboard.press('y');
  await expect(spoken).toHaveText('Played Am: A2, E3, A3, C4, E4.');
});

test('a plot is read by the arrow keys, which then leave the string alone, and Enter picks', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0');
  const reader = app.card('modes').getByRole('slider');
  await expect(reader).toHaveAccessibleName('Read Amplitude (mm)');
  await reader.focus();
  await page.keyboard.press('ArrowRight');
  await expect(reader).toHaveAttribute('aria-valuetext', /^Mode n: 2; Solver: 0\.60\d* mm/);
  await page.keyboard.press('Enter');
  await app.linked('chosenMode').toBe('2');
  await app.linked('position').toBe('0.2');
});

test('any chord can be typed, and a link carries it', async ({ app, page }) => {
  await app.open('view=2d&tab=play');
  await app.type('chord', ' X, 12,14,14,13,12');
  await app.linked('chord').toBe('x,12,14,14,13,12');
  await app.type('chord', '0221');
  await expect(app.message).toContainText('A chord is six frets');
  await page.reload();
  await expect(page.locator('.headline')).toHaveText(/^×\sA3\sE4\sA4\sC5\sE5$/);
});

test('single-key shortcuts can be turned off', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await (await app.control('shortcuts')).click();
  await page.keyboard.press('2');
  await (await app.control('shortcuts')).click();
  await page.keyboard.press('.');
  await app.linked('time').toMatch(/^0\.0007/);
  await app.linked('position').toBe('0.2');
});

test('every plot offers its numbers as a table, and no two of its series differ by colour alone', async ({
  app,
  page,
}) => {
  await app.open('view=2d&time=0.001&kept=1&kept.position=0.5');
  for (const name of TAB_IDS) {
    await app.openTab(name);
    if (name === 'resonance') {
      await expect(page.locator('.headline')).toContainText('3 loops');
      await page.keyboard.press('a');
    }
    if (name === 'play') await page.keyboard.press('p');
    if (name === 'measure') {
      await app.drop({ 'keys.wav': await encodeWav([dozenKeys()], RATE, 16) });
      await expect(page.locator('.note-table td.key')).toHaveCount(12);
    }
    const inspect = async (card) => {
      await expect(async () => {
        await page.keyboard.press('Escape');
        await card.getByTestId('table').click();
        await expect(page.getByRole('dialog').getByRole('row').nth(1)).toContainText(/\d/, { timeout: 500 });
      }).toPass();
      await page.keyboard.press('Escape');
      const marks = await card.locator('.legend i').evaluateAll((all) => all.map((each) => each.className));
      expect(marks, await card.getAttribute('data-plot')).toEqual([...new Set(marks)]);
    };
    for (const inset of await page.locator('.scene .card').all()) await inspect(inset);
    const slot = page.locator('.plots .card').first();
    for (const index of (await page.getByTestId('plot-1').locator('option').all()).keys()) {
      await page.getByTestId('plot-1').selectOption({ index });
      await inspect(slot);
    }
  }
});

test("a table holds the plot's own numbers, a page at a time", async ({ app, page }) => {
  await app.open('view=2d&time=0&plots=spectrum_modes_partials');
  await expect(page.locator('.card canvas')).toHaveCount(3);
  const data = await app.data('spectrum');
  await app.card('spectrum').getByTestId('table').click();
  await app.button('next').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(`Rows 101 to 200 of ${data['Frequency (Hz)'].length}`);
  await expect(dialog.getByRole('columnheader')).toHaveText(Object.keys(data));
  const [frequency, level] = await dialog.locator('tbody tr').first().locator('> *').allInnerTexts();
  expect(Number(frequency)).toBeCloseTo(data['Frequency (Hz)'][100], 1);
  expect(Number(level)).toBeCloseTo(data['Solver: Level (dB)'][100], 1);
});
