import type { Command } from 'commander';
import { plainDescription } from '../model/guitar/description.ts';
import { INSTRUMENT_SETTINGS } from '../model/guitar/settings.ts';
import { readChoiceField } from '../model/schema/field.ts';
import { breakingWarnings } from '../model/setup/advice.ts';
import { buzzMap, reportOn } from '../model/setup/report.ts';
import {
  buzzTable,
  centsTable,
  heightsTable,
  setbacksTable,
  stringsTable,
  type TextTable,
} from '../model/setup/tables.ts';
import { formatLength, UNITS, UNITS_FIELD } from '../model/setup/units.ts';
import { guitarFromFlags } from './guitar-flags.ts';
import { printNote } from './messages.ts';
import { addFlags, type Flags } from './setting-flags.ts';
import { formatTable } from './table.ts';

export function addSetupCommand(program: Command): void {
  const command = program
    .command('setup')
    .description('list a guitar’s tensions, intonation and buzz, and where its saddle should go')
    .option('--json', 'print JSON, in SI units');
  addFlags(command, { ...INSTRUMENT_SETTINGS, units: UNITS_FIELD }).action(setup);
}

async function setup(flags: Flags): Promise<void> {
  const units = UNITS[readChoiceField(UNITS_FIELD, flags.units ?? UNITS_FIELD.initial, '--units')];
  const { guitar } = await guitarFromFlags(flags);
  const report = reportOn(guitar);
  const plucks = [...buzzMap(guitar)];
  if (flags.json) {
    const strings = report.strings.map((string, i) => ({ ...string, cleanPlucks: plucks[i] }));
    console.log(JSON.stringify({ guitar: plainDescription(guitar), ...report, strings }, null, 2));
  } else {
    const sections: [string, TextTable][] = [
      [
        `${guitar.name}: ${guitar.frets} frets, relief ${formatLength(guitar.relief, units)}`,
        stringsTable(guitar, report, units),
      ],
      ['As it is set up', heightsTable(guitar, units)],
      [
        'Where the saddle and nut should go. A positive setback lengthens the string',
        setbacksTable(guitar, report, units),
      ],
      ['Cents from equal temperament', centsTable(report)],
      [
        'The hardest clean pluck, of which 50 % is usual, and the fret that it then strikes',
        buzzTable(guitar, plucks),
      ],
    ];
    console.log(
      sections.map(([title, { header, rows }]) => `${title}\n\n${formatTable(header, rows)}`).join('\n\n'),
    );
  }
  breakingWarnings(report).forEach(printNote);
}
