import { SlowFlow } from '../../physics/bridge/slow-flow.ts';
import { modeFrequency } from '../../physics/string.ts';
import type { Seconds } from '../../physics/units.ts';
import { modeShares, sharesOf } from '../readings/energy.ts';
import type { Settings } from '../settings/table.ts';
import { viewingRate, type Setup } from '../simulation.ts';
import { solvedString } from '../sounding-string.ts';
import { PacedPluck, toSeries } from './pacing.ts';
import type { Shares } from './types.ts';
import { wrappedModel } from './wrapped-setup.ts';

const INTERVALS = 300;
/** How many of a grid's modes are followed. */
const GRID_MODES = 20;
/** The wrapped string takes this many steps in a period of its top mode. */
const STEPS_PER_PERIOD = 16;

export function modesFollowed({ bridge, bridgeModes }: Settings): number {
  return bridge === 'wrapped' ? bridgeModes : GRID_MODES;
}

/** Each mode's share of the energy through a fresh pluck. */
export function* shares(setup: Setup, duration: Seconds): Generator<Shares, void> {
  const { settings, frets } = setup;
  const string = solvedString(settings, frets);
  const wrapped = settings.bridge === 'wrapped';
  const count = modesFollowed(settings);
  const rate = wrapped ? STEPS_PER_PERIOD * modeFrequency(string, count) : viewingRate(setup);
  const pluck = new PacedPluck(setup, rate);
  const { solver } = pluck;
  const flow = wrapped ? new SlowFlow(wrappedModel(setup), solver.getModes()) : undefined;
  const times: Seconds[] = [];
  const full: number[][] = [];
  const slow: number[][] = [];

  const result = (progress = times.length / (INTERVALS + 2)): Shares => {
    const series = toSeries(full, count);
    // A string that has come to rest has no shares to average.
    const moving = Math.max(1, full.filter((row) => row.some((share) => share > 0)).length);
    return {
      times: Float64Array.from(times),
      full: series,
      slow: flow && toSeries(slow, count),
      mean: Float64Array.from(series, (values) => values.reduce((sum, share) => sum + share, 0) / moving),
      progress,
      trouble: solver.trouble,
    };
  };

  for (let i = 0; i <= INTERVALS; i++) {
    yield* pluck.renderTo(Math.round((i * duration * rate) / INTERVALS), result);
    if (solver.trouble) break;
    const time = pluck.rendered / rate;
    if (time === times.at(-1)) continue;
    flow?.advance(time - (times.at(-1) ?? 0));
    times.push(time);
    full.push(modeShares(string, solver.getModes()));
    if (flow) slow.push(sharesOf(Array.from(flow.energies())));
  }
  yield result(1);
}
