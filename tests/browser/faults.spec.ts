// Faults that users of similar programs have reported.
import { measurePartial } from '../../src/analysis/partial.ts';
import { driveFrames, watchForNonsense } from '../support/probes.ts';
import { largestDifference, peak } from '../support/strings.ts';
import { App, expect, test } from './app.ts';

/** The stage as drawn. Playwright's own screenshots and clicks would wait for frames that the test holds back. */
const drawn = (page) => page.locator('.overlay').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function openDriven(page, link) {
  await page.addInitScript(driveFrames);
  await page.goto(`./#view=2d&time=0&${link}`);
  await expect(page.locator('.caption .loading')).toHaveCount(0);
  await expect(page.locator('.details')).toContainText('energy 2');
  await page.keyboard.press('Space');
  // The first frame of a run only starts the clock.
  await page.evaluate('monitor.run(60, 1)');
}

test('30, 60 and 144 frames a second reach the same model time, and draw the same string', async ({
  context,
}) => {
  const pictures: string[] = [];
  for (const rate of [30, 60, 144]) {
    const page = await context.newPage();
    await openDriven(page, 'speed=0.01');
    await page.evaluate(`monitor.run(${rate}, ${rate / 2})`);
    await page.keyboard.press('Space');
    await expect.poll(() => new App(page).time()).toBe(0.005);
    await page.evaluate('monitor.run(60, 2)');
    pictures.push(await drawn(page));
    await page.close();
  }
  expect(new Set(pictures).size).toBe(1);
});

test('a long frame counts as one second, a hidden tab as none, and the wave is whole after both', async ({
  app,
  page,
  context,
}) => {
  await openDriven(page, 'speed=0.01');
  await page.evaluate('monitor.run(1 / 30, 1)');
  await expect.poll(() => app.time()).toBe(0.01);
  await page.evaluate('document.dispatchEvent(new Event("visibilitychange")); monitor.run(1 / 600, 1)');
  await page.evaluate('monitor.run(50, 10)');
  await page.keyboard.press('Space');
  await expect.poll(() => app.time()).toBe(0.012);
  await page.evaluate('monitor.run(60, 2)');

  const undisturbed = new App(await context.newPage());
  await undisturbed.open('view=2d&time=0.012');
  const picture = await drawn(page);
  await expect.poll(async () => (await drawn(undisturbed.page)) === picture).toBe(true);
});

test('a change of bridge in mid-swing plucks afresh, so no false wave sets out', async ({ app }) => {
  await app.open('tab=sitar&view=2d&time=0.003&bridge=rigid&plots=shares_shares_shares');
  for (const bridge of ['curved', 'wrapped', 'rigid']) {
    await expect.poll(() => app.time()).toBeGreaterThan(0);
    await app.choose('bridge', bridge);
    await expect.poll(() => app.time()).toBe(0);
    await app.button('step').click();
  }
});

test.describe('with two fingers', () => {
  test.use({ hasTouch: true, isMobile: true });

  async function fingers({ page }: App) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  async function middleOf(locator, id) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  }

  for (const [cursor, across, key, preset, reset] of [
    ['grab', 0.75, 'position', '0.2', 'back-to-preset'],
    ['ew-resize', 0.18, 'pickupPosition', '0.13', 'back-to-preset'],
    ['grab', 0.75, 'position', undefined, 'rest'],
  ] as const) {
    test(`"${reset}" ends a drag of the ${key} that another finger holds`, async ({ app, page }) => {
      await app.open('view=2d&time=0&height=0.0001&span=0.003');
      const touch = await fingers(app);
      const { x, y } = await app.find(cursor, across);
      const held = { x: x + 60, y: y - 30, id: 0 };
      await touch('touchStart', { x, y, id: 0 });
      await touch('touchMove', held);
      await app.linked(key).not.toBe(key === 'position' ? '0.2' : '0.13');
      const dragged = new URLSearchParams(page.url()).get(key);
      const tap = await middleOf(app.button(reset), 1);
      await touch('touchStart', held, tap);
      await touch('touchEnd', tap);
      await touch('touchMove', { ...held, x: x + 120 });
      await touch('touchEnd');
      await page.waitForTimeout(500);
      await app.linked(key).toBe(preset ?? dragged);
      if (!preset) await expect(page.locator('.details')).toContainText('energy 0 J');
    });
  }

  test('a slider whose touch was cancelled does not follow the next finger', async ({ app, page }) => {
    await app.open('view=2d&time=0');
    const touch = await fingers(app);
    const start = await middleOf(
      page.getByTestId('damping').filter({ visible: true }).locator('.lil-slider'),
      0,
    );
    await touch('touchStart', start);
    await touch('touchMove', { ...start, x: start.x + 25 });
    await touch('touchCancel');
    const field = await app.control('damping');
    const value = await field.inputValue();
    expect(value).not.toBe('0.8');
    await touch('touchStart', { x: 400, y: 70 });
    await touch('touchMove', { x: 300, y: 70 });
    await touch('touchEnd');
    await expect(field).toHaveValue(value);
  });
});

test('a key that holds the string or the palm lets go when the tab or the window is left', async ({
  app,
  page,
}) => {
  await app.open();
  await page.keyboard.down('p');
  await expect(page.locator('.spoken')).toContainText('Held aside');
  await app.openTab('play');
  await page.keyboard.up('p');
  await page.keyboard.down('m');
  await expect(app.button('palm')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate('dispatchEvent(new Event("blur"))');
  await expect(app.button('palm')).toHaveAttribute('aria-pressed', 'false');
  await app.openTab('pluck');
  await expect.poll(() => app.time()).toBeGreaterThan(0);
});

for (const [tab, plot] of [
  ['pluck', 'modes'],
  ['resonance', 'resonance'],
  ['sitar', 'bridge'],
]) {
  test(`on the ${tab} tab no setting at either end of its range shows NaN or outlasts a reset`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(watchForNonsense);
    await app.open(`tab=${tab}&view=2d&time=0`);
    const before = await app.data(plot);
    await page.keyboard.press('Space');
    const tried = await page.evaluate(async () => {
      const back = [...document.querySelectorAll('button')].find(
        (each) => each.innerText === 'Back to preset',
      );
      let count = 0;
      for (const field of document.querySelectorAll<HTMLInputElement>('.lil-number:not(.lessons *) input')) {
        const set = (value) => Object.assign(field, { value }).dispatchEvent(new Event('change'));
        // The refusal of a value names the range.
        set('1e99');
        const message = document.querySelector('[role=alert]')?.textContent ?? '';
        for (const end of /from (\S+) to ([-\d.e]+\d|\d)/.exec(message)?.slice(1) ?? []) {
          set(end);
          await new Promise((resolve) => setTimeout(resolve, 50));
          back?.click();
          count++;
        }
      }
      return count;
    });
    expect(tried).toBeGreaterThan(35);
    expect(await page.evaluate('nonsense()')).toEqual([]);
    await page.keyboard.press('Space');
    await app.button('replay').click();
    await expect.poll(() => app.data(plot)).toEqual(before);
  });
}

for (const sampleRate of [44_100, 96_000]) {
  test(`the live guitar is in tune at ${sampleRate} Hz`, async ({ app, page }) => {
    await app.listen(sampleRate);
    await app.open('tab=play&view=2d&body=0&sympathy=0&polarisations=0&tensionModulation=0');
    await page.keyboard.press('2');
    await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(0.5 * sampleRate);
    expect(measurePartial({ samples: await app.heard(), sampleRate }, 110, 0.4).frequency).toBeCloseTo(
      110,
      1,
    );
  });
}

test('the audio session is for playback, and sound returns after a call', async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  await app.listen();
  await app.open('view=2d&time=0&duration=12');
  await app.button('hear').click();
  await expect.poll(async () => peak(await app.heard())).toBeGreaterThan(0.05);
  expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');

  await page.evaluate(`(async () => {
    const context = new AudioContext();
    Object.defineProperty(context, 'state', { value: 'interrupted', configurable: true });
    await context.suspend();
    const { resume } = context;
    context.resume = () => delete context.state && resume();
    navigator.audioSession.type = 'auto';
  })()`);
  await app.untilSilent();
  await page.evaluate('sound.blocks.length = 0');
  await app.button('hear').click();
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(24_000);
  expect(peak((await app.heard()).subarray(12_000))).toBeGreaterThan(0.02);
  expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');
});

test('the guitar sounds again after the browser has closed its audio device', async ({ app, page }) => {
  await page.addInitScript(() => {
    const construct = (Context, args) =>
      Reflect.get(Object.assign(globalThis, { device: new Context(...args) }), 'device');
    Object.assign(globalThis, { AudioContext: new Proxy(AudioContext, { construct }) });
  });
  await app.open('tab=play&view=2d&sympathy=0');
  const ringing = async () =>
    Object.values(await app.data('string-energies'))
      .slice(1)
      .map((column) => (column.at(-1) ?? NaN) > -40);
  await page.keyboard.press('1');
  await expect.poll(ringing).toEqual([true, false, false, false, false, false]);
  await page.evaluate('device.close()');
  // Long enough for a request for a frame to be left unanswered.
  await page.waitForTimeout(300);
  await page.keyboard.press('4');
  await expect.poll(ringing).toEqual([false, false, false, true, false, false]);
});

test.describe('when a worker dies', () => {
  const THROW = 'void setTimeout(() => { throw new Error("crash"); })';
  async function kill(page, name, how = THROW) {
    const worker = page.workers().find((each) => each.url().includes(name));
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(how).catch(() => undefined)]);
  }

  for (const [manner, how] of [
    ['with an error', THROW],
    ['without a word', 'close()'],
  ]) {
    test(`${manner}, the string swings on with its settings`, async ({ app, page }) => {
      await app.open('view=2d&preset=piano&position=1/3');
      await kill(page, 'frame-worker', how);
      const time = await app.time();
      await expect.poll(() => app.time()).toBeGreaterThan(time + 0.001);
      const bars = (await app.data('modes'))['Solver: Amplitude (mm)'];
      expect(bars[2]).toBeLessThan(1e-4 * bars[1]);
      await app.linked('preset').toBe('piano');
      await expect(app.message).toBeHidden();
    });
  }

  test('in the middle of a note, the file is still whole', async ({ app, page }) => {
    await app.open('view=2d&time=0&duration=12');
    const whole = await app.exported('sound.wav');
    const worker = page.workers().find((each) => each.url().includes('job-worker'));
    await worker?.evaluate(`{
      let calls = 0;
      addEventListener('message', () => { if (++calls === 3) throw new Error('crash'); });
    }`);
    const [again] = await Promise.all([app.exported('sound.wav'), worker?.waitForEvent('close')]);
    expect(again.length).toBe(whole.length);
    expect(largestDifference(again, whole)).toBe(0);
  });

  test('the recording is still there to be measured', async ({ app, page }) => {
    await app.open('tab=measure&view=2d');
    await app.button('first-example').click();
    await expect(page.locator('.note-table td.key')).toHaveText(['D3', 'D3']);
    await kill(page, 'measure-worker');
    await app.type('to', '3');
    await expect(page.locator('.spoken')).toContainText('Measured D3');
    await expect.poll(async () => (await app.data('stretch'))['Partial n'].length).toBeGreaterThan(10);
  });

  test('and cannot be started again, the page says so and recovers at the next try', async ({
    app,
    page,
  }) => {
    await page.route('**/guitar-design-worker*', (route) => route.abort());
    await app.listen();
    await app.open('tab=play&view=2d');
    await expect(app.message).toContainText('its script could not be loaded');
    await page.unrouteAll();
    await app.button('strum').click();
    await expect.poll(async () => peak(await app.heard())).toBeGreaterThan(0.05);
  });
});
