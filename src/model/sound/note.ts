// One pluck as sound: raw, or ready to listen to.
import { InputError } from '../../physics/input-error.ts';
import { pickupScale } from '../../physics/pickup.ts';
import { hasNodeAt } from '../../physics/pluck.ts';
import { LOWEST_AUDIBLE, type Hertz, type Seconds } from '../../physics/units.ts';
import type { LiveString } from '../create-string.ts';
import { exciterOf, leadingMode, reach, strengthOf } from '../exciters/excitation.ts';
import { readNumberField, type NumberField } from '../schema/field.ts';
import { bridgeOf, type Setup } from '../settings/table.ts';
import { swingFrequency } from '../simulation.ts';
import { soundingPickup, soundingRope, soundingString } from '../sounding-string.ts';
import { CHUNK, chunksOf, faded, type Chunks } from './chunks.ts';
import { KNEE, softLimit } from './level.ts';

export const DEFAULT_DURATION: Seconds = 3;

export const DURATION_FIELD: NumberField = {
  label: 'Note length',
  unit: 's',
  min: 0.001,
  max: 600,
  help: 'How much of the note is rendered.',
};

/** −18 dB of full scale. */
const TARGET_RMS = 0.125;
/** −60 dB. */
const NODE_LEVEL = 1e-3;
const HIGH_PASS: Hertz = 15;
/** What the high-pass still holds is dropped under this, long before it could reach the slow denormal numbers. */
const NO_DRIFT = 1e-40;
/** The first chunk is also the stretch over which loudness is judged. Where a bridge mixes the modes the sound is slow to make and even in level, so half will do. */
const MIXED_CHUNK: Seconds = CHUNK / 2;

/** @throws InputError if no sound of this length is made. */
export function readDuration(duration: unknown, name: string = 'duration'): Seconds {
  return readNumberField(DURATION_FIELD, duration, name);
}

/**
 * A fresh pluck from the instant of release, in the pickup's own unit.
 * @throws InputError at once for a bad duration, and on the way if the string gets into trouble.
 * @example
 * const [first] = rawNote(createString({ pickup: 'displacement', position: 0.5, pickupPosition: 0.25 }), 1);
 * first[0]; // 0.001
 */
export function rawNote(string: LiveString, duration: Seconds): Chunks {
  return pluckedChunks(string, readDuration(duration));
}

/**
 * A fresh pluck that is ready to listen to: at a set loudness, under full scale, with no click at either end.
 * @example
 * const chunks = [...audibleNote(createString({}, 48000), 2)];
 * chunks.reduce((samples, chunk) => samples + chunk.length, 0); // 96000
 */
export function audibleNote(string: LiveString, duration: Seconds): Chunks {
  const seconds = readDuration(duration);
  return faded(levelledChunks(string, seconds), seconds, string.sampleRate);
}

function* pluckedChunks(string: LiveString, duration: Seconds): Chunks {
  string.pluck();
  for (const chunk of chunksOf(
    string,
    duration,
    bridgeOf(string.settings).mixesModes ? MIXED_CHUNK : CHUNK,
  )) {
    if (string.trouble) throw new InputError(string.trouble);
    yield chunk;
  }
}

function* levelledChunks(string: LiveString, duration: Seconds): Chunks {
  let drift: number | undefined;
  const { settings, frets } = string;
  let gain = exciterOf(settings).gain?.(
    soundingRope(settings, frets),
    settings,
    soundingPickup(settings, frets),
    duration,
  );
  for (const chunk of pluckedChunks(string, duration)) {
    const rawPeak = gain === undefined ? Math.max(peakOf(chunk), faintest(string)) : 0;
    // Starting from the held value, so that a string held aside is silence and not a thump.
    drift = highPass(chunk, drift ?? chunk[0], string.sampleRate);
    gain ??= gainFor(chunk, rawPeak);
    for (let i = 0; i < chunk.length; i++) chunk[i] = softLimit(gain * chunk[i]);
    yield chunk;
  }
}

/** Takes the slow drift out of a chunk, in place, and gives the drift at its end. */
function highPass(chunk: Float32Array, startDrift: number, sampleRate: Hertz): number {
  const follow = -Math.expm1((-2 * Math.PI * HIGH_PASS) / sampleRate);
  let drift = startDrift;
  for (let i = 0; i < chunk.length; i++) {
    drift += follow * (chunk[i] - drift);
    chunk[i] -= drift;
  }
  return Math.abs(drift) < NO_DRIFT ? 0 : drift;
}

/** Why a pluck with these settings gives little or nothing to hear, if it does. */
export function silenceReason(setup: Setup): string | undefined {
  const pitch = swingFrequency(setup);
  const tooSlow = `At ${pitch.toPrecision(2)} Hz this string swings too slowly to be heard as a note.`;
  return noSignalReason(setup) ?? (pitch < LOWEST_AUDIBLE ? tooSlow : undefined);
}

/** Why the pickup gives no signal at all, if it does not. */
export function noSignalReason({ settings, frets }: Setup): string | undefined {
  const exciter = exciterOf(settings);
  if (strengthOf(settings)[1] === 0)
    return `With no ${exciter.words.strength} the string does not move, so it is silent.`;
  if (exciter.start && reach(settings, settings) === 0) return 'The string starts flat, so it is silent.';
  const pickup = soundingPickup(settings, frets);
  if (pickup.kind !== 'bridge' && pickup.position >= 1) {
    return `The pickup lies behind fret ${settings.fret}, where the string does not move, so it hears nothing.`;
  }
  if (
    pickup.kind !== 'bridge' &&
    exciter.soleMode &&
    hasNodeAt(pickup.position, leadingMode(settings), settings)
  ) {
    return `The pickup lies on a node of mode ${leadingMode(settings)}, so it hears nothing.`;
  }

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
