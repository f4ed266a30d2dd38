import { settlingTime } from '../../physics/resonance/response.ts';
import type { Seconds } from '../../physics/units.ts';
import type { Outline } from '../readings/fresh-pluck.ts';
import type { Setup } from '../settings/table.ts';
import { soundingString } from '../sounding-string.ts';
import { drivenSolver } from './response.ts';

const MAX_COLUMNS = 300;
const MIN_PERIODS = 8;
const MAX_SAMPLES = 120_000;
/** Of the settling time: enough to see the level that it is heading for. */
const SHOWN = 0.7;
const LONGEST: Seconds = 10;

/** The extremes of the pickup's signal, period by period, from the moment at which the coil is switched on. */
export function buildUp(setup: Setup): Outline {
  const { solver, sampleRate } = drivenSolver(setup);
  const period = 1 / setup.settings.driveFrequency;
  const wanted = Math.max(
    Math.min(SHOWN * settlingTime(soundingString(setup.settings, setup.frets)), LONGEST),
    MIN_PERIODS * period,
  );
  const duration = Math.min(wanted, MAX_SAMPLES / sampleRate);
  // With only a few periods to show, the columns trace the waveform itself.
  const columns =
    duration > 2 * MIN_PERIODS * period ? Math.min(MAX_COLUMNS, Math.floor(duration / period)) : MAX_COLUMNS;
  const block = new Float64Array(Math.ceil((duration * sampleRate) / columns));
  const [times, low, high] = [0, 0, 0].map(() => new Float64Array(columns + 1));
  for (let i = 1; i <= columns; i++) {
    solver.render(block);
    times[i] = (i * block.length) / sampleRate;
    low[i] = block.reduce((a, b) => Math.min(a, b));
    high[i] = block.reduce((a, b) => Math.max(a, b));
  }
  return { times, low, high };
}
