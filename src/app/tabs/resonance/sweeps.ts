import { signal } from '@preact/signals-core';
import { jobs } from '../../../engine/string/jobs.ts';
import { sweepFrequencies, type ResponsePoint } from '../../../model/resonance/response.ts';
import type { Setup } from '../../../model/settings/table.ts';
import { soundingString } from '../../../model/sounding-string.ts';
import { settlingTime } from '../../../physics/resonance/response.ts';
import type { Hertz, Seconds } from '../../../physics/units.ts';
import { ownMeshLoaded } from '../../mesh/files.ts';
import { plotsWaitFor } from '../../state/from-worker.ts';
import { showError, showNotice } from '../../state/notice.ts';
import type { StringLab } from '../../string/lab.ts';

/** A day. */
const LONGEST_SETTLING: Seconds = 86_400;
/** Points that are asked for ahead, so that the worker does not wait for the page to draw. */
const IN_FLIGHT = 6;

/** The points that the solver has measured on resonance curves, and the measuring of more. */
export class Sweeps {
  /** From 0 to 1 while one is under way. Setting it to undefined cancels that. */
  readonly progress = signal<number | undefined>(undefined);
  /** By the curve that they belong to. */
  private readonly points = signal<ReadonlyMap<string, readonly ResponsePoint[]>>(new Map());
  private readonly lab: StringLab;
  private runs = 0;

  constructor(lab: StringLab) {
    this.lab = lab;
  }

  pointsOf(setup: Setup): readonly ResponsePoint[] {
    return this.points.value.get(curveKey(setup)) ?? [];
  }

  /** Measures the present curve, and then the kept one if it lacks points. */
  start(): void {
    if (!hasSteadyState(this.lab)) return;
    const kept = this.lab.keptSetup.peek();
    const isSwept = kept && this.pointsOf(kept).length === ordersFor(kept, Infinity).length;
    void plotsWaitFor(this.measure(Infinity, isSwept ? 0 : Infinity).catch(showError));
  }

  /** Forgets all points, and measures so many of the present curve and of the kept one. */
  restore(present: number, kept: number): void {
    this.progress.value = undefined;
    this.points.value = new Map();
    // The frets would move a stopped string's curve as they arrived.
    if (present + kept > 0)
      void plotsWaitFor(
        ownMeshLoaded()
          .then(() => this.measure(present, kept))
          .catch(showError),
      );
  }

  /** A change of string, coil or pickup ends it. */
  private async measure(presentCount: number, keptCount: number): Promise<void> {
    const { lab, progress } = this;
    const run = ++this.runs;
    const [present, kept = present] = [lab.setup.peek(), lab.keptSetup.peek()];
    const orders = [
      ...ordersFor(present, presentCount),
      ...ordersFor(kept, curveKey(kept) === curveKey(present) ? 0 : keptCount),
    ];
    const isWanted = (): boolean =>
      run === this.runs && progress.peek() !== undefined && curveKey(present) === curveKey(lab.setup.peek());
    const asked: Promise<ResponsePoint>[] = [];
    progress.value = 0;
    try {
      for (const [done, { setup }] of orders.entries()) {
        for (const next of orders.slice(asked.length, done + IN_FLIGHT))
          asked.push(jobs.call((api) => api.measureResponse(next.setup, next.frequency)));
        const point = await asked[done];
        if (!isWanted()) break;
        const earlier = setup === orders[done - 1]?.setup ? this.pointsOf(setup) : [];
        this.points.value = new Map(this.points.peek()).set(curveKey(setup), [...earlier, point]);
        progress.value = (done + 1) / orders.length;
      }
    } finally {
      if (run === this.runs) progress.value = undefined;
      await Promise.allSettled(asked);
    }
  }
}

/** The first `count` points of a curve; none for a string that would never settle. */
function ordersFor(setup: Setup, count: number): { setup: Setup; frequency: Hertz }[] {
  const string = soundingString(setup.settings, setup.frets);
  const frequencies = settlingTime(string) <= LONGEST_SETTLING ? sweepFrequencies(string) : [];
  return frequencies.slice(0, count).map((frequency) => ({ setup, frequency }));
}

/** A setup without what the response for each newton does not depend on. */
export function curveSetup({ settings, frets }: Setup): Setup {
  return { frets, settings: { ...settings, driveFrequency: 1, driveForce: 1 } };
}

function curveKey(setup: Setup): string {
  return JSON.stringify(curveSetup(setup));
}

/** Says why, if it has none. */
export function hasSteadyState({ string }: StringLab): boolean {
  const time = settlingTime(string.peek());
  if (time === Infinity)
    showNotice(
      'With no damping there is no steady state: the start never dies away, and on resonance the swing grows for ever.',
    );
  else if (time > LONGEST_SETTLING)
    showNotice('With so little damping the string would take over a day to settle. Give it more.');
  return time <= LONGEST_SETTLING;
}
