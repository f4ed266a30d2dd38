// What buttons, keys and hands do to a lab.
import { batch } from '@preact/signals-core';
import type { SettingsInput } from '../../model/settings/resolve.ts';
import { SETTINGS, type Settings } from '../../model/settings/table.ts';
import { swingFrequency } from '../../model/simulation.ts';
import { modalSum } from '../../physics/excitation.ts';
import type { Fraction, Metres } from '../../physics/units.ts';
import { clamp } from '../../views/dom.ts';
import type { StageActions } from '../../views/stage/actions.ts';
import type { Lab } from './lab.ts';
import { personal } from './preferences.ts';
import { hear, speaker } from './sound.ts';

const STEPS_PER_PERIOD = 12;
/** A very soft finger by an end cannot reach the pointer without flinging the rest of the string out. */
const LEAST_SHARE = 0.5;
const SNAP_REACH = 0.01;

/** The fractions to which a drag snaps, by name. */
export const FRACTIONS = new Map(
  [
    [1, 2],
    [1, 3],
    [2, 3],
    [1, 4],
    [3, 4],
    [1, 5],
    [1, 10],
    [9, 10],
  ].map(([above, below]) => [`${above}/${below}`, above / below]),
);

export function hearPresent(lab: Lab): void {
  hear(lab.setup.peek(), lab.options.duration.peek());
}

/** Starts the string afresh, to see and to hear. */
export function pluck(lab: Lab, changes: SettingsInput = {}): void {
  batch(() => {
    if (!lab.change(changes)) return;
    lab.clock.paused.value = false;
    lab.clock.restart();
    hearPresent(lab);
  });
}

export function togglePause({ clock }: Lab): void {
  batch(() => {
    clock.paused.value = clock.running.peek();
    if (clock.state.peek() === 'resting') clock.restart();
  });
}

export function step(lab: Lab): void {
  const { clock } = lab;
  batch(() => {
    clock.paused.value = true;
    if (clock.state.peek() === 'resting') clock.restart();
    else clock.advance(1 / (STEPS_PER_PERIOD * swingFrequency(lab.setup.peek())));
  });
}

export function rest(lab: Lab): void {
  lab.clock.restart(0, 'resting');
  lab.noteReset();
  speaker.stop();
}

export function toggleKept(lab: Lab): void {
  lab.kept.value = lab.kept.peek()
    ? undefined
    : { setup: lab.setup.peek(), amplitudes: lab.levels.peek()?.frame.amplitudes };
}

export function toggleMute(): void {
  personal.muted.value = !personal.muted.peek();
}

/** A place along the string as a setting allows it, snapped to a simple fraction if it is near one. */
export function placeAt(position: Fraction, snap: boolean): Fraction {
  const near = snap
    ? [...FRACTIONS.values()].find((fraction) => Math.abs(fraction - position) <= SNAP_REACH)
    : undefined;
  return near ?? clamp(Number(position.toFixed(3)), SETTINGS.position.min, SETTINGS.position.max);
}

/** The pluck that passes through a point. A soft finger rounds the corner off, so the corner must lie higher. */
function pluckThrough(lab: Lab, position: Fraction, through: Metres): SettingsInput {
  const unit = { ...lab.settings.peek(), excite: 'pluck' as const, position, height: 1 };
  const share = Math.max(modalSum(lab.string.peek(), unit, position, 0, 400), LEAST_SHARE);
  return {
    position,
    height: clamp(Number((through / share).toPrecision(3)), SETTINGS.height.min, SETTINGS.height.max),
  };
}

/** Direct handling of a lab's string, by pointer or by key. */
export function handsOn(lab: Lab): StageActions {
  const { clock } = lab;
  const place = (position: Fraction): Fraction => placeAt(position, lab.options.snap.peek());
  let before: Settings | undefined;
  const release = (finish: (settings: Settings) => void): void => {
    if (before && clock.state.peek() === 'held') finish(before);
    before = undefined;
  };
  return {
    hold(at) {
      // Something else, such as a return to rest, has taken the string out of the hand.
      if (before && clock.state.peek() !== 'held') return;
      if (!before) speaker.stop();
      before ??= lab.settings.peek();
      batch(() => {
        lab.change({ excite: 'pluck', ...(at && pluckThrough(lab, place(at.position), at.height)) });
        clock.restart(0, 'held');
      });
    },
    letGo: () => release(() => pluck(lab)),
    cancel: () =>
      release((settings) =>
        batch(() => {
          lab.change(settings);
          clock.restart();
        }),
      ),
    movePluck: (position) => lab.change({ position: place(position) }),
    movePickup: (position) => lab.change({ pickupPosition: place(position) }),
    chooseString: (name) => lab.chooseString(name),
    chooseFret(fret) {
      const changes = { fret: fret === lab.settings.peek().fret ? 0 : fret };
      if (lab.settings.peek().excite === 'drive') lab.change(changes);
      else pluck(lab, changes);
    },
  };
}
