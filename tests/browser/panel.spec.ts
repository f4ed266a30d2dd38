import { CHECKS } from '../../src/model/checks/index.ts';
import { PRESETS } from '../../src/index.ts';
import { expect, test } from './app.ts';

test('typed values are read as people type them, or refused with nothing changed', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await app.type('length', '0,65');
  await app.linked('length').toBe('0.65');
  for (const [typed, message] of [
    ['long', 'Length L must be a number in m, not "long".'],
    ['65', 'Length L must be from 0.05 to 10 m, not 65.'],
    ['', 'must be a number'],
  ]) {
    await app.type('length', typed);
    await expect(app.message).toContainText(message);
    await expect(await app.control('length')).toHaveValue('0.65');
  }
  await app.type('pitch', 'c#3');
  await expect(page.locator('.headline')).toContainText('C♯3138.59 Hz');
  await expect(app.message).toBeHidden();

  await app.choose('material', 'nylon');
  await app.type('diameter', '1 mm');
  await expect(await app.control('density')).toHaveValue('8.954e-4');

  await app.type('length', '5 cm');
  await app.type('density', '1e-5');
  await expect(app.message).toContainText('above the limit of 5000 Hz');
  await expect(await app.control('density')).toHaveValue('8.954e-4');
});

test('what is being typed survives a change of the value from elsewhere', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  const field = await app.control('position');
  await field.fill('0.4');
  await app.button('pluck-at-1/3').dispatchEvent('click');
  await app.linked('position').toBe(String(1 / 3));
  await page.keyboard.press('Enter');
  await app.linked('position').toBe('0.4');
});

test('a slider sets its value, and a setting that does not apply is hidden', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await page
    .getByTestId('stiffness')
    .filter({ visible: true })
    .locator('.lil-slider')
    .click({ position: { x: 1, y: 10 } });
  await expect(page.locator('.headline')).toContainText('B 0');
  await expect(page.getByTestId('impulse')).toBeHidden();
  await app.choose('excite', 'strike');
  await expect(page.getByTestId('impulse')).toBeVisible();
  await expect(page.getByTestId('height')).toBeHidden();
});

test('every preset shows, with no NaN in any plot', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  for (const plots of [
    ['spectrum', 'spectrogram', 'energy'],
    ['modes', 'waveform', 'decay'],
  ]) {
    for (const [slot, plot] of plots.entries()) await page.getByTestId(`plot-${slot + 1}`).selectOption(plot);
    for (const [name, { settings }] of Object.entries(PRESETS).filter(
      ([, preset]) => preset.settings.excite !== 'drive' && preset.settings.bridge === 'rigid',
    )) {
      await app.choose('preset', name);
      await expect(page.locator('.details')).toContainText(
        `tension ${Number(settings.tension.toPrecision(4))} N`,
      );
      expect(await page.locator('body').innerText()).not.toMatch(/NaN|Infinity|undefined/);
    }
  }
  await expect(app.message).toBeHidden();
});

test('keys work on the page, and never while typing', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await page.keyboard.press('2');
  await expect(page.locator('.details')).toContainText('pluck at 1/3');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('+');
  await app.linked('fret').toBe('1');
  await app.linked('position').toBe('0.34');
  await app.linked('pickupPosition').toBe('0.12');
  await expect(page.locator('.headline')).toContainText('E♭3');

  await page.keyboard.down('p');
  await expect.poll(() => app.time()).toBe(0);
  await page.keyboard.up('p');
  await expect.poll(() => app.time()).toBeGreaterThan(0);

  // Space pauses after a click on a button, rather than pressing that button again.
  await app.button('replay').click();
  await page.keyboard.press('Space');
  await expect(app.button('pause')).toHaveAccessibleName('Run (Space)');

  await (await app.control('damping')).pressSequentially('3 s r?');
  await page.keyboard.press('Escape');
  await expect(page.locator('.details')).toContainText('pluck at 0.34');
  await expect(app.button('mute')).toHaveAttribute('aria-pressed', 'false');
  await expect(app.button('pause')).toHaveAccessibleName('Run (Space)');

  await (await app.control('damping')).blur();
  await page.keyboard.press('s');
  await expect(app.button('mute')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Return the string to rest');
});

test('the checks run in the page and pass', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await app.button('checks').click();
  await expect(page.getByRole('dialog')).toContainText(/All \d+ checks pass/);
  await expect(page.locator('dialog tbody tr').nth(Object.keys(CHECKS).indexOf('period'))).toContainText(
    /9\.0909\d+ ms9\.090909 ms±1e-4 ms✓ pass/,
  );
});

test('the science is typeset', async ({ app, page }) => {
  await app.open('view=2d&time=0');
  await app.button('science').click();
  await expect(page.getByRole('dialog')).toContainText('What is left out');
  expect(await page.locator('.katex-display').count()).toBeGreaterThan(5);
  await expect(page.locator('.katex-error')).toHaveCount(0);
  await expect(page.getByRole('dialog')).not.toContainText('$');
});
