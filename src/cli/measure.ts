import { Option, type Command } from 'commander';
import type { MeasureOptions, NoteMeasurement } from '../analysis/measure/types.ts';
import { measureFile } from '../io/measure/measure-file.ts';
import { fittedString } from '../model/readings/fitted-string.ts';
import { EXPECTED_NOTE_FIELD, TIME_FIELD } from '../model/readings/measure-fields.ts';
import { formatNumber, formatSigned } from '../model/format.ts';
import { readChoiceField, readNumberField } from '../model/schema/field.ts';
import { PRESETS } from '../model/settings/presets.ts';
import { PRESET_FIELD } from '../model/settings/resolve.ts';
import { SETTINGS } from '../model/settings/table.ts';
import { InputError, messageOf } from '../physics/input-error.ts';
import type { StiffString } from '../physics/string.ts';
import { centsBetween } from '../physics/units.ts';
import { withProgress } from './progress.ts';
import type { Flags } from './setting-flags.ts';
import { formatTable } from './table.ts';
import { expandWildcards } from './wildcards.ts';

type KnownString = Pick<StiffString, 'length' | 'density'>;
type Report = { file: string } & Omit<NoteMeasurement, 'spectrum'> & Partial<ReturnType<typeof fittedString>>;

export function addMeasureCommand(program: Command): void {
  program
    .command('measure')
    .description('fit the model to recordings of one note each')
    .argument('<files...>', 'WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus files, or patterns such as takes/*.wav')
    .option('--json', 'print JSON')
    .option('--length <m>', 'the sounding length; with --density it gives the tension and EI')
    .option('--density <kg/m>', 'the mass per length')
    .addOption(
      new Option('--preset <name>', 'take the length and the density from a preset').conflicts([
        'length',
        'density',
      ]),
    )
    .option('--note <name>', 'the note to expect, such as A4, or its frequency (default: the loudest)')
    .option('--from <s>', 'where to start (default: just after the onset)')
    .option('--to <s>', 'where to stop (default: where the note ends)')
    .action(measureFiles);
}

async function measureFiles(patterns: string[], flags: Flags): Promise<void> {
  const [string, options] = [knownString(flags), optionsFromFlags(flags)];
  const files = await expandWildcards(patterns);
  const entries: (Report | { file: string; error: string })[] = [];
  for (const [index, file] of files.entries()) {
    const entry = await withProgress((show) => {
      show(`Measuring ${index + 1} of ${files.length}`);
      return reportOn(file, options, string);
    }).catch((error: unknown) => ({ file, error: messageOf(error) }));
    entries.push(entry);
    if ('error' in entry) {
      console.error(`monochord: ${entry.error}`);
      process.exitCode = 1;
    } else if (!flags.json) console.log(`${describe(entry)}${index < files.length - 1 ? '\n' : ''}`);
  }
  if (flags.json) console.log(JSON.stringify(entries, null, 2));
}

function knownString({ preset, length, density }: Flags): KnownString | undefined {
  if (preset !== undefined) return PRESETS[readChoiceField(PRESET_FIELD, preset, '--preset')].settings;
  if (length === undefined && density === undefined) return undefined;
  if (length === undefined || density === undefined)
    throw new InputError('The tension needs both --length and --density, or else --preset.');
  return {
    length: readNumberField(SETTINGS.length, length, '--length'),
    density: readNumberField(SETTINGS.density, density, '--density'),
  };
}

function optionsFromFlags(flags: Flags): MeasureOptions {
  const [from, to] = ['from', 'to'].map((key) =>
    flags[key] === undefined ? undefined : readNumberField(TIME_FIELD, flags[key], `--${key}`),
  );
  if (to !== undefined && to <= (from ?? 0)) throw new InputError('--to must be later than --from.');
  const note =
    flags.note === undefined ? undefined : readNumberField(EXPECTED_NOTE_FIELD, flags.note, '--note');
  return { from, to, note };
}

async function reportOn(file: string, options: MeasureOptions, string?: KnownString): Promise<Report> {
  const { spectrum: _spectrum, ...measured } = await measureFile(file, options);
  return { file, ...measured, ...(string && fittedString(measured, string)) };
}

function describe(report: Report): string {
  const { file, from, to, f0, f0Error, inharmonicity, inharmonicityError, tension, stiffness } = report;
  const figure = (value: number | null | undefined, suffix: string): string =>
    typeof value === 'number' ? `${formatNumber(value, 3)} ${suffix}` : 'not measured';
  const rows = report.partials.map(({ n, frequency, amplitude, t60, used }) => [
    String(n),
    frequency.toFixed(3),
    formatSigned(centsBetween(frequency, n * f0), 2),
    (20 * Math.log10(amplitude)).toFixed(1),
    t60?.toFixed(2) ?? '-',
    used ? '' : 'left out',
  ]);
  return [
    `${file}, ${from.toFixed(2)} to ${to.toFixed(2)} s${report.reliable ? '' : ': UNRELIABLE'}`,
    ...report.reasons,
    '',
    `f0       ${formatNumber(f0, 6)} ± ${formatNumber(f0Error, 2)} Hz`,
    `B        ${figure(inharmonicity, `± ${formatNumber(inharmonicityError ?? 0, 2)}`)}`,
    `σ0       ${figure(report.damping, '/s')}`,
    `σ2       ${figure(report.friction, 's')}`,
    ...(tension === undefined
      ? []
      : [`Tension  ${formatNumber(tension)} N`, `EI       ${figure(stiffness, 'N·m²')}`]),
    '',
    formatTable(['n', 'Hz', 'stretch cents', 'level dB', 'T60 s', ''], rows),
  ].join('\n');
}
