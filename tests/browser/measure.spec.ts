import { readFile } from 'node:fs/promises';
import { measurePartial } from '../../src/analysis/partial.ts';
import { audibleNote, createString, PRESETS, type SettingsInput } from '../../src/index.ts';
import { encodeWav } from '../../src/node.ts';
import { expect, test } from './app.ts';

const OPEN = 'tab=measure&view=2d&time=0';
const NOTE: SettingsInput = { preset: 'steel-g', pickup: 'bridge', position: 0.13, softness: 0.004 };

async function wavOf(settings: SettingsInput, sampleRate: number) {
  return Buffer.from(
    await encodeWav(
      [new Float32Array(sampleRate), ...audibleNote(createString(settings, sampleRate), 3)],
      sampleRate,
      16,
    ),
  );
}

async function openFile(app, name: string, buffer: Buffer) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Open a file…').click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test("the example says that it is the model's, and gives back the string that it was made from", async ({
  app,
  page,
}) => {
  await app.open(OPEN);
  await app.button('Try an example').click();
  await expect(page.locator('.details')).toContainText('rendered by our own model');
  await expect(page.locator('.headline')).toContainText(/D3f₀ 146\.8[23]\d* ± .* HzB 4\.[23]\de-5 ± /);
  await expect(page.locator('.details')).toContainText('tension and EI need the length and density');
  await app.choose('Like the', 'Steel D');
  await expect(page.locator('.details')).toContainText(/tension 135\.8 N, EI 2\.[45]\d*e-4 N·m²/);
  const stretch = await app.data('Stretch');
  expect(stretch['Measured: Stretch (cents)'][9]).toBeCloseTo(stretch['Fit: Stretch (cents)'][9], 0);

  await app.button('Use this string').click();
  await expect(app.button('Pluck').first()).toHaveAttribute('aria-pressed', 'true');
  const used = Number(await (await app.control('Stiffness EI')).inputValue());
  expect(used / PRESETS['steel-d'].settings.stiffness).toBeCloseTo(1, 1);
});

test('a file is measured and heard beside its model; its name stays text; a bad file changes nothing', async ({
  app,
  page,
}) => {
  await app.listen(44_100);
  await app.open(`${OPEN}&duration=0.6`);
  await openFile(app, '=1+1 <b>.wav', await wavOf(NOTE, 22_050));
  await expect(page.locator('.headline')).toContainText('G3');
  await expect(page.locator('.details')).toContainText('=1+1 <b>.wav');

  await app.type('Note length', '0.6');
  await app.button('Hear both').click();
  await app.untilSilent();
  const heard = await app.heard();
  for (const start of [0.2, 0.95]) {
    expect(
      measurePartial({ samples: heard.subarray(44_100 * start), sampleRate: 44_100 }, 196, 0.2).frequency,
    ).toBeCloseTo(196, 0);
  }

  for (const [name, bytes, cause] of [
    ['empty.wav', '', 'is empty'],
    ['notes.mp3', 'not sound', 'is not sound'],
    ['half.wav', (await wavOf(NOTE, 22_050)).subarray(0, 100_000), 'is cut short'],
  ] as const) {
    await openFile(app, name, Buffer.from(bytes));
    await expect(app.message).toContainText(`${name} ${cause}`);
    await expect(page.locator('.headline')).toContainText('G3');
  }
  await app.button('Dismiss').click();
  await app.button('Partials').click();
  const download = page.waitForEvent('download');
  await app.button('Export CSV').click();
  expect((await readFile(await (await download).path(), 'utf8')).split('\r\n')[1]).toMatch(
    /^"'=1\+1 <b>\.wav",1,19[56]\./,
  );
});

test('the stretch can be changed, and one with no note in it says why', async ({ app, page }) => {
  await app.open(OPEN);
  await openFile(app, 'note.wav', await wavOf(NOTE, 48_000));
  await expect(await app.control('From')).toHaveValue(/^(1|1\.\d+|0\.9\d+)$/);
  await app.type('From', '0');
  await app.type('To', '0,8');
  await expect(page.locator('.headline')).toContainText('No note found');
  await expect(page.locator('.reasons')).toContainText(/silen/i);
  await app.button('Find it again').click();
  await expect(page.locator('.headline')).toContainText('G3');
});

test('more than ten minutes is refused', async ({ app }) => {
  await app.open(OPEN);
  await openFile(app, 'long.wav', Buffer.from(await encodeWav([new Float32Array(8000 * 610)], 8000, 16)));
  await expect(app.message).toContainText(/long\.wav.*10 minutes/);
});

test("the microphone is opened without the browser's processing, and closed again", async ({ app, page }) => {
  await app.open(OPEN);
  await page.evaluate(
    (wav) => {
      navigator.mediaDevices.getUserMedia = async (constraints) => {
        const context = new AudioContext();
        const source = new AudioBufferSourceNode(context, {
          buffer: await context.decodeAudioData(await (await fetch(`data:;base64,${wav}`)).arrayBuffer()),
        });
        const { stream } = source.connect(
          context.createMediaStreamDestination(),
        ) as MediaStreamAudioDestinationNode;
        source.start();
        Object.assign(globalThis, {
          microphone: {
            constraints,
            stream,
            ended: new Promise((resolve) => (source.onended = () => resolve(0))),
          },
        });
        return stream;
      };
    },
    (await wavOf(NOTE, 48_000)).toString('base64'),
  );
  await app.button('Record').click();
  await expect(page.locator('.headline')).toContainText('Recording');
  await page.evaluate('microphone.ended');
  await app.button('Stop recording').click();
  await expect(page.locator('.headline')).toContainText('G3');
  expect(await page.evaluate('[microphone.constraints.audio, microphone.stream.active]')).toEqual([
    { echoCancellation: false, noiseSuppression: false, autoGainControl: false },
    false,
  ]);
});
