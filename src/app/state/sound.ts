import { effect, signal } from '@preact/signals-core';
import { renderNote } from '../../engine/jobs.ts';
import { Speaker } from '../../engine/speaker.ts';
import { silenceReason } from '../../model/note.ts';
import type { Setup } from '../../model/simulation.ts';
import type { Seconds } from '../../physics/units.ts';
import { complain, tell } from './notice.ts';
import { personal } from './preferences.ts';

/** What is being played: the present string, the one kept for comparison, or a mode by itself. */
export type Sounding = 'present' | 'kept' | 'mode';

export const sounding = signal<Sounding | undefined>(undefined);

export const speaker = new Speaker(() => (sounding.value = undefined));

// Squared, as the ear would find a linear slider all bunched at its low end.
effect(() => speaker.setVolume(personal.muted.value ? 0 : personal.volume.value ** 2));

/** Plays a fresh pluck. Call it inside the tap or key press. */
export function hear(what: Sounding, setup: Setup, duration: Seconds): void {
  const reason = silenceReason(setup);
  if (reason) tell(reason);
  sounding.value = what;
  speaker.play((sampleRate) => renderNote('speaker', setup, sampleRate, duration)).catch(complain);
}
