// The long runs behind the plots. Plots that need the same run share it.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { streamRun } from '../../../engine/solving/sitar-runs.ts';
import type { RunOrder, RunResults } from '../../../engine/solving/sitar-worker.ts';
import type { Setup } from '../../../model/simulation.ts';
import type { Progress, Shares, Tracks } from '../../../model/sitar/types.ts';
import { solvedString } from '../../../model/sounding-string.ts';
import type { Seconds } from '../../../physics/units.ts';
import type { Figure } from '../../../views/plots/figure.ts';
import { fromStream, type Answers } from '../../state/from-worker.ts';
import type { Lab } from '../../state/lab.ts';

type Bridge = Setup['settings']['bridge'];
type Run<Result> = Answers<RunOrder, Result>;

interface Runs {
  readonly shares: Run<Shares>;
  /** The curved or the wrapped bridge, whichever was last in use. */
  readonly shapedBridge: ReadonlySignal<Bridge>;
  readonly shaped: Run<Tracks>;
  readonly rigid: Run<Tracks>;
}

const runs = new WeakMap<Lab, Runs>();

export function runsOf(lab: Lab): Runs {
  const made = runs.get(lab) ?? createRuns(lab);
  runs.set(lab, made);
  return made;
}

function createRuns(lab: Lab): Runs {
  let last: Bridge = 'curved';
  const shapedBridge = computed(
    () => (last = lab.settings.value.bridge === 'rigid' ? last : lab.settings.value.bridge),
  );
  const run = <Name extends keyof RunResults>(
    name: Name,
    changes: () => Partial<Setup['settings']>,
  ): Run<RunResults[Name]> =>
    fromStream(
      () => {
        const { settings, frets } = lab.setup.value;
        return {
          name,
          setup: { frets, settings: { ...settings, ...changes() } },
          duration: lab.options.duration.value,
        };
      },
      streamRun<Name>,
    );
  // The wrapped string is ideal, and so must be the one that it is compared with.
  const sameString = (): Partial<Setup['settings']> => {
    const { settings, frets } = lab.setup.value;
    const { tension, stiffness } = solvedString({ ...settings, bridge: shapedBridge.value }, frets);
    return { tension, stiffness };
  };
  return {
    shapedBridge,
    shares: run('shares', () => ({})),
    shaped: run('tracks', () => ({ bridge: shapedBridge.value })),
    rigid: run('tracks', () => ({ ...sameString(), bridge: 'rigid' })),
  };
}

/** The time axis of a run, with a note if it was cut short. */
export function overTime(duration: Seconds, { trouble }: Progress): Pick<Figure, 'x' | 'notes'> {
  return {
    x: { label: 'Time', unit: 's', min: 0, max: duration },
    notes: trouble ? [{ x: duration / 2, text: 'The model had to stop', ink: 'chosen' }] : [],
  };
}
