// The recording that is being measured, and what has been found in it.
import { batch, signal } from '@preact/signals-core';
import type { NoteMeasurement } from '../../../analysis/note/types.ts';
import { recordMicrophone } from '../../../engine/audio/microphone.ts';
import { Recording, RECORDING_RATE } from '../../../engine/files/recordings.ts';
import { noteAsWav } from '../../../engine/string/jobs.ts';
import { latestOnly } from '../../../engine/threads/latest-only.ts';
import type { Outline } from '../../../model/readings/fresh-pluck.ts';
import { resolveSettings } from '../../../model/settings/resolve.ts';
import { messageOf } from '../../../physics/input-error.ts';
import type { Metres, Seconds } from '../../../physics/units.ts';
import { showError, notice } from '../../state/notice.ts';
import { speaker } from '../../state/sound.ts';

export const LONGEST_TAKE: Seconds = 20;
const EXAMPLE = {
  name: 'An example, rendered by our own model',
  seconds: 5,
  settings: { preset: 'steel-d', pickup: 'bridge', position: 0.13, softness: 0.004 },
} as const;

export const recording = signal<{ readonly sound: Recording; readonly outline: Outline } | undefined>(
  undefined,
);
/** What the user has chosen of the stretch to analyse; the rest is found. */
export const stretch = signal<{ readonly from?: Seconds; readonly to?: Seconds }>({});
export const measurement = signal<NoteMeasurement | undefined>(undefined);
/** Why there is no measurement of the recording. */
export const failure = signal<string | undefined>(undefined);
/** What the user knows of the string, which a recording cannot tell. Density is in kg/m. */
export const build = signal<{ readonly length?: Metres; readonly density?: number }>({});
/** What is under way. */
export const activity = signal<string | undefined>(undefined);
/** Aborting it ends the microphone's take. */
export const take = signal<AbortController | undefined>(undefined);

let opened = 0;

const measure = latestOnly(async (chosen: typeof stretch.value) => {
  const sound = recording.peek()?.sound;
  const found = await sound?.measure(chosen).catch(messageOf);
  if (sound !== recording.peek()?.sound) return;
  batch(() => {
    measurement.value = typeof found === 'string' ? undefined : found;
    failure.value = typeof found === 'string' ? found : undefined;
    activity.value = undefined;
  });
}, showError);

export function chooseStretch(chosen: typeof stretch.value): void {
  stretch.value = chosen;
  activity.value = 'Measuring…';
  measure(chosen);
}

/** A file that cannot be read leaves the last recording in place. */
export async function openRecording(name: string, file: Blob | Promise<Blob>): Promise<void> {
  const current = ++opened;
  activity.value = 'Reading…';
  try {
    const sound = new Recording(name, await file);
    const outline = await sound.outline();
    if (current !== opened) return;
    batch(() => {
      recording.value = { sound, outline };
      measurement.value = failure.value = notice.value = undefined;
      chooseStretch({});
    });
  } catch (error) {
    if (current !== opened) return;
    activity.value = undefined;
    showError(error);
  }
}

/** The example goes the same way as any file, and the analysis is told nothing about it. */
export function openExample(): Promise<void> {
  const setup = { settings: resolveSettings(EXAMPLE.settings) };
  const wav = noteAsWav({ setup, sampleRate: RECORDING_RATE, duration: EXAMPLE.seconds }, RECORDING_RATE / 2);
  return openRecording(
    EXAMPLE.name,
    wav.then((bytes) => new Blob([bytes])),
  );
}

export async function toggleTake(): Promise<void> {
  if (take.peek()) return take.peek()?.abort();
  const controller = (take.value = new AbortController());
  speaker.stop();
  try {
    const file = await recordMicrophone(controller.signal, () => {
      activity.value = 'Recording: pluck one note and let it ring.';
      setTimeout(() => controller.abort(), 1000 * LONGEST_TAKE);
    });
    void openRecording('From the microphone', file);
  } finally {
    take.value = undefined;
  }
}
