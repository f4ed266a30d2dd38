// The examples of docs/web-audio.md, each on the packed package. All of them sound an E3.
import { expect, test } from '@playwright/test';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, createServer, preview } from 'vite';
import { measurePartial } from '../../src/analysis/partial.ts';
import { packInto } from '../support/packed.ts';
import { cents } from '../support/strings.ts';

const [VITE, PLAIN, TONE, OFFLINE] = [
  ...readFileSync('docs/web-audio.md', 'utf8').matchAll(/```(?:js|html)\n([^]*?)```/g),
].map(([, code]) => code);
const E3 = 164.81;
const quiet = { configFile: false, logLevel: 'error' } as const;
const local = { host: '127.0.0.1', port: 0 };
let root: string;

test.describe.configure({ mode: 'serial' });
test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'monochord-'));
  packInto(join(root, 'node_modules/monochord'));
  symlinkSync(resolve('node_modules/tone'), join(root, 'node_modules/tone'), 'junction');
});
test.afterAll(() => rmSync(root, { recursive: true }));

/** Notes the last 0.7 s of all that reaches any loudspeaker. */
function listen() {
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  const taps = new Map();
  AudioNode.prototype.connect = function (target, ...rest) {
    const { context } = this;
    if (target instanceof AudioDestinationNode && context instanceof AudioContext) {
      if (!taps.has(context)) taps.set(context, new AnalyserNode(context, { fftSize: 32_768 }));
      connect.call(this, taps.get(context));
    }
    return connect.call(this, target, ...rest);
  };
  const heard = () =>
    [...taps.values()].map((tap) => {
      const samples = new Float32Array(tap.fftSize);
      tap.getFloatTimeDomainData(samples);
      return { samples: [...samples.subarray(-12_000)], sampleRate: tap.context.sampleRate };
    });
  Object.assign(globalThis, { heard });
}

async function serve(how: 'static' | 'built' | 'development', code: string) {
  const page = code.startsWith('<')
    ? code
    : '<button>Play</button><script type="module" src="./main.js"></script>';
  writeFileSync(join(root, 'index.html'), page);
  writeFileSync(join(root, 'main.js'), code);
  if (how === 'development') return (await createServer({ ...quiet, root, server: local })).listen();
  if (how === 'built') await build({ ...quiet, root });
  else
    for (const path of ['index.html', 'node_modules/monochord'])
      cpSync(join(root, path), join(root, 'dist', path), { recursive: true });
  return preview({ ...quiet, root, preview: local });
}

for (const [name, how, code] of [
  ['with no bundler', 'static', PLAIN],
  ['in Vite’s development server', 'development', VITE],
  ['in Tone.js, built by Vite', 'built', TONE],
  ['offline, built by Vite', 'built', OFFLINE],
] as const)
  test(`the guitar node plays ${name}`, async ({ page }) => {
    const server = await serve(how, code);
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    await page.addInitScript(listen);
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    await page.locator('button').click();
    const isInTune = ({ samples, sampleRate }) => {
      const { frequency, amplitude } = measurePartial(
        { samples: Float32Array.from(samples), sampleRate },
        E3,
        0.15,
      );
      return amplitude > 2e-3 && Math.abs(cents(frequency, E3)) < 8;
    };
    await expect
      .poll(async () => faults[0] ?? (await page.evaluate<[]>('heard()')).some(isInTune), { intervals: [50] })
      .toBe(true);
    await server.close();
  });

test('offline, notes begin on their samples, are stopped and cancelled, and two guitars share a context', async ({
  page,
}) => {
  const server = await serve('static', PLAIN);
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  const onsets = await page.evaluate(async (url) => {
    const { createGuitarNode } = await import(url);
    const context = new OfflineAudioContext(2, 6 * 44_100, 44_100);
    const dry = { room: false, sympathy: false, guitar: 'electric' };
    const [first, second] = await Promise.all(
      [dry, dry].map((settings) => createGuitarNode(context, settings)),
    );
    for (const guitar of [first, second]) guitar.connect(context.destination);
    first.start({ note: 'A3', time: 10_007 / 44_100 });
    first.stop({ note: 'A3', time: 0.4 });
    first.start({ note: 'B3', time: 5 });
    const cancel = first.start({ note: 'C4', time: 1.5 });
    await new Promise((resolve) => setTimeout(resolve));
    cancel();
    void context.suspend(2).then(() => {
      second.start({ note: 'D4', time: 100_003 / 44_100, duration: 0.1 });
      first.stop();
      return context.resume();
    });
    const samples = (await context.startRendering()).getChannelData(0);
    let last = -Infinity;
    return [...samples.keys()].filter((i) => samples[i] !== 0 && -last + (last = i) > 1000);
  }, '/node_modules/monochord/dist/audio/index.js');
  expect(onsets).toHaveLength(2);
  expect(onsets[0] - 10_007).toBeLessThanOrEqual(1);
  expect(onsets[1] - onsets[0]).toBe(100_003 - 10_007);
  await server.close();
});
