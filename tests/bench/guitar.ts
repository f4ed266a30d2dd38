// The live guitar in Chromium's AudioWorklet, through the page's own handle on it.
import type { Page } from '@playwright/test';
import { strumEvents } from '../../src/model/guitar/chord.ts';
import { DEFAULT_GUITAR, resolveGuitar } from '../../src/model/guitar/settings.ts';
import { withBundle } from './bundled.ts';

const SECONDS = 4;
const MOST_LOAD = { clean: 8, buzzing: 25 };

const entry = { player: 'src/engine/guitar/guitar-player.ts', sweep: 'src/model/guitar/string-sweep.ts' };
let page: Page;

/** The share of real time, in per cent, that rendering takes: the best of five. */
const load = (changes, events, rate = 48_000) =>
  page.evaluate<number>(`(async () => {
    const { GuitarPlayer } = await import('/player.js');
    let best = Infinity;
    for (let round = 0; round < 5; round++) {
      const context = new OfflineAudioContext(2, ${SECONDS * rate}, ${rate});
      const settings = ${JSON.stringify(resolveGuitar(changes))};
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

/** Strummed twice a second. Open strings have the most grid points. */
const strums = (count = 6, fret = 0, stroke = {}) =>
  Array.from({ length: 2 * SECONDS }, (_, i) =>
    strumEvents(Array(count).fill(fret), stroke).map((event) => ({
      ...event,
      delay: (event.delay ?? 0) + i / 2,
    })),
  ).flat();
/** So low that every string strikes the frets from one strum to the next. */
const LOW = {
  ...DEFAULT_GUITAR.guitar,
  relief: 0,
  strings: DEFAULT_GUITAR.guitar.strings.map((string) => ({ ...string, action: 0.0008 })),
};
const report = (what: string, figure: string) => console.log(`${what.padEnd(44)}${figure}`);

async function reportLoad(what: string, most: number | undefined, ...run: Parameters<typeof load>) {
  const share = await load(...run);
  report(what, `${share.toFixed(1)} %${most ? ` (at most ${most})` : ''}`);
  if (most && share > most) process.exitCode = 1;
}

await withBundle(entry, async (opened, machine) => {
  page = opened;
  console.log(`${machine}. Shares of real time on one core, in stereo at 48 kHz, with everything on.\n`);
  for (const guitar of ['steel', 'classical', 'electric'])
    await reportLoad(guitar, MOST_LOAD.clean, { guitar }, strums());
  await reportLoad(
    'steel, all six buzzing',
    MOST_LOAD.buzzing,
    { guitar: LOW },
    strums(6, 1, { strength: 1 }),
  );
  await reportLoad('electric, driven', undefined, { guitar: 'electric', drive: 0.7 }, strums());
  await reportLoad('bass', undefined, { guitar: 'bass' }, strums(4));
  await reportLoad('seven-string', undefined, { guitar: 'seven-string' }, strums(7));
  await reportLoad('steel, one polarisation', undefined, { polarisations: false }, strums());
  await reportLoad('steel at 96 kHz', undefined, {}, strums(), 96_000);
  await reportLoad('Silent', undefined, {}, []);
  report("One string's blur, on the page", `${(await sweepTime()).toFixed(3)} ms`);
  const samples = await latency();
  report('From a pluck to −60 dB of full scale', `${samples} samples (at most 256)`);
  if (samples < 0 || samples > 256) process.exitCode = 1;
});
