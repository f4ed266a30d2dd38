// The page as a user meets it: by its controls, its pixels and its files. Controls are found by id, never by their words.
import { test as base, expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { recordSound } from '../support/probes.ts';

export const TAB_IDS = ['pluck', 'waves', 'resonance', 'sitar', 'play', 'setup', 'measure'];

export class App {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get stage() {
    return this.page.locator('.stage');
  }

  get message() {
    return this.page.getByRole('alert');
  }

  /** Opens a link and waits for the plots and the guitar. Most tests take the 2D view, which is quick without a graphics card. */
  async open(link = 'view=2d') {
    await this.page.goto(`./#${link}`);
    await this.settle();
  }

  async settle() {
    await expect(
      this.page.locator('.card canvas, .boards > *, .boards ~ .stage').filter({ visible: true }).first(),
    ).toBeVisible();
    await expect(this.page.locator('.caption .loading')).toHaveCount(0);
  }

  /** A button of the page or of the panel. */
  button(id: string) {
    return this.page
      .locator(`button[data-id='${id}'], .lil-controller[data-id='${id}'] button`)
      .filter({ visible: true });
  }

  card(plot: string) {
    return this.page.locator(`.card[data-plot='${plot}']`);
  }

  async pause() {
    const whileRunning = this.page.locator('[data-id=pause]:has([data-icon=pause])');
    if (await whileRunning.isVisible()) await whileRunning.click();
  }

  async openTab(id: string) {
    const tab = this.button(`tab-${id}`);
    await tab.click();
    await expect(tab).toHaveAttribute('aria-pressed', 'true');
    await this.settle();
  }

  /** A control of the panel, with its folder opened. */
  async control(id: string) {
    const row = this.page.locator(`.lil-controller[data-id='${id}']:not(.lessons *)`);
    const closed = this.page.locator('.lil-gui.lil-closed').filter({ has: row });
    if (await closed.count()) await closed.locator('> .lil-title').click();
    await expect(this.page.locator('.lil-transition')).toHaveCount(0);
    return row.locator('input, select, button');
  }

  async type(id: string, text: string) {
    const field = await this.control(id);
    await field.fill(text);
    await field.press('Enter');
    await field.blur();
  }

  async choose(id: string, value: string) {
    await (await this.control(id)).selectOption({ value });
  }

  /** Drops files, by their names, on the page. */
  async drop(files: Record<string, Uint8Array>) {
    await this.page.evaluate(
      (encoded) => {
        const dataTransfer = new DataTransfer();
        for (const [name, data] of encoded)
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name),
          );
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
    );
  }

  async startLesson(id: string) {
    await this.button('page-lessons').click();
    const item = this.page.locator(`details[data-id='${id}']`);
    if ((await item.getAttribute('open')) === null) await item.locator('summary').click();
    await item.getByTestId('set-up').click();
  }

  /** A value of the link in the address bar, polled. */
  linked(key: string) {
    return expect.poll(() => new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(key));
  }

  /** The clock, in seconds. */
  async time() {
    const [, value, unit] = /t = (\S+) (\S+)/.exec(await this.page.locator('.clock').innerText()) ?? [];
    return Number(value) / (unit === 'ms' ? 1000 : 1);
  }

  /** By the id of what is saved and its format: "sound.wav", "modes.csv". */
  async exported(name: string) {
    await this.button('export').click();
    const download = this.page.waitForEvent('download');
    await this.button(name).first().click();
    const bytes = await readFile(await (await download).path());
    await this.page.keyboard.press('Escape');
    return bytes;
  }

  /** A plot's data, by column. */
  async data(plot: string): Promise<Record<string, number[]>> {
    const text = (await this.exported(`${plot}.csv`)).toString('utf8');
    const [header, ...rows] = Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
    return Object.fromEntries(header.map((title, i) => [title, rows.map((row) => parseFloat(row[i]))]));
  }

  /** The middle of the run of points, down the stage at this share of its width, over which the pointer takes this shape. */
  async find(cursor: string, across: number) {
    const scan = () =>
      this.stage.evaluate(
        (stage, [wanted, share]) => {
          const { left, top, width, height } = stage.getBoundingClientRect();
          const x = left + share * width;
          const ys: number[] = [];
          for (let y = top; y < top + height; y++) {
            stage.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y }));
            if (stage.style.cursor === wanted) ys.push(y);
          }
          return { x, y: ys[ys.length >> 1], top: ys[0], bottom: ys[ys.length - 1], count: ys.length };
        },
        [cursor, across] as const,
      );
    await expect.poll(async () => (await scan()).count).toBeGreaterThan(0);
    return scan();
  }

  /** How many of the stage's pixels have roughly this colour, from a screenshot. */
  async pixels(colour: 'wood' | 'string') {
    const png = (await this.stage.screenshot()).toString('base64');
    return this.page.evaluate(
      async ([data, wanted]) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
        const context = new OffscreenCanvas(image.width, image.height).getContext(
          '2d',
        ) as OffscreenCanvasRenderingContext2D;
        context.drawImage(image, 0, 0);
        const rgba = context.getImageData(0, 0, image.width, image.height).data;
        let count = 0;
        for (let i = 0; i < rgba.length; i += 4) {
          const [r, g, b] = rgba.subarray(i, i + 3);
          if (wanted === 'wood' ? r > 170 && r - g < 60 && r - b > 55 : r > 200 && r - g > 100) count++;
        }
        return count;
      },
      [png, colour] as const,
    );
  }

  async listen(sampleRate = 48_000) {
    await this.page.addInitScript(recordSound, sampleRate);
  }

  /** All that has reached the speakers, from the first sound on. */
  async heard() {
    const samples: number[] = await this.page.evaluate('sound.blocks.flatMap((block) => [...block])');
    const first = samples.findIndex((value) => value !== 0);
    return Float32Array.from(first < 0 ? [] : samples.slice(first));
  }

  async untilSilent() {
    await expect(this.page.locator('.stop')).toHaveAttribute('aria-pressed', 'false');
  }
}

/** Any uncaught error, or any request to another host, fails the test. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(baseURL ?? ''))
        faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
