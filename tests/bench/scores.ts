// A three-minute piece through the command line and the library, and a dropped file on the page.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arrangeScore } from '../../src/index.ts';
import { readScore } from '../../src/score.ts';
import { PRINT_PEAK_BYTES, runMonochord } from '../cli/run-monochord.ts';
import { recordSound } from '../support/probes.ts';
import { guitarProFile, midiFile, study } from '../support/scores.ts';
import { browser, median, report, site } from './browser.ts';

const cwd = mkdtempSync(join(tmpdir(), 'monochord-'));
for (const [guitar, seconds] of [
  ['classical', 180],
  ['steel', 180],
  ['electric', 180],
  ['seven-string', 180],
  ['classical', 900],
] as const) {
  writeFileSync(join(cwd, 'study.mid'), midiFile({ notes: study(seconds) }));
  const start = performance.now();
  const { stderr } = runMonochord(['play', 'study.mid', '-o', 'study.wav', '--guitar', guitar], {
    cwd,
    prelude: PRINT_PEAK_BYTES,
  });
  const gain = (1000 * seconds) / (performance.now() - start);
  report(
    `play, ${seconds} s on the ${guitar}`,
    `${gain.toFixed(1)} × real time, ${(Number(stderr.trim().split('\n').at(-1)) / 1e6).toFixed(0)} MB`,
  );
}
rmSync(cwd, { recursive: true });

for (const count of [3000, 198_000]) {
  const file = midiFile({
    notes: study(count / 6).map(([beat, length, pitch]) => [beat / 20, length / 20, pitch]),
  });
  const start = performance.now();
  arrangeScore(await readScore(file));
  report(`Reading and fingering ${count} notes`, `${(performance.now() - start).toFixed(0)} ms`);
}

const FILES = {
  MIDI: midiFile({ notes: study(500) }),
  'Guitar Pro': guitarProFile(
    Array.from({ length: 375 }, (_, bar) => `${bar % 5}.5.8 2.4 0.3 1.2 0.1 1.2 0.3 2.4`).join(' | '),
  ),
};
for (const [kind, file] of Object.entries(FILES)) {
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript('globalThis.__name = (fn) => fn');
    await page.addInitScript(recordSound, 48_000);
    await page.goto(`${site.url}#tab=play&view=2d`);
    await page.waitForTimeout(1500);
    times.push(
      await page.evaluate(
        async (bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(
            new File([Uint8Array.from(bytes)], 'study.bin', { type: bytes[0] === 77 ? 'audio/midi' : '' }),
          );
          // A hand takes at least this long from the window's edge.
          dispatchEvent(new DragEvent('dragenter', { dataTransfer }));
          await new Promise((resolve) => setTimeout(resolve, 300));
          const start = performance.now();
          dispatchEvent(new DragEvent('drop', { dataTransfer }));
          while (!Reflect.get(globalThis, 'sound').blocks.at(-1)?.some(Boolean))
            await new Promise((resolve) => setTimeout(resolve, 3));
          return performance.now() - start;
        },
        [...file],
      ),
    );
    await page.close();
  }
  report(`First sound after dropping 3,000 notes of ${kind}`, `${median(times).toFixed(0)} ms`);
}
await browser.close();
await site.close();
