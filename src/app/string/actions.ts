// What buttons and keys do to a lab.
import { batch } from '@preact/signals-core';
import { exciterOf, reach } from '../../model/exciters/excitation.ts';
import type { SettingsInput } from '../../model/settings/resolve.ts';
import { swingFrequency } from '../../model/simulation.ts';
import { significantCount } from '../../physics/solver/solver.ts';
import { hear, speaker } from '../state/sound.ts';
import type { StringLab } from './lab.ts';
import { MOST_BARS } from './options.ts';

const STEPS_PER_PERIOD = 12;
/** Of the start's swing. A string under this would leave no bars to compare. */
const DIED_AWAY = 2e-3;
/** A start by a finger, whatever the start was before. */
export const BY_FINGER = { excite: 'pluck', wrappedStart: 'pluck' } as const;

export function hearPresent(lab: StringLab): void {
  hear(lab.setup.peek(), lab.options.duration.peek());
}

export function hearKept({ keptSetup, options }: StringLab): void {
  const setup = keptSetup.peek();
  if (setup) hear(setup, options.duration.peek());
}

/** Starts the string afresh, to see and to hear. */
export function pluckAndHear(lab: StringLab, changes: SettingsInput = {}): void {
  batch(() => {
    if (!lab.change(changes)) return;
    lab.clock.paused.value = false;
    lab.clock.restart();
    hearPresent(lab);
  });
}

export function togglePause({ clock }: Pick<StringLab, 'clock'>): void {
  batch(() => {
    clock.paused.value = clock.running.peek();
    if (clock.state.peek() === 'resting') clock.restart();
  });
}

export function step(lab: StringLab): void {
  const { clock } = lab;
  batch(() => {
    clock.paused.value = true;
    if (clock.state.peek() === 'resting') clock.restart();
    else clock.advance(1 / (STEPS_PER_PERIOD * swingFrequency(lab.setup.peek())));
  });
}

export function rest(lab: StringLab): void {
  lab.clock.restart(0, 'resting');
  lab.viewing.noteReset();
  speaker.stop();
}

export function toggleKept(lab: StringLab): void {
  const setup = lab.setup.peek();
  const amplitudes = lab.levels.peek()?.frame.amplitudes;
  // A driven string has no start to compare with, and its modes are not plotted.
  const start = exciterOf(setup.settings).drive ? Infinity : reach(lab.string.peek(), setup.settings);
  const swinging = amplitudes?.some((amplitude) => amplitude > DIED_AWAY * start) ? amplitudes : undefined;
  lab.kept.value = lab.kept.peek() ? undefined : { ...setup, amplitudes: swinging && withoutTail(swinging) };
}

/** Past the last bar only the energy counts, and a link need not carry modes that have none to speak of. */
function withoutTail(amplitudes: Float32Array): Float32Array {
  return amplitudes.slice(0, Math.max(MOST_BARS, significantCount(amplitudes, 1e-6)));
}
