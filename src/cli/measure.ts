import { Option, type Command } from 'commander';
import { parse } from 'node:path';
import type { MeasureOptions, NoteMeasurement } from '../analysis/measure/types.ts';
import { measureFile, measureNotesInFile } from '../io/measure/measure-file.ts';
import { NOTE_COLUMNS, noteCells, summaryOf } from '../model/measure/summary.ts';
import { fittedString } from '../model/readings/fitted-string.ts';
import { EXPECTED_NOTE_FIELD, TIME_FIELD } from '../model/readings/measure-fields.ts';
import { formatNumber, formatSigned } from '../model/format.ts';
import { readChoiceField, readNumberField } from '../model/schema/field.ts';
import { PRESETS } from '../model/settings/presets.ts';
import { PRESET_FIELD } from '../model/settings/resolve.ts';
import { SETTINGS } from '../model/settings/table.ts';
import { InputError, messageOf } from '../physics/input-error.ts';
import type { StiffString } from '../physics/string.ts';
import { midiName } from '../physics/temperament.ts';
import { centsBetween } from '../physics/units.ts';
import { printFailure } from './messages.ts';
import { withProgress } from './progress.ts';
import type { Flags } from './setting-flags.ts';
import { formatTable } from './table.ts';
import { expandWildcards } from './wildcards.ts';

type KnownString = Pick<StiffString, 'length' | 'density'>;
type Report = { file: string } & Omit<NoteMeasurement, 'spectrum'> & Partial<ReturnType<typeof fittedString>>;

type Entry = Report | { file: string; error: string };

export function addMeasureCommand(program: Command): void {
  program
    .command('measure')
    .description('fit the model to recorded notes')
    .argument('<files...>', 'WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus files, or patterns such as takes/*.wav')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print a row for each note, as CSV').conflicts('json'))
    .option('--split', 'measure every note of each file, and not only the loudest')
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
  const entries: Entry[] = [];
  await withProgress(async (show) => {
    for (const [index, file] of files.entries()) {
      show(`Measuring ${index + 1} of ${files.length}`);
      const notes = await (
        flags.split ? measureNotesInFile(file, options) : measureFile(file, options).then((note) => [note])
      ).catch((error: unknown) => [{ error: messageOf(error) }]);
      entries.push(
        ...notes.map((note) => ('error' in note ? { file, ...note } : reportOn(file, note, string))),
      );
    }
  });
  for (const entry of entries) if ('error' in entry) printFailure(entry.error);
  const reports = entries.filter((entry): entry is Report => !('error' in entry));
  if (flags.json) console.log(JSON.stringify(entries, null, 2));
  else if (flags.csv) process.stdout.write(await asCsv(entries, string !== undefined));
  else if (reports.length > 0) console.log(entries.length > 1 ? list(reports) : describe(reports[0]));
}

async function asCsv(entries: readonly Entry[], hasString: boolean): Promise<string> {
  const rows = entries.map((entry) => {
    const listed = { name: parse(entry.file).name, file: entry.file };
    const cells = noteCells(
      'error' in entry ? { ...listed, failure: entry.error } : { ...listed, found: entry },
    );
    const { tension = null, stiffness = null } = 'error' in entry ? {} : entry;
    return hasString ? [...cells, tension, stiffness] : cells;
  });
  const header = [...NOTE_COLUMNS, ...(hasString ? ['Tension (N)', 'EI (N·m²)'] : [])];
  return (await import('../io/csv.ts')).encodeCsv(header, rows);
}

/** A line for each note. */
function list(reports: readonly Report[]): string {
  const strung = reports[0].tension === undefined ? [] : ['tension N'];
  const rows = reports.map((report) => {
    const { key, cents, inharmonicity, sustain, brightness } = summaryOf(report);
    return [
      report.file,
      report.from.toFixed(2),
      midiName(key),
      formatSigned(cents, 1),
      report.f0.toFixed(3),
      inharmonicity?.toExponential(2) ?? '-',
      sustain?.toFixed(1) ?? '-',
      brightness.toFixed(1),
      ...strung.map(() => formatNumber(report.tension ?? NaN)),
      report.reliable ? '' : `UNRELIABLE: ${report.reasons[0]}`,
    ];
  });
  return formatTable(
    ['file', 'from s', 'note', 'cents', 'f0 Hz', 'B', 'sustain s', 'brightness', ...strung, ''],
    rows,
  );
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

function reportOn(
  file: string,
  { spectrum: _spectrum, ...measured }: NoteMeasurement,
  string?: KnownString,
): Report {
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
