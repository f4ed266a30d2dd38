import type { Command } from 'commander';
import { againstString } from '../analysis/frets/against-string.ts';
import { measureOwnGuitar } from '../io/package-files.ts';
import { DEFAULT_STROKE, parseChord, strumEvents, type Stroke } from '../model/guitar/chord.ts';
import { createGuitar } from '../model/guitar/create-guitar.ts';
import { GUITAR_KEYS, GUITAR_SETTINGS, resolveGuitar } from '../model/guitar/settings.ts';
import { chunksOf, faded } from '../model/sound/chunks.ts';
import { describeRange, readNumberField, type NumberField } from '../model/settings/field.ts';
import { PRESETS } from '../model/settings/presets.ts';
import { addRateFlag, flagOf, rateFromFlags } from './setting-flags.ts';
import { addSoundFlags, durationFromFlags, writeSound, type SoundFlags } from './sound-file.ts';

const STROKE_FIELDS: Record<keyof Stroke, NumberField> = {
  strength: {
    label: 'Strength',
    unit: '',
    min: 0.001,
    max: 1,
    help: 'How hard; 1 pulls a string 4 mm aside.',
  },
  position: {
    label: 'Place',
    unit: '',
    min: 0.01,
    max: 0.99,
    help: 'Where, as a fraction of the open string from the saddle.',
  },
  spacing: { label: 'Spacing', unit: 's', min: 0, max: 10, help: 'The time from one string to the next.' },
};

export function addStrumCommand(program: Command): void {
  const command = program
    .command('strum')
    .description('write a chord on the whole guitar as a WAV file')
    .argument('<chord>', 'frets from the low string up, x for muted: 022100, or x,12,14,14,13,12');
  addRateFlag(addSoundFlags(command)).optionsGroup('The stroke:');
  for (const [key, field] of Object.entries(STROKE_FIELDS))
    command.option(
      `--${key} <value>`,
      `${field.help} (${describeRange(field)}; default: ${DEFAULT_STROKE[key as keyof Stroke]})`,
    );
  command.optionsGroup('The guitar:');
  for (const key of GUITAR_KEYS) {
    const row = GUITAR_SETTINGS[key];
    command.option(
      `${flagOf(key)} <value>`,
      `${row.help} (${'choices' in row ? describeRange(row) : 'on, off'})`,
    );
  }
  command.action(strum);
}

async function strum(text: string, flags: SoundFlags): Promise<void> {
  const chord = parseChord(text);
  const duration = durationFromFlags(flags);
  const rate = rateFromFlags(flags);
  const settings = resolveGuitar(Object.fromEntries(GUITAR_KEYS.map((key) => [key, flags[key]])), flagOf);
  const read = (key: keyof Stroke): number =>
    readNumberField(STROKE_FIELDS[key], flags[key] ?? DEFAULT_STROKE[key], `--${key}`);
  const stroke = { strength: read('strength'), position: read('position'), spacing: read('spacing') };
  const frets = againstString(await measureOwnGuitar(), PRESETS['steel-a'].settings.length).soundingRatios;
  const guitar = createGuitar(settings, rate, { frets, raw: flags.raw });
  guitar.send(...strumEvents(chord, stroke));
  const chunks = chunksOf(guitar, duration);
  await writeSound(flags, flags.raw ? chunks : faded(chunks, duration, rate), duration, rate);
  if (chord.every((fret) => fret === null))
    console.error('monochord: note: Every string is muted, so the file is silent.');
}
