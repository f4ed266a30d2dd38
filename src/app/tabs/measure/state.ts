// The recording that is being measured, and what has been found in it.
import { batch, computed, signal } from '@preact/signals-core';
import type { NoteMeasurement, Stretch } from '../../../analysis/note/types.ts';
import { recordMicrophone } from '../../../engine/audio/microphone.ts';
import { Recording } from '../../../engine/files/recordings.ts';
import { noteAsWav } from '../../../engine/solving/jobs.ts';
import { latestOnly } from '../../../engine/threads/latest-only.ts';
import type { Outline } from '../../../model/readings/fresh-pluck.ts';
import { resolveSettings } from '../../../model/settings/resolve.ts';
import { DEFAULT_SAMPLE_RATE } from '../../../model/simulation.ts';
import { messageOf } from '../../../physics/input-error.ts';
import type { Hertz, Metres, Seconds } from '../../../physics/units.ts';
import { complain, notice } from '../../state/notice.ts';
import { speaker } from '../../state/sound.ts';

export const LONGEST_TAKE: Seconds = 20;
const LONGEST_TAG = 60;
/** Why a take was ended, if it was not to measure it. */
const SET_ASIDE = 'another recording was opened';
const EXAMPLE = {
  name: 'An example, rendered by our own model',
  seconds: 5,
  settings: { preset: 'steel-d', pickup: 'bridge', position: 0.13, softness: 0.004 },
} as const;

/** What the user knows of the string, which a recording cannot tell. Density is in kg/m. */
export interface Build {
  readonly length?: Metres;
  readonly density?: number;
}

interface Choices extends Stretch {
  readonly note?: Hertz;
}

export const recording = signal<{ readonly sound: Recording; readonly outline: Outline } | undefined>(
  undefined,
);
/** What the user has chosen of the stretch and the note to analyse; the rest is found. */
export const choices = signal<Choices>({});
export const build = signal<Build>({});
export const measurement = signal<NoteMeasurement | undefined>(undefined);
/** Why there is no measurement of the recording. */
export const failure = signal<string | undefined>(undefined);
/** Aborting it ends the microphone's take. */
export const take = signal<AbortController | undefined>(undefined);
/** It exists nowhere else, so it is kept while a file is open in its place. */
export const lastTake = signal<Recording | undefined>(undefined);

const listening = signal(false);
/** The opening that is under way. A later one takes its place. */
const reading = signal<symbol | undefined>(undefined);
const measuring = signal(false);

/** What is under way. */
export const activity = computed(() => {
  if (listening.value) return 'Recording: pluck one note and let it ring.';
  if (reading.value) return 'Reading…';
  return measuring.value ? 'Measuring…' : undefined;
});

const measure = latestOnly(async ({ sound, chosen }: { sound: Recording; chosen: Choices }) => {
  const found = await sound.measure(chosen).catch(messageOf);
  if (sound !== recording.peek()?.sound) return;
  batch(() => {
    measurement.value = typeof found === 'string' ? undefined : found;
    failure.value = typeof found === 'string' ? found : undefined;
    measuring.value = chosen !== choices.peek();
  });
}, complain);

export function choose(changes: Choices): void {
  const chosen = (choices.value = { ...choices.peek(), ...changes });
  const sound = recording.peek()?.sound;
  if (!sound) return;
  measuring.value = true;
  measure({ sound, chosen });
}

/** A file that cannot be read leaves the last recording in place. */
async function show(open: () => Recording | Promise<Recording>): Promise<void> {
  const opening = (reading.value = Symbol());
  try {
    const sound = await open();
    const outline = await sound.outline();
    if (reading.peek() !== opening) return;
    batch(() => {
      // What was said of one recording must not pass for another's. What was said before the first is meant for it.
      if (recording.peek()) choices.value = build.value = {};
      recording.value = { sound, outline };
      measurement.value = failure.value = notice.value = reading.value = undefined;
      choose({});
    });
  } catch (error) {
    if (reading.peek() !== opening) return;
    reading.value = undefined;
    complain(error);
  }
}

/** It ends any take, which is kept. */
export function openRecording(name: string, file: Blob | Promise<Blob>): Promise<void> {
  take.peek()?.abort(SET_ASIDE);
  return show(async () => new Recording(name, await file));
}

export function openLastTake(): void {
  const sound = lastTake.peek();
  if (sound) void show(() => sound);
}

/** The example goes the same way as any file, and the analysis is told nothing about it. */
export function openExample(): Promise<void> {
  const setup = { settings: resolveSettings(EXAMPLE.settings) };
  const wav = noteAsWav(
    { setup, sampleRate: DEFAULT_SAMPLE_RATE, duration: EXAMPLE.seconds },
    DEFAULT_SAMPLE_RATE / 2,
  );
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
      listening.value = true;
      setTimeout(() => controller.abort(), 1000 * LONGEST_TAKE);
    });
    // Stopped while the browser was still asking for leave, it holds nothing.
    if (!listening.peek()) return;
    lastTake.value = new Recording('From the microphone', file);
    if (controller.signal.reason !== SET_ASIDE) openLastTake();
  } finally {
    take.value = undefined;
    listening.value = false;
  }
}

/** The recording's name as part of a file's, so that what is exported says where it came from. */
export function fileTag(): string {
  const name = recording.value?.sound.name.replace(/\.\w{1,4}$/, '') ?? 'no recording';
  return (
    name
      .match(/[\p{L}\p{N}#♯♭]+/gu)
      ?.join('-')
      .slice(0, LONGEST_TAG) ?? 'recording'
  );
}
