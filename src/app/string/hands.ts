import { batch } from '@preact/signals-core';
import { exciterOf, modalSum } from '../../model/exciters/excitation.ts';
import { Sketch } from '../../model/exciters/sketch.ts';
import type { SettingsInput } from '../../model/settings/resolve.ts';
import { SETTINGS, type Settings } from '../../model/settings/table.ts';
import type { Fraction, Metres } from '../../physics/units.ts';
import { clamp } from '../../views/scale.ts';
import type { StageActions } from '../../views/stage/actions.ts';
import { speaker } from '../state/sound.ts';
import { BY_FINGER, pluckAndHear } from './actions.ts';
import type { StringLab } from './lab.ts';
import { placeAt } from './places.ts';

/** A very soft finger by an end cannot reach the pointer without flinging the rest of the string out. */
const LEAST_SHARE = 0.5;

/** The pluck that passes through a point. A soft finger rounds the corner off, so the corner must lie higher. */
function pluckThrough(lab: StringLab, position: Fraction, through: Metres): SettingsInput {
  const unit = { ...lab.settings.peek(), excite: 'pluck' as const, position, height: 1 };
  const share = Math.max(modalSum(lab.string.peek(), unit, position, 0, 400), LEAST_SHARE);
  return {
    position,
    height: clamp(Number((through / share).toPrecision(3)), SETTINGS.height.min, SETTINGS.height.max),
  };
}

/** Direct handling of a lab's string, by pointer or by key. */
export function handsOn(lab: StringLab): StageActions {
  const { clock } = lab;
  const place = (position: Fraction): Fraction => placeAt(position, lab.options.snap.peek());
  let before: Settings | undefined;
  /** Where the start is a shape, the pointer draws it and does not pull. */
  let sketch: Sketch | undefined;
  const release = (finish: (settings: Settings) => void): void => {
    if (before && clock.state.peek() === 'held') finish(before);
    before = sketch = undefined;
  };
  return {
    hold(at) {
      // Something else, such as a return to rest, has taken the string out of the hand.
      if (before && clock.state.peek() !== 'held') return;
      if (!before) speaker.stop();
      before ??= lab.settings.peek();
      if (before.excite === 'shape') sketch ??= new Sketch(lab.string.peek(), before);
      batch(() => {
        if (at)
          lab.change(
            sketch?.lineTo(at.position, at.height) ?? {
              ...BY_FINGER,
              ...pluckThrough(lab, place(at.position), at.height),
            },
          );
        else if (!sketch) lab.change({ excite: 'pluck' });
        clock.restart(0, 'held');
      });
    },
    letGo: () => release(() => pluckAndHear(lab)),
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
      if (exciterOf(lab.settings.peek()).sustains) lab.change(changes);
      else pluckAndHear(lab, changes);
    },
  };
}
