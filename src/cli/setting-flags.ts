import type { Command } from 'commander';
import { againstString } from '../analysis/frets/against-string.ts';
import { measureOwnGuitar } from '../io/package-files.ts';
import { createString, SAMPLE_RATE_FIELD, type LiveString } from '../model/create-string.ts';
import { startsLocked } from '../model/settings/bridge-rows.ts';
import { describeRange, readNumberField } from '../model/settings/field.ts';
import { DEFAULT_PRESET } from '../model/settings/presets.ts';
import { PRESET_FIELD, resolveSettings } from '../model/settings/resolve.ts';
import { SETTING_KEYS, SETTINGS } from '../model/settings/table.ts';
import { DEFAULT_SAMPLE_RATE, type Setup } from '../model/simulation.ts';
import type { Hertz } from '../physics/units.ts';
import { printNote } from './messages.ts';

export type Flags = Readonly<Record<string, unknown>>;

export function flagOf(key: string): string {
  return `--${key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function addRateFlag(command: Command): Command {
  return command.option(
    '--rate <hz>',
    `${describeRange(SAMPLE_RATE_FIELD)} (default: ${DEFAULT_SAMPLE_RATE})`,
  );
}

export function rateFromFlags(flags: Flags): Hertz {
  return readNumberField(SAMPLE_RATE_FIELD, flags.rate ?? DEFAULT_SAMPLE_RATE, '--rate');
}

/** Gives a command the sample rate, the preset and a flag for each setting. */
export function addSettingFlags(command: Command): Command {
  addRateFlag(command).optionsGroup('Settings:');
  command.option('--preset <name>', `${describeRange(PRESET_FIELD)} (default: ${DEFAULT_PRESET})`);
  for (const key of SETTING_KEYS) {
    command.option(`${flagOf(key)} <value>`, `${SETTINGS[key].help} (${describeRange(SETTINGS[key])})`);
  }
  return command;
}

/** The string that the flags describe. A fretted one is stopped where the guitar's mesh has that fret. */
export async function stringFromFlags(flags: Flags): Promise<{ string: LiveString; setup: Setup }> {
  const given = Object.fromEntries(['preset', ...SETTING_KEYS].map((key) => [key, flags[key]]));
  const settings = resolveSettings(given, undefined, flagOf);
  const rate = rateFromFlags(flags);
  for (const key of SETTING_KEYS.filter(
    (each) => flags[each] !== undefined && SETTINGS[each].applies?.(settings) === false,
  )) {
    printNote(
      `${flagOf(key)} has no effect with --excite ${settings.excite}, --pickup ${settings.pickup} and --bridge ${settings.bridge}${startsLocked(settings) ? ', started locked' : ''}.`,
    );
  }
  const frets =
    settings.fret > 0 ? againstString(await measureOwnGuitar(), settings.length).soundingRatios : undefined;
  return { string: createString(settings, rate, { frets }), setup: { settings, frets } };
}
