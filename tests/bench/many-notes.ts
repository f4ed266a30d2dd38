// A whole piano through the page and the command line, and the tuner's share of a core.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Tuner } from '../../src/analysis/measure/tuner.ts';
import { encodeWav } from '../../src/node.ts';
import { noise } from '../analysis/measure/synthetic-note.ts';
import { runMonochord } from '../cli/run-monochord.ts';
import { checkTake, inTurn, pianoNote, RATE } from '../support/instruments.ts';
import { browser, report, site, withPage } from './browser.ts';

const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
const notes = Array.from({ length: 88 }, (_, i) => pianoNote(21 + i, 2));
const save = async (name: string, samples: Float32Array) => {
  writeFileSync(join(folder, name), await encodeWav([samples], RATE, 16));
  return join(folder, name);
};
const inputs = {
  '88 files': await Promise.all(notes.map((note, i) => save(`${i}.wav`, inTurn([note], 1)))),
  'one take of 88 notes': [await save('all.wav', inTurn(notes, 2))],
};
const since = (start: number) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

for (const [what, files] of Object.entries(inputs)) {
  const start = performance.now();
  runMonochord(['measure', '--split', '--csv', ...files]);
  report(`measure --split, ${what}`, since(start));
  await withPage('view=2d&tab=measure', async (page) => {
    await page.evaluate(`window.longest = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: 'longtask' })`);
    const chooser = page.waitForEvent('filechooser');
    await page.locator('[data-id=first-open-file]').click();
    await (await chooser).setFiles(files);
    const opened = performance.now();
    await page.waitForFunction(
      () => document.querySelectorAll('.note-table tbody tr').length === 88,
      undefined,
      { polling: 50 },
    );
    report(
      `The page, ${what}`,
      `${since(opened)}; longest task over 50 ms: ${await page.evaluate<number>('longest')}`,
    );
  });
}

const room = noise(3e-3, 500, 1);
for (const [what, samples] of Object.entries({
  'a guitar': checkTake({}, 2),
  'room noise': new Float32Array(40 * RATE).map((_, i) => room[i % room.length]),
})) {
  const [tuner, start] = [new Tuner(RATE), performance.now()];
  for (let at = 0; at + 1024 <= samples.length; at += 1024) tuner.add(samples.subarray(at, at + 1024));
  report(
    `The tuner, on ${what}`,
    `${(((performance.now() - start) * RATE) / samples.length / 10).toFixed(1)} % of a core`,
  );
}
rmSync(folder, { recursive: true });
await browser.close();
await site.close();
