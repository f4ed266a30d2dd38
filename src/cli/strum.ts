import type { Command } from 'commander';
import { DEFAULT_STROKE, parseChord, strumEvents, writeChord, type Stroke } from '../model/guitar/chord.ts';
import { createGuitar } from '../model/guitar/create-guitar.ts';
import { fingeringOf, isChordName } from '../model/guitar/fingering.ts';
import { GUITAR_SETTINGS } from '../model/guitar/settings.ts';
import { mapValues, readValues, type SchemaOf } from '../model/schema/schema.ts';
import { chunksOf, faded, stereoChunksOf } from '../model/sound/chunks.ts';
import { DEFAULT_DURATION } from '../model/sound/note.ts';
import { guitarFromFlags } from './guitar-flags.ts';
import { printNote } from './messages.ts';
import { addFlags, addRateFlag, flagOf, flagsFor, rateFromFlags } from './setting-flags.ts';
import { addSoundFlags, durationFromFlags, writeSound, type SoundFlags } from './sound-file.ts';

const STROKE_FIELDS: SchemaOf<Stroke> = {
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
  spacing: {
    label: 'Spacing',
    unit: 's',
    min: 0,
    max: 10,
    help: 'The time from one string to the next. A slow strum makes the file longer.',
  },
};

export function addStrumCommand(program: Command): void {
  const command = program
    .command('strum')
    .description('write a chord on the whole guitar as a WAV file')
    .argument(
      '<chord...>',
      'a name such as Am7, or frets from the low string up with x for muted: 022100 or x,12,14,14,13,12',
    );
  addRateFlag(addSoundFlags(command)).optionsGroup('The stroke:');
  const withDefaults = mapValues(STROKE_FIELDS, (field, key) => ({
    ...field,
    help: `${field.help} By default ${DEFAULT_STROKE[key]}.`,
  }));
  addFlags(command, withDefaults).optionsGroup('The guitar:');
  addFlags(command, GUITAR_SETTINGS).action(strum);
}

async function strum(words: readonly string[], flags: SoundFlags): Promise<void> {
  const settings = await guitarFromFlags(flags);
  const typed = words.join(' ');
  const chord = parseChord(
    isChordName(typed) ? writeChord(fingeringOf(typed, settings.guitar)) : typed,
    settings.guitar.frets - settings.capo,
    settings.guitar.strings.length,
  );
  const rate = rateFromFlags(flags);
  const stroke = readValues(STROKE_FIELDS, flagsFor(STROKE_FIELDS, flags), 'A stroke has no field', flagOf);
  const events = strumEvents(chord, stroke);
  const plucks = events.flatMap(({ type, delay = 0 }) => (type === 'pluck' ? [delay] : []));
  const duration = durationFromFlags(flags, DEFAULT_DURATION + Math.floor(plucks.at(-1) ?? 0));
  const guitar = createGuitar(settings, rate, { raw: flags.raw });
  guitar.sendAll(events);
  const chunks = flags.raw
    ? chunksOf(guitar, duration)
    : faded(stereoChunksOf(guitar, duration), duration, rate);
  await writeSound(flags.output, flags.raw ? 32 : 16, chunks, duration, rate);
  if (plucks.length === 0) printNote('Every string is muted, so the file is silent.');
  const late = plucks.filter((time) => time >= duration).length;
  if (late > 0)
    printNote(
      `The file ends before ${late} of the ${plucks.length} strings ${late > 1 ? 'are' : 'is'} plucked. Give it more --seconds.`,
    );
}
