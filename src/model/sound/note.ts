// One pluck as sound, in chunks, so that it can play or be written while the rest is rendered.
import { hasNodeAt, reach } from '../../physics/excitation.ts';
import { InputError } from '../../physics/input-error.ts';
import { pickupScale } from '../../physics/pickup.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { LiveString } from '../create-string.ts';
import { ease, KNEE, softLimit } from './level.ts';
import { drivenGain } from '../resonance/loudness.ts';
import { readNumberField, type NumberField } from '../settings/field.ts';
import { STRENGTH_KEYS } from '../settings/table.ts';
import { LOWEST_AUDIBLE, swingFrequency, type Setup } from '../simulation.ts';
import { soundingPickup, soundingString } from '../sounding-string.ts';

export const DEFAULT_DURATION: Seconds = 3;

export const DURATION_FIELD: NumberField = {
  label: 'Note length',
  unit: 's',
  min: 0.001,
  max: 600,
  help: 'How much of the note is rendered.',
};

/** Also the stretch over which loudness is judged, about as long as the ear takes. */
const CHUNK: Seconds = 0.2;
/** −18 dB of full scale. */
const TARGET_RMS = 0.125;
/** −60 dB. */
const NODE_LEVEL = 1e-3;
const HIGH_PASS: Hertz = 15;
const FADE_IN: Seconds = 0.001;
const FADE_OUT: Seconds = 0.3;

/**
 * A fresh pluck from the instant of release, in the pickup's own unit.
 * @throws InputError if the string gets into trouble on the way.
 */
export function* rawNote(string: LiveString, duration: Seconds): Generator<Float32Array<ArrayBuffer>, void> {
  readNumberField(DURATION_FIELD, duration, 'duration');
  string.pluck();
  for (const chunk of chunksOf(string, duration)) {
    if (string.trouble) throw new InputError(string.trouble);
    yield chunk;
  }
}

/** The next `duration` of a string's or a guitar's signal. */
export function* chunksOf(
  source: Pick<LiveString, 'sampleRate' | 'render'>,
  duration: Seconds,
): Generator<Float32Array<ArrayBuffer>, void> {
  const chunkLength = Math.round(CHUNK * source.sampleRate);
  for (let left = Math.round(duration * source.sampleRate); left > 0; left -= chunkLength) {
    const chunk = new Float32Array(Math.min(left, chunkLength));
    source.render(chunk);
    yield chunk;
  }
}

/** Fades the chunks of a sound of this duration in and out, in place, so that neither end clicks. */
export function* faded(
  chunks: Iterable<Float32Array<ArrayBuffer>>,
  duration: Seconds,
  sampleRate: Hertz,
): Generator<Float32Array<ArrayBuffer>, void> {
  const last = Math.round(duration * sampleRate) - 1;
  const fadeIn = FADE_IN * sampleRate;
  const fadeOut = Math.min(FADE_OUT, duration / 4) * sampleRate;
  let index = 0;
  for (const chunk of chunks) {
    for (let i = 0; i < chunk.length; i++, index++)
      chunk[i] *= ease(index / fadeIn) * ease((last - index) / fadeOut);
    yield chunk;
  }
}

/** A fresh pluck that is ready to listen to: at a set loudness, under full scale, with no click at either end. */
export function audibleNote(
  string: LiveString,
  duration: Seconds,
): Generator<Float32Array<ArrayBuffer>, void> {
  return faded(levelledNote(string, duration), duration, string.sampleRate);
}

function* levelledNote(string: LiveString, duration: Seconds): Generator<Float32Array<ArrayBuffer>, void> {
  const { sampleRate } = string;
  const follow = -Math.expm1((-2 * Math.PI * HIGH_PASS) / sampleRate);
  let drift: number | undefined;
  let gain = string.settings.excite === 'drive' ? drivenGain(string, duration) : undefined;
  for (const chunk of rawNote(string, duration)) {
    // Starting from the held value, so that a string held aside is silence and not a thump.
    drift ??= chunk[0];
    const rawPeak = gain === undefined ? Math.max(peakOf(chunk), faintest(string)) : 0;
    for (let i = 0; i < chunk.length; i++) {
      drift += follow * (chunk[i] - drift);
      chunk[i] -= drift;
    }
    gain ??= gainFor(chunk, rawPeak);
    for (let i = 0; i < chunk.length; i++) chunk[i] = softLimit(gain * chunk[i]);
    yield chunk;
  }
}

/** Why a pluck with these settings gives little or nothing to hear, if it does. */
export function silenceReason(setup: Setup): string | undefined {
  const { settings, frets } = setup;
  const pitch = swingFrequency(setup);
  const strength = STRENGTH_KEYS[settings.excite];
  if (settings[strength] === 0)
    return `With no ${strength === 'driveForce' ? 'force' : strength} the string does not move, so it is silent.`;
  const pickup = soundingPickup(settings, frets);
  if (pickup.kind !== 'bridge' && pickup.position >= 1) {
    return `The pickup lies behind fret ${settings.fret}, where the string does not move, so it hears nothing.`;
  }
  if (pickup.kind !== 'bridge' && settings.excite === 'mode' && hasNodeAt(pickup.position, settings.mode)) {
    return `The pickup lies on a node of mode ${settings.mode}, so it hears nothing.`;
  }
  if (pitch < LOWEST_AUDIBLE)
    return `At ${pitch.toPrecision(2)} Hz this string swings too slowly to be heard as a note.`;
  return undefined;
}

/** A signal under this is only the rounding left at a node, however clean it looks. */
function faintest({ settings }: LiveString): number {
  const string = soundingString(settings);
  return NODE_LEVEL * reach(string, settings) * pickupScale(string, settings.pickup);
}

/** The peak before the high-pass caps the gain, so what is left of an inaudible swing is not blown up. */
function gainFor(filtered: Float32Array, rawPeak: number): number {
  const rms = Math.sqrt(filtered.reduce((sum, value) => sum + value * value, 0) / filtered.length);
  return rms > 0 ? Math.min(TARGET_RMS / rms, KNEE / Math.max(rawPeak, peakOf(filtered))) : 0;
}

function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
}
