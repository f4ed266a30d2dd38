// The long runs behind the plots. Plots that need the same run share it.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Setup } from '../../../model/simulation.ts';
import type { Progress, Shares, Tracks } from '../../../model/sitar/types.ts';
import type { Seconds } from '../../../physics/units.ts';
import type { Figure } from '../../../views/plots/figure.ts';
import { fromTask, type Answers } from '../../state/from-worker.ts';
import type { Lab } from '../../state/lab.ts';

type Bridge = Setup['settings']['bridge'];
type Run<Result> = Answers<[Setup, Seconds], Result>;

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
  const on = (bridge: () => Bridge, ideal: () => boolean) => (): [Setup, Seconds] => {
    const { settings, frets } = lab.setup.value;
    return [
      { frets, settings: { ...settings, bridge: bridge(), stiffness: ideal() ? 0 : settings.stiffness } },
      lab.options.duration.value,
    ];
  };
  // The wrapped string is ideal, and so must be the one that it is compared with.
  const isWrapped = (): boolean => shapedBridge.value === 'wrapped';
  return {
    shapedBridge,
    shares: fromTask(
      'shares',
      on(
        () => lab.settings.value.bridge,
        () => false,
      ),
    ),
    shaped: fromTask(
      'tracks',
      on(() => shapedBridge.value, isWrapped),
    ),
    rigid: fromTask(
      'tracks',
      on(() => 'rigid', isWrapped),
    ),
  };
}

/** The time axis of a run, with a note if it was cut short. */
export function overTime(
  duration: Seconds,
  { trouble }: Progress,
  label = 'Time',
): Pick<Figure, 'x' | 'notes'> {
  return {
    x: { label, unit: 's', min: 0, max: duration },
    notes: trouble ? [{ x: duration / 2, text: 'The model had to stop', ink: 'chosen' }] : [],
  };
}
