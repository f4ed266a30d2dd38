// The two jobs that take a while, each with progress and a way to cancel: settling the string, and sweeping its curve.
import { effect, signal, untracked } from '@preact/signals-core';
import { jobs } from '../../../engine/solving/jobs.ts';
import { sweepFrequencies, type ResponsePoint } from '../../../model/resonance/response.ts';
import type { Setup } from '../../../model/simulation.ts';
import { soundingString } from '../../../model/sounding-string.ts';
import { settlingTime } from '../../../physics/drive.ts';
import type { Hertz, Seconds } from '../../../physics/units.ts';
import { clamp } from '../../../views/scale.ts';
import type { Lab } from '../../state/lab.ts';
import { tell } from '../../state/notice.ts';

/** A day. */
const LONGEST_SETTLING: Seconds = 86_400;
/** The frame worker steps through this much at a time. */
const SETTLING_STRIDE: Seconds = 0.3;

/** Points of a sweep that are asked for ahead, so that the worker does not wait for the page to draw. */
const IN_FLIGHT = 6;

/** From 0 to 1 while under way. Setting either to undefined cancels it. */
export const settleProgress = signal<number | undefined>(undefined);
export const sweepProgress = signal<number | undefined>(undefined);

/** The points of the sweeps so far, by the curve that they belong to. */
const swept = signal<ReadonlyMap<string, readonly ResponsePoint[]>>(new Map());

export function sweptPoints(setup: Setup): readonly ResponsePoint[] {
  return swept.value.get(curveKey(setup)) ?? [];
}

/** A setup without what the response for each newton does not depend on. */
export function curveSetup({ settings, frets }: Setup): Setup {
  return { frets, settings: { ...settings, driveFrequency: 1, driveForce: 1 } };
}

function curveKey(setup: Setup): string {
  return JSON.stringify(curveSetup(setup));
}

function hasSteadyState({ string }: Lab): boolean {
  const time = settlingTime(string.peek());
  if (time === Infinity)
    tell(
      'With no damping there is no steady state: the start never dies away, and on resonance the swing grows for ever.',
    );
  else if (time > LONGEST_SETTLING)
    tell('With so little damping the string would take over a day to settle. Give it more.');
  return time <= LONGEST_SETTLING;
}

/** Runs the clock ahead until the start has died away, a stride for each frame that comes back. */
export function settle(lab: Lab): void {
  if (!hasSteadyState(lab)) return;
  const { clock, shot } = lab;
  if (clock.state.peek() === 'resting') clock.restart();
  const [setup, take] = [lab.setup.peek(), clock.take.peek()];
  const total = settlingTime(lab.string.peek());
  const strides = clamp(Math.ceil(total / SETTLING_STRIDE), 8, 240);
  let done = 0;
  let lastShot: unknown;
  settleProgress.value = 0;
  const stop = effect(() => {
    const isOver =
      settleProgress.value === undefined || lab.setup.value !== setup || clock.take.value !== take;
    if (!isOver && shot.value === lastShot) return;
    lastShot = shot.value;
    untracked(() => {
      if (isOver || done === strides) {
        settleProgress.value = undefined;
        return stop();
      }
      settleProgress.value = done++ / strides;
      clock.advance(total / strides);
    });
  });
}

function ordersFor(setup: Setup): { setup: Setup; frequency: Hertz }[] {
  return sweepFrequencies(soundingString(setup.settings, setup.frets)).map((frequency) => ({
    setup,
    frequency,
  }));
}

function needsSweep(kept: Setup, present: Setup): boolean {
  return (
    curveKey(kept) !== curveKey(present) &&
    sweptPoints(kept).length < ordersFor(kept).length &&
    settlingTime(soundingString(kept.settings, kept.frets)) <= LONGEST_SETTLING
  );
}

let sweeps = 0;

/** Has the solver measure the curve point by point, and then the kept one if it lacks points. A change of string, coil or pickup ends it. */
export async function sweep(lab: Lab): Promise<void> {
  if (!hasSteadyState(lab)) return;
  const run = ++sweeps;
  const present = lab.setup.peek();
  const kept = lab.kept.peek()?.setup;
  const orders = [...ordersFor(present), ...(kept && needsSweep(kept, present) ? ordersFor(kept) : [])];
  const isWanted = (): boolean =>
    run === sweeps && sweepProgress.peek() !== undefined && curveKey(present) === curveKey(lab.setup.peek());
  const asked: Promise<ResponsePoint>[] = [];
  sweepProgress.value = 0;
  try {
    for (const [done, { setup }] of orders.entries()) {
      for (const next of orders.slice(asked.length, done + IN_FLIGHT))
        asked.push(jobs.call((api) => api.measureResponse(next.setup, next.frequency)));
      const point = await asked[done];
      if (!isWanted()) break;
      const earlier = setup === orders[done - 1]?.setup ? sweptPoints(setup) : [];
      swept.value = new Map(swept.peek()).set(curveKey(setup), [...earlier, point]);
      sweepProgress.value = (done + 1) / orders.length;
    }
  } finally {
    if (run === sweeps) sweepProgress.value = undefined;
    await Promise.allSettled(asked);
  }
}
