// Seeded clicks, drags, keys, typed values and changes of tab. MONKEY_SEED and MONKEY_ACTIONS try another run, or a longer one.
import fc from 'fast-check';
import { countAlive, watchForNonsense } from '../support/probes.ts';
import { expect, TAB_IDS, test, type App } from './app.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 800);
/** Without a graphics card 3D is slow, so it is left again after this many actions. */
const ACTIONS_IN_3D = 4;
const KEYS = [...'1234567890qwertyuiopabcdhjklmnrsxzf.+-? '.split(''), 'Escape', 'Tab', 'Enter'].concat(
  ['Left', 'Right', 'Up', 'Down'].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
);
const TYPED = [
  '0',
  '1',
  '-1',
  '0,5',
  '1/3',
  '1e-5',
  '20',
  '2000',
  '1e99',
  '',
  'A2',
  '0.01',
  '0.99',
  '1/0',
  'x32010',
];

/** A pressed and a released point, as shares of whatever is chosen by `pick`. */
const share = fc.noBias(fc.integer({ min: 1, max: 999 })).map((value) => value / 1000);
const action = fc.record({
  kind: fc.oneof(
    ...Object.entries({ button: 12, key: 10, stage: 4, plot: 3, slider: 4, menu: 3, type: 3, tab: 1 }).map(
      ([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }),
    ),
  ),
  pick: share,
  from: fc.tuple(share, share),
  to: fc.tuple(share, share),
});

const TARGETS = {
  button: ':is(button, summary, [type=checkbox]):not(.tabs *)',
  tab: '.tabs button',
  stage: '.stage',
  plot: '.u-over',
  slider: '.lil-slider, [type=range], .cursor',
  menu: 'select',
  type: 'input[type=text]',
};

/** Chooses a control, and gives its box. Menus are set here, since a headless browser does not open them. */
function aim([selector, pick, choice]: readonly [string, number, number]) {
  const within = document.querySelector('dialog[open]') ?? document;
  const controls = [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const control = controls.at(Math.floor(pick * controls.length));
  control?.scrollIntoView({ block: 'nearest' });
  if (control instanceof HTMLSelectElement && !control.closest('[data-id=quality]')) {
    control.selectedIndex = Math.floor(choice * control.querySelectorAll(':enabled').length);
    control.dispatchEvent(new Event('change', { bubbles: true }));
  }
  if (control?.matches('[type=text]')) (control as HTMLElement).focus();
  return {
    box: control?.getBoundingClientRect().toJSON(),
    in3d: document.querySelector('[data-view="3d"]') !== null,
  };
}

/** Shows everything that has objects of its own, in 3D, and counts what is alive once it is quiet. */
async function census(app: App) {
  const { page } = app;
  await page.waitForTimeout(300);
  await page.evaluate('document.querySelector("dialog")?.close()');
  await page.keyboard.press('Escape');
  await page.evaluate(() => (location.hash = 'tab=setup&guitar=steel&heldFret=5'));
  await expect(page.locator('.headline')).toContainText('then strikes fret');
  await page.evaluate(() => (location.hash = 'tab=play&piece=walking'));
  await expect(page.locator('.piece')).toBeVisible();
  for (const link of [
    'tab=waves&farEnd=free',
    'farEnd=free',
    'tab=waves&farEnd=absorbing&junction=0.5&densityRatio=4',
    'tab=resonance',
    'tab=waves',
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `quality=low&time=0&${link}`);
    await expect(page.locator('main')).toHaveAttribute('data-tab', /tab=(\w+)/.exec(link)?.[1] ?? 'pluck');
    await app.settle();
    await expect.poll(() => app.pixels('string')).toBeGreaterThan(100);
  }
  for (const link of [
    'tab=sitar&time=0',
    'tab=resonance',
    'tab=play&guitar=steel&chord=111111',
    'time=0&preset=steel-d&fret=3',
    'time=0',
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `quality=low&${link}`);
    await expect(page.locator('main')).toHaveAttribute('data-tab', /tab=(\w+)/.exec(link)?.[1] ?? 'pluck');
    await expect.poll(() => app.pixels('wood')).toBeGreaterThan(3000);
    if (!link.includes('play')) continue;
    // A palm, a harmonic or dead notes would keep the strings too faint to be seen.
    const damping = page.locator(':is(.hand, .touch, .left-hand) [aria-pressed=true]');
    while (await damping.count()) await damping.first().click();
    await app.button('open-strings').click();
    await expect.poll(() => app.pixels('string')).toBeGreaterThan(300);
  }
  await app.button('hear').click();
  await app.button('stop').click();
  await page.waitForTimeout(300);
  return page.evaluate<Record<string, number>>('alive()');
}

test('a monkey meets no error and no NaN, and leaves no GPU object, audio node or worker behind', async ({
  app,
  page,
  context,
}) => {
  test.slow();
  await page.setViewportSize({ width: 1000, height: 640 });
  page.on('filechooser', () => undefined);
  await page.addInitScript(countAlive);
  await page.addInitScript(watchForNonsense);
  await app.open('view=2d&tab=measure');
  await app.button('first-example').click();
  await expect(app.button('hear-both')).toBeVisible();
  await app.button('checks').click();
  await expect(page.getByRole('dialog')).toContainText(/\d of \d/);
  const before = await census(app);
  await app.button('2d').click();

  const session = await context.newCDPSession(page);
  const visited = new Set<string>();
  let since3d = 0;
  for (const { kind, pick, from, to } of fc.sample(action, {
    numRuns: ACTIONS,
    seed: Number(process.env.MONKEY_SEED ?? 1),
  })) {
    if (kind === 'key') {
      await page.keyboard.press(KEYS[Math.floor(pick * KEYS.length)]);
      continue;
    }
    const { box, in3d } = await page.evaluate(aim, [TARGETS[kind], pick, to[0]] as const);
    const mouse = (type, [across, down]: readonly number[]) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        x: box.x + across * box.width,
        y: box.y + down * box.height,
        button: 'left',
        clickCount: 1,
      });
    if (!box) await page.keyboard.press('Escape');
    else if (kind === 'type') {
      await page.keyboard.insertText(TYPED[Math.floor(to[0] * TYPED.length)]);
      await page.keyboard.press('Enter');
      await page.evaluate('document.activeElement.blur()');
    } else if (kind === 'button' || kind === 'tab' || kind === 'plot') {
      await Promise.all([mouse('mousePressed', from), mouse('mouseReleased', from)]);
    } else if (kind !== 'menu') {
      // The string lies across the middle of the stage.
      const start = [from[0], 0.35 + 0.2 * from[1]];
      await Promise.all([mouse('mousePressed', start), mouse('mouseMoved', to), mouse('mouseReleased', to)]);
    }
    if (kind === 'tab') visited.add(await page.title());
    since3d = in3d ? since3d + 1 : 0;
    if (since3d >= ACTIONS_IN_3D) await app.button('2d').dispatchEvent('click');
  }
  expect(visited.size).toBe(TAB_IDS.length);
  expect(await page.evaluate('nonsense()')).toEqual([]);
  const after = await census(app);
  for (const [name, count] of Object.entries(before)) {
    expect(count).toBeGreaterThan(0);
    expect(after[name], name).toBeLessThanOrEqual(count);
  }
});
