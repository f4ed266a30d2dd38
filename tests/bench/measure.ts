// How near measuring comes on notes whose answers are known, and the memory that long silences take.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureNote } from '../../src/analysis/measure/measure-note.ts';
import { noteFrequency, renderGuitar, TUNINGS } from '../../src/index.ts';
import { t60 } from '../../src/physics/string.ts';
import { centsBetween } from '../../src/physics/units.ts';
import {
  frequencyOf,
  rateOf,
  syntheticNote,
  withNoiseAndHum,
  type Recipe,
} from '../analysis/measure/synthetic-note.ts';
import { PRINT_PEAK_BYTES, runMonochord } from '../cli/run-monochord.ts';
import { silentFlac } from '../io/measure/odd-files.ts';

const SHAPES: Record<string, Recipe['shape']> = {
  plucked: undefined,
  'six partials': (n) => (n <= 6 ? 1 / n : 0),
  'no fundamental': (n) => (n > 1 ? 1 / n : 0),
  'odd partials': (n) => (n % 2) / n,
};
for (const [name, shape] of Object.entries(SHAPES)) {
  const worst = { notes: 0, cents: 0, b: 0, t60: 0, unreliable: 0, withoutB: 0, noisyB: 0, noisyWithoutB: 0 };
  for (const f0 of [27, 49.7, 110, 247, 587, 1100, 1600]) {
    for (const b of [1e-5, 1e-4, 1e-3, 1e-2]) {
      const recipe = { f0, b, shape, lead: 0.2 };
      const sixth = { 'no fundamental': 7, 'odd partials': 11 }[name] ?? 6;
      if (frequencyOf(recipe, sixth) >= 10_000) continue;
      const note = syntheticNote(recipe);
      const [clean, noisy] = [note, withNoiseAndHum(note, 50)].map((signal) => measureNote(signal));
      worst.notes++;
      worst.cents = Math.max(worst.cents, Math.abs(centsBetween(clean.f0, f0)));
      if (clean.inharmonicity === null) worst.withoutB++;
      else worst.b = Math.max(worst.b, Math.abs(clean.inharmonicity / b - 1));
      for (const { n, t60: found } of clean.partials)
        if (found) worst.t60 = Math.max(worst.t60, Math.abs(found / t60(rateOf(recipe, n)) - 1));
      if (!clean.reliable) worst.unreliable++;
      if (noisy.inharmonicity === null) worst.noisyWithoutB++;
      else worst.noisyB = Math.max(worst.noisyB, Math.abs(noisy.inharmonicity / b - 1));
    }
  }
  const percent = (share: number): string => `${(100 * share).toPrecision(2)} %`;
  console.log(
    `${name}, worst of ${worst.notes}: f0 ${worst.cents.toPrecision(2)} cents, B ${percent(worst.b)}, T60 ${percent(worst.t60)}, ` +
      `${worst.unreliable} unreliable, ${worst.withoutB} without B; with noise and hum B ${percent(worst.noisyB)}, ${worst.noisyWithoutB} without B`,
  );
}

for (const stringSet of ['steel', 'nylon'] as const) {
  const misses = TUNINGS.standard.flatMap((open, string) =>
    Array.from({ length: 21 }, (_, fret) => {
      const pluck = { type: 'pluck', string, fret, strength: 0.5, position: 0.15 } as const;
      const found = measureNote({
        samples: renderGuitar({ stringSet }, [pluck], 3, 44_100),
        sampleRate: 44_100,
      });
      return found.reliable ? Math.abs(centsBetween(found.f0, noteFrequency(open)) - 100 * fret) : NaN;
    }),
  );
  const reliable = misses.filter(Number.isFinite);
  console.log(
    `Our ${stringSet} guitar: ${reliable.length} of ${misses.length} notes reliable, within ${Math.max(...reliable).toFixed(1)} cents`,
  );
}

const { samples } = syntheticNote({ f0: 110, b: 7e-5, seconds: 5, sampleRate: 192_000 });
const cwd = mkdtempSync(join(tmpdir(), 'monochord-'));
try {
  for (const [name, bytes] of [
    ['590 s of FLAC at 192 kHz that ends in a note', silentFlac(585, 192_000, samples)],
    ['Two hours of FLAC at 192 kHz with no stated length', silentFlac(7200, 192_000)],
  ] as const) {
    writeFileSync(join(cwd, 'long.flac'), bytes);
    const start = performance.now();
    const { stdout, stderr } = runMonochord(['measure', 'long.flac', '--json'], {
      cwd,
      prelude: PRINT_PEAK_BYTES,
    });
    const [{ f0, error }] = JSON.parse(stdout);
    const megabytes = Number(stderr.trimEnd().split('\n').at(-1)) / 1e6;
    console.log(
      `${name}: ${((performance.now() - start) / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB; ${error ?? `${f0.toFixed(2)} Hz`}`,
    );
  }
} finally {
  rmSync(cwd, { recursive: true });
}
