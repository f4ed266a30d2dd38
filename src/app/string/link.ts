// One string's part of a link.
import type { CarriedMotion } from '../../model/picture/frame.ts';
import { narrowed, readToggle, type NumberField, type Value } from '../../model/schema/field.ts';
import type { PresetName } from '../../model/settings/presets.ts';
import { PRESET_FIELD, resolveSettings } from '../../model/settings/resolve.ts';
import { SETTING_KEYS, type Settings } from '../../model/settings/table.ts';
import type { FretRatios } from '../../model/sounding-string.ts';
import { LinkReader } from '../links/reader.ts';
import { packFloats, unpackFloats, type LinkValues } from '../links/text.ts';
import { fretRatios } from '../mesh/state.ts';
import type { AnyOptions } from '../state/options.ts';
import { fieldIn, offers, presetSettings, usesSetting, type StringRules } from './rules.ts';

/** What is kept for comparison. */
export interface Kept {
  readonly settings: Settings;
  /** Those that it was stopped at, if it was kept in this window. */
  readonly frets?: FretRatios;
  /** Those on the screen when it was kept, if the string was swinging. */
  readonly amplitudes?: Float32Array;
}

export interface StringState {
  readonly preset: PresetName;
  readonly settings: Settings;
  readonly options: Readonly<Partial<Record<string, Value>>>;
  readonly kept: Kept | undefined;
  readonly resting: boolean;
  readonly carried: CarriedMotion | undefined;
}

const FINITE: NumberField = { label: '', unit: '', min: -1e9, max: 1e9, help: '' };
/** Stands before the names of an interaction's own state. */
const MEMORY = 'memory.';
const PLUCKED_KEYS = ['length', 'tension', 'density', 'stiffness', 'damping', 'friction'] as const;

/** Every physical value that the tab can use is written in full, so a later change to a preset cannot change it. Given a `base`, only what differs from that. */
export function settingsToLink(
  rules: StringRules,
  settings: Settings,
  prefix: string = '',
  base?: Settings,
): LinkValues {
  const keys = (Object.keys(settings) as (keyof Settings)[]).filter(
    (key) => usesSetting(rules, key) && settings[key] !== base?.[key],
  );
  return Object.fromEntries(keys.map((key) => [prefix + key, settings[key]]));
}

/** `base`, with all that can be read of the keys that start with `prefix`. */
export function settingsFromLink(
  rules: StringRules,
  link: LinkReader,
  base: Settings,
  prefix: string = '',
): Settings {
  const given = SETTING_KEYS.filter((key) => offers(rules, key)).map(
    (key) => [key, link.takeField(prefix + key, fieldIn(rules, key))] as const,
  );
  const resolve = (entries: typeof given, over: Settings): Settings =>
    resolveSettings(Object.fromEntries(entries), over, undefined, fretRatios.peek());
  // Where values cannot all hold together, each in turn is taken if it goes with those before.
  const unheard = new LinkReader(new URLSearchParams(), false);
  const salvage = (): Settings =>
    given.reduce((over, entry) => unheard.attempt(() => resolve([entry], over)) ?? over, base);
  return link.attempt(() => resolve(given, base)) ?? salvage();
}

export function stringToLink(
  rules: StringRules,
  { preset, settings, options, kept, resting, carried }: StringState,
): LinkValues {
  return {
    preset,
    ...settingsToLink(rules, settings),
    ...options,
    resting,
    kept: kept !== undefined,
    ...(kept && settingsToLink(rules, kept.settings, 'kept.', settings)),
    'kept.modes': kept?.amplitudes && packFloats(kept.amplitudes),
    ...(carried && motionToLink(carried)),
  };
}

export function stringFromLink(rules: StringRules, options: AnyOptions, link: LinkReader): StringState {
  const preset =
    (link.takeField('preset', narrowed(PRESET_FIELD, rules.presets)) as PresetName | undefined) ??
    rules.preset;
  const settings = settingsFromLink(rules, link, presetSettings(rules, preset));
  return {
    preset,
    settings,
    options: link.takeOptions(options),
    resting: link.take('resting', readToggle) ?? false,
    kept: link.take('kept', readToggle)
      ? {
          settings: settingsFromLink(rules, link, settings, 'kept.'),
          amplitudes: link.take('kept.modes', unpackFloats),
        }
      : undefined,
    carried: motionFromLink(link, settings),
  };
}

export function motionToLink({ time, plucked, state }: CarriedMotion): LinkValues {
  const memory = Object.entries(state.memory ?? {});
  return {
    'motion.time': time,
    ...Object.fromEntries(PLUCKED_KEYS.map((key) => [`motion.${key}`, plucked[key]])),
    ...Object.fromEntries(memory.map(([key, value]) => [MEMORY + key, value])),
    'motion.displacement': packFloats(state.displacement),
    'motion.velocity': packFloats(state.velocity),
  };
}

/** The far end is the present one, since a change of that starts afresh. */
export function motionFromLink(link: LinkReader, { farEnd }: Settings): CarriedMotion | undefined {
  const [displacement, velocity] = ['displacement', 'velocity'].map((key) =>
    link.take(`motion.${key}`, unpackFloats),
  );
  const numberAt = (key: string): number => Number(link.takeField(key, FINITE) ?? 0);
  const [time, length, tension, density, stiffness, damping, friction] = ['time', ...PLUCKED_KEYS].map(
    (key) => numberAt(`motion.${key}`),
  );
  const keys = link.untaken().filter((key) => key.startsWith(MEMORY));
  const memory = Object.fromEntries(keys.map((key) => [key.slice(MEMORY.length), numberAt(key)]));
  if (!displacement || !velocity || !(time > 0)) return undefined;
  return {
    time,
    plucked: { length, tension, density, stiffness, damping, friction, farEnd },
    state: { displacement: Float64Array.from(displacement), velocity: Float64Array.from(velocity), memory },
  };
}
