// The long runs behind the plots. Plots that need the same run share it.
import type { Setup } from '../../../model/simulation.ts';
import type { Progress, Shares, Tracks } from '../../../model/sitar/types.ts';
import type { Seconds } from '../../../physics/units.ts';
import type { Figure } from '../../../views/plots/figure.ts';
import { fromTask, type Answers } from '../../state/from-worker.ts';
import type { Lab } from '../../state/lab.ts';

type Run<Result> = Answers<[Setup, Seconds], Result>;

interface Runs {
  readonly shares: Run<Shares>;
  /** On the curved or wrapped bridge; while the rigid one is chosen, on the curved. */
  readonly shaped: Run<Tracks>;
  readonly rigid: Run<Tracks>;
}

const runs = new WeakMap<Lab, Runs>();

export function runsOf(lab: Lab): Runs {
  const on =
    (bridgeFor: (chosen: Setup['settings']['bridge']) => Setup['settings']['bridge']) =>
    (): [Setup, Seconds] => {
      const { settings, frets } = lab.setup.value;
      const bridge = bridgeFor(settings.bridge);
      // The wrapped string is ideal, and so must be the one that it is compared with.
      const stiffness = settings.bridge === 'wrapped' ? 0 : settings.stiffness;
      return [{ frets, settings: { ...settings, bridge, stiffness } }, lab.options.duration.value];
    };
  const made = runs.get(lab) ?? {
    shares: fromTask(
      'shares',
      on((chosen) => chosen),
    ),
    shaped: fromTask(
      'tracks',
      on((chosen) => (chosen === 'rigid' ? 'curved' : chosen)),
    ),
    rigid: fromTask(
      'tracks',
      on(() => 'rigid'),
    ),
  };
  runs.set(lab, made);
  return made;
}

/** The time axis of a run, with a note if it was cut short. */
export function overTime(
  duration: Seconds,
  { trouble }: Progress,
  label = 'Time',
): Pick<Figure, 'x' | 'notes'> {
  return {
    x: { label, unit: 's', min: 0, max: duration },
    notes: trouble ? [{ x: duration / 2, text: 'The string left the bridge', ink: 'chosen' }] : [],
  };
}
