// The solver beside a plain textbook loop.
import { formatTable } from '../../src/cli/table.ts';
import { createString, partialFrequency, PRESETS, type SettingsInput } from '../../src/index.ts';
import { GUITAR_STRINGS } from '../../src/model/settings/presets.ts';
import { cents, peak } from '../support/strings.ts';
import { textbookLoop } from './textbook-loop.ts';
import { MACHINE, race } from './timing.ts';

const RATE = 48_000;

/** One second of sound, with the design of the stencil and the pluck. */
const solverSecond = (settings: SettingsInput) => () => {
  const string = createString(settings, RATE);
  string.pluck();
  string.render(new Float32Array(RATE));
};

console.log(`${MACHINE}. Times are ms for one second of sound at 48 kHz.\n`);
let met = true;
const rows = GUITAR_STRINGS.map((name) => {
  const { settings } = PRESETS[`steel-${name}`];
  const { accuracy, grid } = createString(settings, RATE);
  const errorOf = (loop) =>
    peak(
      Array.from({ length: accuracy.partials }, (_, i) =>
        cents(loop.frequencyOf(i + 1), partialFrequency(settings, i + 1)),
      ),
    );
  let factor = 1;
  while (errorOf(textbookLoop(settings, factor * RATE)) > 1) factor++;
  const [plain, fine] = [textbookLoop(settings, RATE), textbookLoop(settings, factor * RATE)];
  const stretch = 10_000;
  const [ours, plainTime, fineStretch] = race(
    15,
    solverSecond(settings),
    () => plain.render(new Float32Array(RATE)),
    () => fine.render(new Float32Array(stretch)),
  );
  const fineTime = (fineStretch * factor * RATE) / stretch;
  met &&= ours <= 1.5 * plainTime && fineTime >= 100 * ours;
  return [
    name,
    String(grid.stencil.intervals),
    accuracy.worstCents.toFixed(3),
    ours.toFixed(1),
    String(plain.intervals),
    errorOf(plain).toFixed(0),
    plainTime.toFixed(1),
    (ours / plainTime).toFixed(2),
    String(factor),
    fineTime.toFixed(0),
    (fineTime / ours).toFixed(0),
  ];
});
console.log(
  formatTable(
    ['string', 'N', 'cents', 'ms', 'plain N', 'cents', 'ms', 'ours/plain', 'oversampled ×', 'ms', 'its/ours'],
    rows,
  ),
);
console.log(
  `\nAt most 1.5 times the plain loop, and at least 100 times faster than it at 1 cent: ${met ? 'met' : 'MISSED'}.`,
);

process.exitCode = met ? 0 : 1;
