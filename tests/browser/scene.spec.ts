import { Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { draco, meshopt } from '@gltf-transform/functions';
import draco3d from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { expect, test } from './app.ts';

const STILL = 'quality=low&time=0.001';

/** Our guitar in other units and axes, as files for the file chooser. */
async function strangersGuitar(form: 'draco' | 'meshopt' | 'gltf') {
  await MeshoptEncoder.ready;
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
    'draco3d.encoder': await draco3d.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  });
  const document = await io.read('assets/guitar/guitar.glb');
  document.setLogger(new Logger(Logger.Verbosity.ERROR));
  const [scene] = document.getRoot().listScenes();
  const holder = document.createNode().setScale([100, 100, 100]).setRotation([0.5, 0.5, 0.5, 0.5]);
  for (const node of scene.listChildren()) holder.addChild(node.setName(''));
  scene.addChild(holder);
  const file = (name, bytes) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
  if (form !== 'gltf') {
    await document.transform(form === 'draco' ? draco() : meshopt({ encoder: MeshoptEncoder }));
    return [file(`${form}.glb`, await io.writeBinary(document))];
  }
  const { json, resources } = await io.writeJSON(document);
  Object.assign(json.images?.[0] ?? {}, { uri: 'http://127.0.0.1:9/not-to-be-fetched.jpg' });
  return [
    file('<b>scene.gltf', JSON.stringify(json)),
    ...Object.entries(resources).map(([name, bytes]) => file(name, bytes)),
  ];
}

async function openFiles(app, files) {
  const control = await app.control('open-guitar');
  const chooser = app.page.waitForEvent('filechooser');
  await control.click();
  await (await chooser).setFiles(files);
}

test('the string lies on the guitar, at any length, or on the sounding box', async ({ app, page }) => {
  await app.open(STILL);
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  await expect(page.locator('.transport')).toContainText('×15');
  const [wood, string] = [await app.pixels('wood'), await app.pixels('string')];
  expect(string).toBeGreaterThan(800);

  // The camera follows, so a guitar that is rescaled with its string looks the same.
  await app.type('length', '1.1');
  await app.linked('length').toBe('1.1');
  expect((await app.pixels('wood')) / wood).toBeCloseTo(1, 1);

  await app.choose('preset', 'harp');
  await expect(page.locator('.readouts .segmented')).toBeHidden();
  await expect.poll(async () => Math.abs((await app.pixels('wood')) / wood - 1)).toBeGreaterThan(0.05);
  expect(await app.pixels('string')).toBeGreaterThan(string);
  expect((await app.exported('stage.png')).length).toBeGreaterThan(80_000);
});

test('the 2D view takes the place of the 3D one, whose camera it leaves alone', async ({ app, page }) => {
  await app.open(STILL);
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  await app.button('2d').click();
  await expect(app.stage.locator('canvas:visible')).toHaveCount(1);
  await app.stage.hover({ position: { x: 500, y: 60 } });
  await page.mouse.wheel(0, 300);
  await app.button('3d').click();
  await app.linked('view').toBe('3d');
  await app.linked('camera').toBe('whole');
});

test('string and plots work before the guitar has arrived, with progress shown', async ({ app, page }) => {
  let deliver = () => {};
  const held = new Promise<void>((resolve) => (deliver = resolve));
  await page.route('**/*.glb', (route) => held.then(() => route.continue()));
  await page.goto(`./#${STILL}`);
  await expect(page.locator('.caption')).toContainText('Loading the guitar');
  await expect(page.locator('.card canvas')).toHaveCount(4);
  await expect.poll(() => app.pixels('string')).toBeGreaterThan(800);
  deliver();
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
});

test('quality steps down on a slow graphics card, unless it is pinned', async ({ app, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => Number(setTimeout(() => request(callback), 70));
  });
  await app.open('quality=high');
  await expect.poll(() => app.time()).toBeGreaterThan(0.008);
  await expect(app.stage).toHaveAttribute('data-quality', 'high');
  await app.choose('quality', 'auto');
  await expect(app.stage).toHaveAttribute('data-quality', 'low');
});

test('when the context is lost the page says so and carries on in 2D; the picture returns with it', async ({
  app,
  page,
}) => {
  await app.open(STILL);
  await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  const wood = await app.pixels('wood');
  await page.evaluate(
    "(globalThis.loser = document.querySelector('.stage canvas').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()",
  );
  await expect(page.locator('.caption')).toContainText('taken the 3D picture away');
  await expect(app.stage).toHaveAttribute('data-view', '2d');
  await page.evaluate('loser.restoreContext()');
  await expect.poll(async () => (await app.pixels('wood')) / wood).toBeCloseTo(1, 1);
});

test('without WebGL the string is shown in 2D, and is plotted and heard', async ({ app, page }) => {
  await page.addInitScript(() => {
    const original = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (this: HTMLCanvasElement, kind, ...rest) {
      return kind === '2d' ? original.call(this, kind, ...rest) : null;
    });
  });
  await app.listen();
  await app.open('time=0');
  await expect(page.locator('.caption')).toContainText('This browser gives no WebGL');
  await expect.poll(() => app.pixels('string')).toBeGreaterThan(800);
  await app.button('hear').click();
  await expect.poll(async () => (await app.heard()).length).toBeGreaterThan(0);
});

test('the fret report lists every fret, with nut and saddle apart', async ({ app, page }) => {
  await app.open('view=2d&time=0&length=0.8');
  await (await app.control('fret-report')).click();
  await expect(page.getByRole('row', { name: /^12 / })).toHaveText(/^12400\.00\d400\.000/);
  await expect(page.getByRole('dialog').locator('tbody tr')).toHaveCount(22);
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
  await expect(page.locator('.out')).toHaveCount(0);
});

test("other people's guitars open, compressed or in parts; a bad file leaves the one shown", async ({
  app,
  page,
}) => {
  const decoders: string[] = [];
  page.context().on('request', (request) => decoders.push(...(/draco|meshopt/.exec(request.url()) ?? [])));
  await app.open(STILL);
  expect(decoders).toEqual([]);
  for (const form of ['draco', 'meshopt', 'gltf'] as const) {
    const files = await strangersGuitar(form);
    await openFiles(app, files);
    await expect(page.getByRole('dialog')).toContainText(
      `${files[0].name} has 20 frets. They best fit a scale of 64.7`,
    );
    await page.keyboard.press('Escape');
    // The spruce of the last one is the picture that is not fetched.
    if (form !== 'gltf') await expect.poll(() => app.pixels('wood')).toBeGreaterThan(20_000);
  }
  expect(new Set(decoders)).toEqual(new Set(['draco', 'meshopt']));

  await openFiles(app, [{ name: 'notes.glb', mimeType: 'text/plain', buffer: Buffer.from('not a guitar') }]);
  await expect(app.message).toContainText('notes.glb');
  await expect(page.locator('.caption')).toContainText('<b>scene.gltf');
  await page.locator('.caption').getByTestId('own-guitar').click();
  await expect(page.locator('.caption')).not.toContainText('scene.gltf');
});

test('a guitar can be dropped on the page', async ({ app, page }) => {
  await app.open('view=2d&time=0&quality=low');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${process.cwd()}/assets/guitar/guitar.glb`], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await expect(page.getByRole('dialog')).toContainText('guitar.glb has 20 frets');
});
