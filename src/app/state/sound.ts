import { effect, signal } from '@preact/signals-core';
import { Speaker } from '../../engine/audio/speaker.ts';
import { streamNote, type NoteStream } from '../../engine/string/jobs.ts';
import type { Setup } from '../../model/settings/table.ts';
import { DEFAULT_SAMPLE_RATE } from '../../model/simulation.ts';
import { silenceReason } from '../../model/sound/note.ts';
import type { Seconds } from '../../physics/units.ts';
import { showError, showNotice } from './notice.ts';
import { personal } from './preferences.ts';

const WARM_UP: Seconds = 0.1;

/** Whether a note is being played. */
export const sounding = signal(false);

export const speaker = new Speaker(() => (sounding.value = false));

// Squared, as the ear would find a linear slider all bunched at its low end.
effect(() => speaker.setVolume(personal.muted.value ? 0 : personal.volume.value ** 2));

let prepared: { key: string; note: NoteStream } | undefined;

/** Opens the audio device and renders the start of a note, in the moment between a press and its click. */
export function prepare(setup: Setup, duration: Seconds): NoteStream {
  const order = { setup, duration, sampleRate: speaker.wake().context.sampleRate };
  const key = JSON.stringify(order);
  if (prepared?.key !== key) {
    prepared?.note.drop();
    prepared = { key, note: streamNote(order) };
  }
  return prepared.note;
}

/** Has the worker load and compile this string's solver, which would otherwise hold up the first note. */
export function warmUp(setup: Setup): void {
  streamNote({ setup, sampleRate: DEFAULT_SAMPLE_RATE, duration: WARM_UP }).drop();
}

/** Plays a fresh pluck. Call it inside the tap or key press. */
export function hear(setup: Setup, duration: Seconds): void {
  const note = prepare(setup, duration);
  const reason = silenceReason(setup);
  prepared = undefined;
  if (reason) showNotice(reason);
  play(note);
}

/** Plays chunks at the device's rate, in place of what is playing. */
export function play(chunks: AsyncIterable<Float32Array<ArrayBuffer>>): void {
  sounding.value = true;
  speaker.play(chunks).catch(showError);
}
