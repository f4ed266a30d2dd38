// How quickly the page answers, and what a frame costs. The one argument is how many minutes to watch memory for.
import type { Page } from '@playwright/test';
import { browser, median, report, site, withPage } from './browser.ts';

const MINUTES = Number(process.argv[2] ?? 10);

async function metric(page: Page, name: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    (await session.send('Performance.getMetrics')).metrics.find((each) => each.name === name)?.value ?? NaN;
}

/** From the click to the instant for which the first chunk is scheduled, as a mouse presses for 80 ms. */
async function timeHearIt(page: Page) {
  await page.evaluate(() => {
    const delays: number[] = [];
    let clicked = NaN;
    addEventListener('click', (event) => (clicked = event.timeStamp), true);
    const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      if (clicked) delays.push(performance.now() - clicked + 1000 * (when - this.context.currentTime));
      clicked = NaN;
      start.call(this, when);
    };
    Object.assign(globalThis, { delays });
  });
  for (let i = 0; i < 9; i++) {
    await page.locator('[data-id=hear]').click({ delay: 80 });
    await page.waitForTimeout(400);
  }
  const [first, ...later] = await page.evaluate<number[]>('delays');
  return `first ${first.toFixed(0)} ms, then ${median(later).toFixed(0)} ms (worst ${Math.max(...later).toFixed(0)})`;
}

async function scriptPerFrame(page: Page) {
  // On the Play tab this strums a chord; elsewhere it does nothing.
  await page.keyboard.press('w');
  const script = await metric(page, 'ScriptDuration');
  const before = await script();
  const frames = 80;
  await page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, frames);
  return `${((1000 * ((await script()) - before)) / frames).toFixed(2)} ms`;
}

/** From a new value to the last redraw of the first slot that it causes; and the redraws left after a burst of 100 values. */
async function timePlot(page: Page, id: string, values: string[]) {
  return page.evaluate(
    async ([name, texts]) => {
      const row = document.querySelector(`.lil-controller[data-id=${name}]`);
      const input = row?.querySelector('input') as HTMLInputElement;
      const redraws: number[] = [];
      const clear = Reflect.get(CanvasRenderingContext2D.prototype, 'clearRect');
      CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        if (this.canvas.closest('.card') === document.querySelector('.card')) redraws.push(performance.now());
        clear.apply(this, area);
      };
      const set = (text) => Object.assign(input, { value: text }).dispatchEvent(new Event('change'));
      const rest = () => new Promise((resolve) => setTimeout(resolve, 500));
      const delays: number[] = [];
      for (const text of texts) {
        const start = performance.now();
        set(text);
        await rest();
        delays.push((redraws.at(-1) ?? NaN) - start);
      }
      redraws.length = 0;
      for (let i = 0; i < 100; i++) set(String(Number(texts[0]) * (1 + i / 1000)));
      await rest();
      return { delays, afterBurst: redraws.length };
    },
    [id, values] as const,
  );
}

/** To the first point and to the last, with the longest that any script held the page up. */
function timeSweep(page: Page) {
  return page.evaluate(async () => {
    const button = document.querySelectorAll<HTMLElement>('.job')[1];
    const scripts = [0];
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries())
        scripts.push(...Reflect.get(entry, 'scripts').map(({ duration }) => duration));
    }).observe({ type: 'long-animation-frame' });
    const start = performance.now();
    const until = (done: () => boolean) =>
      new Promise<number>((resolve) => {
        new MutationObserver(() => done() && resolve(performance.now() - start)).observe(button, {
          subtree: true,
          characterData: true,
        });
      });
    button.click();
    const [first, last] = await Promise.all([
      until(() => button.textContent !== '0 %'),
      until(() => !button.textContent.includes('%')),
    ]);
    return `first ${first.toFixed(0)} ms, all ${(last / 1000).toFixed(1)} s; longest script ${Math.max(...scripts).toFixed(0)} ms`;
  });
}

/** For each step of a drag of the action: from the pointer's event to the last redraw of that frame; and at its end, to the whole buzz map. */
function timeSetup(page: Page) {
  return page.evaluate(async () => {
    const stage = document.querySelector('.stage') as HTMLElement;
    const { left, top, width, height } = stage.getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top, bubbles: true, pointerId: 1 };
    const point = (type) => stage.dispatchEvent(new PointerEvent(type, at));
    while (stage.style.cursor !== 'ns-resize' && at.clientY++ < top + height) point('pointermove');
    let mapDrawn = NaN;
    const clear = Reflect.get(CanvasRenderingContext2D.prototype, 'clearRect');
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      if (this.canvas.closest('[data-plot=buzz]')) mapDrawn = performance.now();
      clear.apply(this, area);
    };
    stage.setPointerCapture = () => undefined;
    point('pointerdown');
    const steps: number[] = [];
    let moved = 0;
    for (let i = 0; i < 30; i++) {
      await new Promise(requestAnimationFrame);
      // Callbacks run in the order of their asking, so the page's own lie between these two.
      const drawing = new Promise<number>((resolve) =>
        requestAnimationFrame(() => resolve(performance.now())),
      );
      at.clientY -= i === 0 ? 8 : 1;
      moved = performance.now();
      point('pointermove');
      await Promise.resolve();
      const handled = performance.now() - moved;
      await new Promise(requestAnimationFrame);
      steps.push(handled + performance.now() - (await drawing));
    }
    point('pointerup');
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return { steps, map: mapDrawn - moved };
  });
}

for (const guitar of ['steel', 'bass', 'seven-string']) {
  await withPage(`view=2d&tab=setup&guitar=${guitar}`, async (page) => {
    await page.locator('[data-id=page-answers]').click();
    const { steps, map } = await timeSetup(page);
    report(
      `Set-up follows a drag, ${guitar}`,
      `${median(steps).toFixed(1)} ms (at most 16; worst ${Math.max(...steps).toFixed(0)})`,
    );
    report(`Its whole buzz map, ${guitar}`, `${map.toFixed(0)} ms (at most 1000)`);
  });
}
for (const [name, link] of [
  ['2D, paused', 'view=2d&time=0'],
  ['2D, running', 'view=2d'],
  ['3D, running', 'quality=high'],
  ['a rope', 'view=2d&preset=slack-rope'],
  ["a piano's top C", 'view=2d&preset=piano&length=0.052&stiffness=2e-3&pitch=C8'],
  ['a driven string', 'view=2d&tab=resonance'],
  ['sitar, 2D', 'view=2d&tab=sitar'],
  ['sitar, 3D', 'quality=high&tab=sitar'],
  ['40 wrapped modes', 'view=2d&bridge=wrapped&bridgeModes=40'],
]) {
  await withPage(link, async (page) => report(`"Hear it" sounds, ${name}`, await timeHearIt(page)));
}
const LAYERS = 'strongestModes=1&halfWaves=1&modalSum=1&envelope=1&ruler=1&fretNumbers=1';
for (const [name, link] of [
  ['slow motion', ''],
  ['real time', 'speed=1&damping=0.1'],
  ['many layers', LAYERS],
  ['resonance', 'tab=resonance'],
  ['sitar', 'tab=sitar'],
  ['six strings', 'tab=play'],
]) {
  for (const view of ['quality=high', 'view=2d']) {
    await withPage(`${view}&${link}`, async (page) =>
      report(`Script a frame, ${view === 'view=2d' ? '2D' : '3D'}, ${name}`, await scriptPerFrame(page)),
    );
  }
}
await withPage('quality=high&time=0.001', async (page) => {
  const drawn = () => page.evaluate<number>('drawing.webgl + drawing.canvas');
  const before = await drawn();
  await page.waitForTimeout(3000);
  report('Drawing in 3 s while paused and still', `${(await drawn()) - before} calls`);
  await page.evaluate('drawing.mostInAFrame = 0');
  await page.mouse.move(800, 400);
  await page.mouse.wheel(0, 100);
  await page.waitForTimeout(2000);
  report('Draw calls in a frame, camera moving', String(await page.evaluate('drawing.mostInAFrame')));
});
for (const plot of [
  'modes',
  'waveform',
  'partials',
  'energy',
  'spectrum',
  'decay',
  'spectrogram',
  'frets',
  'resonance',
  'phase',
  'buildup',
]) {
  const others = ['resonance', 'phase', 'buildup'].includes(plot)
    ? 'notebook_notebook&tab=resonance'
    : 'modes_modes';
  await withPage(`view=2d&time=0.001&plots=${plot}_${others}`, async (page) => {
    const steps = [1, 2, 3, 4, 5, 6, 7];
    const { delays, afterBurst } =
      plot === 'frets'
        ? await timePlot(
            page,
            'length',
            steps.map((i) => `0.6${i}`),
          )
        : await timePlot(
            page,
            'stiffness',
            steps.map((i) => `${i}e-4`),
          );
    report(
      `Plot "${plot}" follows a slider`,
      `${median(delays).toFixed(0)} ms; ${afterBurst} redraws for 100 values`,
    );
  });
}
for (const preset of ['sonometer', 'steel-a', 'slack-rope']) {
  await withPage(`tab=resonance&quality=low&preset=${preset}`, async (page) =>
    report(`A sweep of 100 points, ${preset}`, await timeSweep(page)),
  );
}
await withPage('quality=low&damping=0&friction=0&speed=0.01', async (page) => {
  const session = await page.context().newCDPSession(page);
  const megabytes: string[] = [];
  for (let minute = 0; minute <= MINUTES; minute++) {
    for (let i = 0; minute > 0 && i < 6; i++) {
      await page.keyboard.press(String(1 + (i % 3)));
      await page.waitForTimeout(10_000);
    }
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    megabytes.push(((usedSize + backingStorageSize) / 1e6).toFixed(1));
  }
  report("The page's heap each minute, plucked every 10 s, MB", megabytes.join(' '));
});
await browser.close();
await site.close();
