// How near measuring comes on notes whose answers are known.
import { measureNote } from '../../src/analysis/note/measure-note.ts';
import { t60 } from '../../src/physics/string.ts';
import { centsBetween } from '../../src/physics/units.ts';
import {
  frequencyOf,
  rateOf,
  syntheticNote,
  withNoiseAndHum,
  type Recipe,
} from '../analysis/note/synthetic-note.ts';

const SHAPES: Record<string, Recipe['shape']> = {
  plucked: undefined,
  'six partials': (n) => (n <= 6 ? 1 / n : 0),
  'no fundamental': (n) => (n > 1 ? 1 / n : 0),
  'odd partials': (n) => (n % 2) / n,
};
for (const [name, shape] of Object.entries(SHAPES)) {
  const worst = { notes: 0, cents: 0, b: 0, t60: 0, unreliable: 0, noisyB: 0, noisyWithoutB: 0 };
  for (const f0 of [27, 49.7, 110, 247, 587, 1100, 1600]) {
    for (const b of [1e-5, 1e-4, 1e-3, 1e-2]) {
      const recipe = { f0, b, shape, lead: 0.2 };
      const sixth = { 'no fundamental': 7, 'odd partials': 11 }[name] ?? 6;
      if (frequencyOf(recipe, sixth) >= 10_000) continue;
      const note = syntheticNote(recipe);
      const [clean, noisy] = [note, withNoiseAndHum(note, 50)].map((signal) => measureNote(signal));
      worst.notes++;
      worst.cents = Math.max(worst.cents, Math.abs(centsBetween(clean.f0, f0)));
      worst.b = Math.max(worst.b, Math.abs((clean.inharmonicity ?? 0) / b - 1));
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
      `${worst.unreliable} unreliable; with noise and hum B ${percent(worst.noisyB)}, ${worst.noisyWithoutB} without B`,
  );
}
