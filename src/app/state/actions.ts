// What buttons and keys do to a lab.
import { batch } from '@preact/signals-core';
import type { SettingsInput } from '../../model/settings/resolve.ts';
import { swingFrequency } from '../../model/simulation.ts';
import { reach } from '../../physics/excitation.ts';
import type { Lab } from './lab.ts';
import { personal } from './preferences.ts';
import { hear, speaker } from './sound.ts';

const STEPS_PER_PERIOD = 12;
/** Of the start's swing. A string under this would leave no bars to compare. */
const DIED_AWAY = 2e-3;
/** A start by a finger, whatever the start was before. */
export const BY_FINGER = { excite: 'pluck', wrappedStart: 'pluck' } as const;

export function hearPresent(lab: Lab): void {
  hear(lab.setup.peek(), lab.options.duration.peek());
}

export function hearKept({ kept, options }: Lab): void {
  const setup = kept.peek()?.setup;
  if (setup) hear(setup, options.duration.peek());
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
  const setup = lab.setup.peek();
  const amplitudes = lab.levels.peek()?.frame.amplitudes;
  const swings = amplitudes?.some(
    (amplitude) => amplitude > DIED_AWAY * reach(lab.string.peek(), setup.settings),
  );
  lab.kept.value = lab.kept.peek() ? undefined : { setup, amplitudes: swings ? amplitudes : undefined };
}

export function toggleMute(): void {
  personal.muted.value = !personal.muted.peek();
}
