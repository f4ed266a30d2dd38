import { expect, TAB_IDS, test } from './app.ts';

/** The controls that are too small, or that cannot be scrolled into view with nothing over their middle. */
function awkwardControls(least: number) {
  return [...document.querySelectorAll('button, select, summary, input:not([type=checkbox])')]
    .filter((control) => control.checkVisibility())
    .flatMap((control) => {
      control.scrollIntoView({ block: 'center', inline: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < least - 0.1) return [`${name} is ${width} × ${height}`];
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        ? []
        : [`${name} is covered`];
    });
}

for (const [device, width, height, touch] of [
  ['a phone', 390, 844, true],
  ['a small phone', 360, 640, true],
  ['a phone on its side', 844, 390, true],
  ['a tablet', 1024, 768, true],
  ['1440 × 900 at 200 %', 720, 450, false],
  ['1280 × 720 at 200 %', 640, 360, false],
  ['1024 × 768 at 200 %', 512, 384, false],
] as const) {
  test.describe(`on ${device}`, () => {
    test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch });

    test(`every control can be reached${touch ? ' and is 44 px' : ''}, and nothing scrolls sideways`, async ({
      app,
      page,
    }) => {
      await app.open('view=2d&time=0');
      const inspect = async () => {
        expect(await page.evaluate(awkwardControls, touch ? 44 : 0)).toEqual([]);
        const spill = await page
          .locator('html, main')
          .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
        expect(spill).toEqual([0, 0]);
      };
      for (const name of TAB_IDS) {
        await app.openTab(name);
        if (name === 'measure') {
          await app.button('first-example').click();
          await expect(page.locator('.note-table td.key')).toHaveCount(2);
          for (const job of ['guitar', 'piano', 'notes']) {
            await inspect();
            await app.button(`job-${job}`).click();
          }
        }
        await inspect();
        expect((await page.locator('.scene').boundingBox())?.height).toBeGreaterThan(120);
        for (const sheet of await page.locator('.side-tabs button:not(.sheet-close)').all()) {
          await sheet.click();
          await inspect();
        }
      }
    });
  });
}

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1024, 768],
  [1440, 900],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test('the header has room for eight tabs, all in view', async ({ app, page }) => {
      await app.open('view=2d&time=0');
      await page.locator('.tab-group').evaluateAll(([string]) => {
        const tab = (textContent) => Object.assign(string.children[2].cloneNode(), { textContent });
        string.append(tab('Bow'));
      });
      const tabs = await page.locator('.tabs button').all();
      expect(tabs).toHaveLength(8);
      for (const tab of tabs) await expect(tab).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(awkwardControls, 44)).toEqual([]);
    });
  });
}
