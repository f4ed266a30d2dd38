// After any run of actions, a shared link gives a fresh browser the same numbers.
import fc from 'fast-check';
import { App, expect, test } from './app.ts';

const SEED = Number(process.env.LINK_SEED ?? 1);
const ROUNDS = 2;
const ACTIONS_A_ROUND = 7;

type Action = (app: App, pick: <Item>(...items: Item[]) => Item) => Promise<unknown>;

const press =
  (...keys: string[]): Action =>
  (app, pick) =>
    app.page.keyboard.press(pick(...keys));
const type =
  (id: string, ...values: string[]): Action =>
  (app, pick) =>
    app.type(id, pick(...values));
const choose =
  (id: string, ...choices: string[]): Action =>
  (app, pick) =>
    app.choose(id, pick(...choices));
const choosePlot: Action = async (app, pick) => {
  const menu = app.page.locator('.plots .card-head select').nth(pick(0, 1, 2));
  await menu.selectOption({ index: pick(...Array(await menu.locator('option').count()).keys()) });
};
const keep: Action = (app) => app.page.locator('.keep').click();
const ON_A_STRING = [
  type('tension', '25', '31', '40'),
  type('damping', '0.5', '3', '12'),
  type('length', '0.8', '0.85'),
  press('.', '.', 'Space', 'r', 'ArrowRight'),
  choosePlot,
];

/** Each with the link that it starts from, and what is always done last, so that the hard cases come up under any seed. */
const RUNS: Record<string, [string, Action[], Action[]]> = {
  pluck: [
    'speed=0.2&plots=modes_energy_waveform',
    [...ON_A_STRING, keep, press('1', '3', '+'), choose('excite', 'pluck', 'strike', 'mode')],
    [press('2'), press('.'), keep, type('stiffness', '1e-3', '3e-3', '2e-4'), press('.')],
  ],
  // A paused link replays a rope whose hand has only sent pulses, plots and all.
  waves: [
    'tab=waves',
    [
      press('p', 'd', 'e', '.', 'Space'),
      type('densityRatio', '4', '0.5'),
      type('pulseWidth', '0.2', '0.3'),
      choosePlot,
    ],
    [press('d'), press('.')],
  ],
  resonance: [
    'tab=resonance&plots=resonance_buildup_phase',
    [...ON_A_STRING, keep, press('1', '4', 'ArrowUp')],
    [(app) => app.button('sweep').click(), press('.'), press('Shift+ArrowUp'), press('.')],
  ],
  sitar: [
    'tab=sitar&duration=0.2',
    [...ON_A_STRING, press('b', '3'), choose('bridge', 'wrapped', 'curved')],
    [press('2'), press('.'), type('density', '6e-4', '7e-4', '8e-4'), press('.')],
  ],
  play: [
    'tab=play',
    [
      choose('tuning', 'drop-d', 'open-g'),
      choose('stringSet', 'nylon', 'steel'),
      type('chord', 'x32010', '320003'),
      choosePlot,
    ],
    [],
  ],
  setup: [
    'tab=setup',
    [
      choose('guitar', 'electric', 'bass'),
      type('action', '2.5', '3'),
      type('saddleSetback', '1', '4.5'),
      press('1', '3', 'ArrowLeft', 'z'),
      choosePlot,
    ],
    [type('relief', '0.1', '0.3')],
  ],
  measure: [
    'tab=measure',
    [type('concertA', '432', '442'), (app, pick) => app.button(pick('job-guitar', 'job-piano')).click()],
    [],
  ],
};

/** The read-outs, and every plot's table. */
async function numbersOn({ page }: App) {
  const tables: string[] = [];
  for (const card of await page.locator('.card:visible').all()) {
    await card.getByTestId('table').click();
    await expect(page.locator('dialog .beside > *').first()).toBeVisible();
    tables.push(await page.locator('dialog').innerText());
    await page.keyboard.press('Escape');
  }
  return { readouts: await page.locator('.readouts').innerText(), tables };
}

for (const [tab, [link, actions, last]] of Object.entries(RUNS)) {
  test(`on the ${tab} tab a fresh browser has the same tables`, async ({ app, page, browser, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const draws = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: 200 });
    const pick = <Item>(...items: Item[]) => items[(draws.pop() ?? 0) % items.length];
    await app.open(`view=2d&${link}`);
    for (let round = 0; round < ROUNDS; round++) {
      for (let i = 0; i < ACTIONS_A_ROUND; i++) await pick(...actions)(app, pick);
      if (round === 0) for (const action of last) await action(app, pick);
      await app.pause();
      const here = await numbersOn(app);
      await app.button('share').click();
      await expect(app.message).toContainText('Link copied');
      const shared = await page.evaluate(() => navigator.clipboard.readText());

      const fresh = await browser.newContext();
      const other = new App(await fresh.newPage());
      await other.page.goto(shared);
      await other.settle();
      await expect.poll(() => numbersOn(other), { message: shared }).toEqual(here);
      await expect(other.message).toBeHidden();
      await fresh.close();
    }
  });
}

test('Share names what a link leaves out, and a reload says that an opened guitar has gone', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('view=2d&time=0&fret=5');
  const chooser = page.waitForEvent('filechooser');
  await (await app.control('open-guitar')).click();
  await (await chooser).setFiles('assets/guitar/guitar.glb');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('2d').click();
  await app.openTab('resonance');
  await expect(page.locator('.headline')).toContainText('3 loops');
  await app.button('record').click();
  await app.button('share').click();
  await expect(app.message).toContainText(
    'It leaves out the notebook’s rows, and the guitar that you opened.',
  );
  await app.linked('tab').toBe('resonance');
  await page.reload();
  await expect(app.message).toContainText('a guitar that had been opened');
});
