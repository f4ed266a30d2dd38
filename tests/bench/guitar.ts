// The live guitar in Chromium's AudioWorklet, through the page's own handle on it.
import type { Page } from '@playwright/test';
import { strumEvents } from '../../src/model/guitar/chord.ts';
import { DEFAULT_GUITAR } from '../../src/model/guitar/settings.ts';
import { withBundle } from './bundled.ts';

const SECONDS = 4;
const MOST_LOAD = 20;

const entry = { player: 'src/engine/guitar/guitar-player.ts', sweep: 'src/model/guitar/string-sweep.ts' };
let page: Page;

/** The share of real time, in per cent, that rendering takes: the best of five. */
const load = (changes, events, rate = 48_000) =>
  page.evaluate<number>(`(async () => {
    const { GuitarPlayer } = await import('/player.js');
    let best = Infinity;
    for (let round = 0; round < 5; round++) {
      const context = new OfflineAudioContext(1, ${SECONDS * rate}, ${rate});
      const settings = ${JSON.stringify({ ...DEFAULT_GUITAR, ...changes })};
      const player = await GuitarPlayer.create(context, context.destination, settings);
      player.send(...${JSON.stringify(events)});
      await player.frame();
      const start = performance.now();
      await context.startRendering();
      best = Math.min(best, performance.now() - start);
    }
    return best / ${10 * SECONDS};
  })()`);

/** Samples from the moment that a pluck is sent, with a frame just taken, to its first sound. */
const latency = () =>
  page.evaluate<number>(`(async () => {
    const { GuitarPlayer } = await import('/player.js');
    const context = new OfflineAudioContext(1, 4800, 48000);
    const player = await GuitarPlayer.create(context, context.destination, ${JSON.stringify(DEFAULT_GUITAR)});
    context.suspend(1280 / 48000).then(async () => {
      player.send({ type: 'pluck', string: 0, fret: 0, strength: 0.5, position: 0.15 });
      await player.frame();
      await context.resume();
    });
    return (await context.startRendering()).getChannelData(0).findIndex((value) => Math.abs(value) > 1e-3) - 1280;
  })()`);

/** Milliseconds on the page for one string's blur. */
const sweepTime = () =>
  page.evaluate<number>(`(async () => {
    const [{ GuitarPlayer }, { stringSweep }] = await Promise.all([import('/player.js'), import('/sweep.js')]);
    const context = new OfflineAudioContext(1, 4800, 48000);
    const player = await GuitarPlayer.create(context, context.destination, ${JSON.stringify(DEFAULT_GUITAR)});
    player.send({ type: 'pluck', string: 0, fret: 0, strength: 0.5, position: 0.15 });
    const [string] = (await player.frame()).strings;
    const start = performance.now();
    for (let i = 0; i < 2000; i++) stringSweep(string);
    return (performance.now() - start) / 2000;
  })()`);

// Open strings have the most grid points. They are strummed twice a second.
const strums = Array.from({ length: 2 * SECONDS }, (_, i) =>
  strumEvents([0, 0, 0, 0, 0, 0]).map((event) => ({ ...event, delay: (event.delay ?? 0) + i / 2 })),
).flat();
const report = (what: string, figure: string) => console.log(`${what.padEnd(44)}${figure}`);

await withBundle(entry, async (opened, machine) => {
  page = opened;
  console.log(`${machine}. Shares of real time on one core.\n`);
  const full = { steel: await load({}, strums), nylon: await load({ stringSet: 'nylon' }, strums) };
  for (const [set, share] of Object.entries(full))
    report(`Six ${set} strings, everything on, 48 kHz`, `${share.toFixed(1)} % (at most ${MOST_LOAD})`);
  report('Steel, one polarisation', `${(await load({ polarisations: false }, strums)).toFixed(1)} %`);
  report('Steel, everything on, 96 kHz', `${(await load({}, strums, 96_000)).toFixed(1)} %`);
  report('Silent', `${(await load({}, [])).toFixed(2)} %`);
  report("One string's blur, on the page", `${(await sweepTime()).toFixed(3)} ms`);
  const samples = await latency();
  report('From a pluck to −60 dB of full scale', `${samples} samples (at most 256)`);
  if (Math.max(full.steel, full.nylon) > MOST_LOAD || samples < 0 || samples > 256) process.exitCode = 1;
});
