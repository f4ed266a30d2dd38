// The solver's race, in Node and in Chromium.
import { formatTable } from '../../src/cli/table.ts';
import { withBundle } from './bundled.ts';
import { MACHINE } from './machine.ts';
import { raceStrings } from './solver-race.ts';

const LEAST_GAIN = 3.5;
const HEADER = ['string', 'cents', 'ms', 'plain cents', 'plain ms', 'gain', 'gain at 1 cent'];
const MORE = ['96 kHz', 'no loss', 'driven', 'sinusoids', 'dropping them'];

function report(machine: string, results: ReturnType<typeof raceStrings>) {
  const rows = results.map(({ name, cents, ours, plain, inTune, ...others }) => [
    name,
    cents.ours.toFixed(3),
    ours.toFixed(1),
    cents.plain.toFixed(0),
    plain.toFixed(1),
    (plain / ours).toFixed(2),
    (inTune / ours).toFixed(0),
    ...Object.values(others).map((time) => time.toFixed(1)),
  ]);
  const met = results.every(({ ours, plain }) => plain >= LEAST_GAIN * ours);
  console.log(`${machine}. Times are ms for a note of 3 s.\n\n${formatTable([...HEADER, ...MORE], rows)}`);
  console.log(`\nAt least ${LEAST_GAIN} times as fast as the plain loop: ${met ? 'met' : 'MISSED'}.\n`);
  if (!met) process.exitCode = 1;
}

report(MACHINE, raceStrings());
await withBundle({ race: 'tests/bench/solver-race.ts' }, async (page, machine) =>
  report(machine, await page.evaluate(`import('/race.js').then(({ raceStrings }) => raceStrings())`)),
);
