import { readFile } from 'node:fs/promises';
import { measurePartial } from '../../src/analysis/partial.ts';
import { audibleNote, createString, PRESETS, type SettingsInput } from '../../src/index.ts';
import { encodeWav } from '../../src/node.ts';
import { fixture, wavOf as floatWav } from '../io/measure/odd-files.ts';
import { syntheticNote } from '../analysis/measure/synthetic-note.ts';
import { playIntoMicrophone } from '../support/microphone.ts';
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
  await app.button('open-file').or(app.button('first-open-file')).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test("the example says that it is the model's, and gives back the string that it was made from", async ({
  app,
  page,
}) => {
  await app.open(OPEN);
  await app.button('first-example').click();
  await expect(page.locator('.caption')).toContainText(
    /“New string” rings [\d.]+ times as long as “Old string”/,
  );
  await page.getByTestId('compare').first().uncheck();
  await expect(page.locator('.details')).toContainText('rendered by our own model');
  await expect(page.locator('.headline')).toContainText(/D3f₀ 146\.8[23]\d* ± .* HzB 4\.[23]\de-5 ± /);
  await expect(page.locator('.details')).toContainText('tension and EI need the length and density');
  await app.choose('preset', 'steel-d');
  await expect(page.locator('.details')).toContainText(/tension 135\.8 N, EI 2\.[45]\d*e-4 N·m²/);
  const stretch = await app.data('stretch');
  expect(stretch['Measured: Stretch (cents)'][9]).toBeCloseTo(stretch['Fit: Stretch (cents)'][9], 0);

  await app.button('use-string').click();
  await expect(app.button('tab-pluck').first()).toHaveAttribute('aria-pressed', 'true');
  const used = Number(await (await app.control('stiffness')).inputValue());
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

  await app.type('duration', '0.6');
  await app.button('hear-both').click();
  await app.untilSilent();
  const heard = await app.heard();
  for (const start of [0.2, 0.95]) {
    expect(
      measurePartial({ samples: heard.subarray(44_100 * start), sampleRate: 44_100 }, 196, 0.2).frequency,
    ).toBeCloseTo(196, 0);
  }

  for (const [name, bytes, cause] of [
    ['empty.wav', '', 'is empty'],
    ['notes.mp3', 'not sound', 'is not a WAV'],
    ['head.wav', (await wavOf(NOTE, 22_050)).subarray(0, 30), 'is cut short'],
    ['lossless.m4a', fixture('-alac.m4a'), 'is Apple Lossless (ALAC), which this browser cannot decode'],
  ] as const) {
    await openFile(app, name, Buffer.from(bytes));
    await expect(app.message).toContainText(`${name} ${cause}`);
    await expect(page.locator('.headline')).toContainText('G3');
  }
  await app.button('dismiss').click();
  await app.button('page-partials').click();
  const download = page.waitForEvent('download');
  await app.button('export-partials').click();
  expect((await readFile(await (await download).path(), 'utf8')).split('\r\n')[1]).toMatch(
    /^"'=1\+1 <b>\.wav",1,19[56]\./,
  );
});

test('the stretch can be changed, and one with no note in it says why', async ({ app, page }) => {
  await app.open(OPEN);
  await openFile(app, 'note.wav', await wavOf(NOTE, 48_000));
  await expect(await app.control('from')).toHaveValue(/^(1|1\.\d+|0\.9\d+)$/);
  await app.type('from', '0');
  await app.type('to', '0,8');
  await expect(page.locator('.headline')).toContainText('No note found');
  await expect(page.locator('.reasons')).toContainText(/silen/i);
  await app.button('find-again').click();
  await expect(page.locator('.headline')).toContainText('G3');
});

test('more than ten minutes is refused', async ({ app }) => {
  await app.open(OPEN);
  await openFile(app, 'long.wav', Buffer.from(await encodeWav([new Float32Array(8000 * 610)], 8000, 16)));
  await expect(app.message).toContainText(/long\.wav.*10 minutes/);
});

test("the microphone is opened without the browser's processing, and closed again", async ({ app, page }) => {
  await app.open(OPEN);
  await playIntoMicrophone(page, await wavOf(NOTE, 48_000));
  await app.button('first-record').click();
  await expect(page.locator('.headline')).toContainText('Recording');
  await page.evaluate('microphone.ended');
  await app.button('first-record').click();
  await expect(page.locator('.headline')).toContainText('G3');
  expect(await page.evaluate('[microphone.constraints.audio, microphone.stream.active]')).toEqual([
    { echoCancellation: false, noiseSuppression: false, autoGainControl: false },
    false,
  ]);
});

test('a file that is opened during a take stays, and the take is kept too', async ({ app, page }) => {
  await app.open(OPEN);
  await playIntoMicrophone(page, await wavOf(NOTE, 48_000));
  await app.button('first-record').click();
  await expect(page.locator('.headline')).toContainText('Recording');
  await page.evaluate('microphone.ended');
  await openFile(app, 'a.flac', fixture('.flac'));
  await expect(page.locator('.note-table td.key')).toHaveText(['A2']);
  await app.button('record').click();
  await expect(page.locator('.note-table td.key')).toHaveText(['A2', 'G3']);
});

test('every kind of file is read as on the command line, at its own rate', async ({ app, page }) => {
  await app.open(OPEN);
  const { samples } = syntheticNote({ f0: 110, b: 6.9e-5, seconds: 1 });
  const files: [string, Buffer, RegExp?][] = [
    ...['.flac', '.mp3', '.ogg', '.opus', '.aiff', '-adpcm.wav'].map((name): [string, Buffer] => [
      name,
      fixture(name),
    ]),
    ['float.wav', floatWav([samples], 44_100)],
    ['half.flac', fixture('.flac').subarray(0, 12_500), /The file ends early/],
    [
      'loud.wav',
      floatWav([samples.map((sample) => Math.max(-0.2, Math.min(0.2, 4 * sample)))], 44_100),
      /clipped/,
    ],
  ];
  // Playwright's own build of Chromium has no AAC.
  if (await page.evaluate(() => new Audio().canPlayType('audio/aac')))
    files.push(['memo.m4a', fixture('-aac.m4a')]);
  for (const [name, bytes, remark] of files) {
    await openFile(app, name, bytes);
    await expect(page.locator('.details .file')).toHaveText(name);
    await expect(page.locator('.headline')).toContainText(
      remark ?? /A2f₀ (110\.0|109\.9).*B (6\.[7-9]|7\.0)\de-5/,
    );
  }
});

test('the note that is expected is looked for, until the field is emptied', async ({ app, page }) => {
  await app.open(OPEN);
  await app.type('note', 'E4');
  await openFile(app, 'a.flac', fixture('.flac'));
  await expect(page.locator('.reasons')).toContainText('E4');
  await expect(page.locator('.headline .out')).toHaveText('unreliable');
  await app.type('note', '');
  await expect(page.locator('.headline .out')).toBeHidden();
  await expect(page.locator('.headline')).toContainText('A2');
});

test("nothing of one recording passes for another's", async ({ app, page }) => {
  const savedAs = async (name: string) => {
    await app.button('export').click();
    const download = page.waitForEvent('download');
    await app.button(name).click();
    await page.keyboard.press('Escape');
    return (await download).suggestedFilename();
  };
  await app.open(OPEN);
  await openFile(app, 'bass.wav', await wavOf({ preset: 'bass' }, 22_050));
  await expect(page.locator('.headline')).toContainText('E1');
  await app.choose('preset', 'bass');
  await expect(page.locator('.details')).toContainText(/tension \d/);
  await app.choose('preset', 'unknown');
  await expect(page.locator('.details')).toContainText('need the length and density');
  await app.choose('preset', 'bass');

  await openFile(app, 'my B.wav', await wavOf({ ...NOTE, preset: 'steel-b' }, 22_050));
  await expect(page.locator('.headline')).toContainText('B3');
  await expect(await app.control('density')).toHaveValue('');
  expect(await savedAs('stretch.csv')).toBe('monochord-stretch-of-my-B.csv');
  expect(await savedAs('partial-rows.csv')).toBe('monochord-partials-of-my-B.csv');
  expect(await savedAs('sound.wav')).toContain('fitted-to-my-B');

  await app.choose('preset', 'bass');
  await expect(page.locator('.reasons')).toContainText('No model fits this length and density');
  await expect(app.button('use-string')).toBeHidden();
  await app.choose('preset', 'unknown');
  await app.type('length', '0.648');
  await app.button('use-string').click();
  await expect(page.locator('.headline:visible')).toContainText('B3');

  await app.openTab('measure');
  await app.linked('length').toBe('0.648');
  await openFile(app, 'silence.wav', floatWav([new Float32Array(8000)], 8000));
  await expect(page.locator('.headline')).toContainText('No note found');
  await app.linked('length').toBe(String(PRESETS['steel-a'].settings.length));
  expect(await savedAs('sound.wav')).toContain('not-fitted');
});

test('the fitted string is plucked afresh, and has none of the motion of the one before', async ({
  app,
  page,
}) => {
  await app.open('tab=measure&view=2d&time=0.003');
  await openFile(app, 'g.wav', await wavOf(NOTE, 22_050));
  await expect(page.locator('.headline')).toContainText('G3');
  await app.linked('time').toBe('0');
  await app.linked('motion.time').toBeNull();
});

test('"Reading…" lasts until the file is read, whatever ends meanwhile', async ({ app, page }) => {
  await app.open(OPEN);
  await openFile(app, 'a.flac', fixture('.flac'));
  await expect(page.locator('.headline')).toContainText('A2');
  // The worker is sent the next file only when the test says.
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].path?.[0] === 'outline') globalThis.send = () => post.apply(this, args);
      else post.apply(this, args);
    };
  }`);
  await openFile(app, 'g.wav', await wavOf(NOTE, 22_050));
  await app.type('to', '0.05');
  await expect(page.locator('.reasons')).toContainText('at least 0.1 s');
  await expect(page.locator('.headline')).toContainText('Reading…');
  await page.evaluate('send()');
  await expect(page.locator('.headline')).toContainText('G3');
});
