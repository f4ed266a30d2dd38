import { designGuitar, type GuitarBuild } from '../../physics/guitar/design.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { SAMPLE_RATE_FIELD, type StringOptions } from '../create-string.ts';
import { checkKeys, readNumberField, readToggle } from '../schema/field.ts';
import { DEFAULT_SAMPLE_RATE } from '../simulation.ts';
import { readDuration } from '../sound/note.ts';
import { guitarBuild } from './build.ts';

import { LiveGuitar } from './live-guitar.ts';
import { resolveGuitar, type GuitarInput } from './settings.ts';
import type { GuitarEvent } from './types.ts';

/** What a guitar is made with, besides its settings. */
export interface GuitarOptions extends StringOptions {
  /** No room, amplifier, gain or limit: the microphones' signal in m/s², with no body the saddle's force in N, or the pickups' in V. */
  readonly raw?: boolean;
  /** Makes other strings or another body out of those that the settings name. Its figures are not checked. */
  readonly rebuild?: (build: GuitarBuild) => GuitarBuild;
}

/**
 * A guitar at rest.
 * @throws InputError if a setting is unknown or out of range.
 * @example
 * const guitar = createGuitar({ tuning: 'drop-d' }, 48000);
 * guitar.send(...strumEvents(parseChord('000232')));
 * guitar.render(new Float32Array(128));
 * guitar.silent; // false
 */
export function createGuitar(
  input: GuitarInput = {},
  sampleRate: Hertz = DEFAULT_SAMPLE_RATE,
  options: GuitarOptions = {},
): LiveGuitar {
  checkKeys(options, ['frets', 'raw', 'rebuild'], 'The guitar has no option');
  const { frets, rebuild = (build): GuitarBuild => build } = options;
  const raw = readToggle(options.raw ?? false, 'raw');
  const settings = resolveGuitar(input);
  const rate = readNumberField(SAMPLE_RATE_FIELD, sampleRate, 'sampleRate');
  return new LiveGuitar(designGuitar(rebuild(guitarBuild(settings, frets)), rate), settings, rate, raw);
}

/**
 * The sound of these events in mono, each at its `delay`.
 * @example
 * renderGuitar({ stringSet: 'nylon' }, strumEvents(parseChord('x02210')), 0.5, 48000).length; // 24000
 */
export function renderGuitar(
  settings: GuitarInput,
  events: readonly GuitarEvent[],
  duration: Seconds,
  sampleRate: Hertz = DEFAULT_SAMPLE_RATE,
  options: GuitarOptions = {},
): Float32Array<ArrayBuffer> {
  const seconds = readDuration(duration);
  const guitar = createGuitar(settings, sampleRate, options);
  const samples = new Float32Array(Math.round(seconds * guitar.sampleRate));

  guitar.sendAll(events);
  guitar.render(samples);
  return samples;
}
