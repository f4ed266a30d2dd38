import { InputError } from '../../physics/input-error.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';

const MEGABYTE = 1e6;
const MAX_RECORDING_BYTES = 100 * MEGABYTE;
export const MAX_RECORDING_SECONDS: Seconds = 600;
export const EXPECTED_PITCHES = { lowest: 20, highest: 5000 };
const SAMPLE_RATES = { lowest: 4000, highest: 768_000 };

/** @throws InputError if the recording is too large or too long to measure. */
export function checkRecordingSize(
  name: string,
  { bytes = 0, seconds = 0 }: { bytes?: number; seconds?: Seconds },
): void {
  if (bytes > MAX_RECORDING_BYTES)
    throw new InputError(`${name} is over ${MAX_RECORDING_BYTES / MEGABYTE} MB. Cut it down to one note.`);
  if (seconds > MAX_RECORDING_SECONDS)
    throw new InputError(
      `${name} is over ${MAX_RECORDING_SECONDS / 60} minutes long. Cut it down to one note.`,
    );
}

export function checkSampleRate(name: string, sampleRate: Hertz): void {
  if (!(sampleRate >= SAMPLE_RATES.lowest && sampleRate <= SAMPLE_RATES.highest))
    throw new InputError(
      `${name} must have a sample rate from ${SAMPLE_RATES.lowest} to ${SAMPLE_RATES.highest} Hz, not ${sampleRate}.`,
    );
}
