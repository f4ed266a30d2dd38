import type { Command } from 'commander';
import { againstString } from '../analysis/mesh/against-string.ts';
import { measureOwnGuitar } from '../io/package-files.ts';
import { createString, SAMPLE_RATE_FIELD, type LiveString } from '../model/create-string.ts';
import { describeRange, readNumberField } from '../model/schema/field.ts';
import { mapValues, type Schema } from '../model/schema/schema.ts';
import { DEFAULT_PRESET } from '../model/settings/presets.ts';
import { PRESET_FIELD, resolveSettings } from '../model/settings/resolve.ts';
import { applies, bridgeOf, SETTING_KEYS, SETTINGS, type Setup } from '../model/settings/table.ts';
import { DEFAULT_SAMPLE_RATE } from '../model/simulation.ts';
import type { Hertz } from '../physics/units.ts';
import { printNote } from './messages.ts';

export type Flags = Readonly<Record<string, unknown>>;

export function flagOf(key: string): string {
  return `--${key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Gives a command a flag for each field. */
export function addFlags(command: Command, schema: Schema): Command {
  for (const [key, field] of Object.entries(schema))
    command.option(`${flagOf(key)} <value>`, `${field.help} (${describeRange(field)})`);
  return command;
}

/** What the flags give for these fields, as it was typed. */
export function flagsFor(schema: Schema, flags: Flags): Flags {
  return mapValues(schema, (_, key) => flags[key]);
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
  return addFlags(command, SETTINGS);
}

/** The string that the flags describe. A fretted one is stopped where the guitar's mesh has that fret. */
export async function stringFromFlags(flags: Flags): Promise<{ string: LiveString; setup: Setup }> {
  const settings = resolveSettings(flagsFor({ preset: PRESET_FIELD, ...SETTINGS }, flags), undefined, flagOf);
  const rate = rateFromFlags(flags);
  const start = bridgeOf(settings).startName?.(settings);
  for (const key of SETTING_KEYS.filter((each) => flags[each] !== undefined && !applies(each, settings))) {
    const cause =
      SETTINGS[key].group === 'knot'
        ? `without a ${flagOf('densityRatio')} other than 1`
        : `with --excite ${settings.excite}, --pickup ${settings.pickup} and --bridge ${settings.bridge}${start ? `, started ${start}` : ''}`;
    printNote(`${flagOf(key)} has no effect ${cause}.`);
  }
  const frets =
    settings.fret > 0 ? againstString(await measureOwnGuitar(), settings.length).soundingRatios : undefined;
  return { string: createString(settings, rate, { frets }), setup: { settings, frets } };
}
