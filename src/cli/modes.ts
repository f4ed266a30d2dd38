import type { Command } from 'commander';
import { formatNumber, formatSigned } from '../model/format.ts';
import { listPartials, type PartialRow, type Ringing } from '../model/partials.ts';
import { soundingString } from '../model/sounding-string.ts';
import { idealFundamental, inharmonicity, t60 } from '../physics/string.ts';
import { centsBetween } from '../physics/units.ts';
import { addSettingFlags, stringFromFlags, type Flags } from './setting-flags.ts';
import { formatTable } from './table.ts';

const HEADER = [
  'n',
  'ideal Hz',
  'theory Hz',
  'solver Hz',
  'stretch cents',
  'error cents',
  'theory T60 s',
  'solver T60 s',
  'amplitude m',
];

export function addModesCommand(program: Command): void {
  const command = program
    .command('modes')
    .description('list the partials, theory beside solver')
    .option('--json', 'print JSON');
  addSettingFlags(command).action(async (flags: Flags) => {
    const { string, setup } = await stringFromFlags(flags);
    const { stencil } = string.grid;
    const sounding = soundingString(setup.settings, setup.frets);
    const partials = listPartials(setup, stencil, string.sampleRate);
    const [f0, b] = [idealFundamental(sounding), inharmonicity(sounding)];
    const { intervals, oversampling } = stencil;
    const { settings, sampleRate, accuracy } = string;
    if (flags.json) {
      const report = {
        settings,
        f0,
        inharmonicity: b,
        sampleRate,
        intervals,
        oversampling,
        accuracy,
        partials,
      };
      console.log(JSON.stringify(report, null, 2));
      return;
    }
    console.log(
      `f0 ${formatNumber(f0, 6)} Hz, B ${formatNumber(b, 3)}; ${settings.scheme} scheme, ${intervals} intervals at ${sampleRate * oversampling} Hz\n`,
    );
    console.log(formatTable(HEADER, partials.map(tableRow)));
    console.log(
      `\nWorst partial ${formatNumber(accuracy.worstCents, 2)} cents, worst decay rate ${formatNumber(100 * accuracy.worstDecay, 2)} %.`,
    );
  });
}

function tableRow({ n, ideal, theory, solver, amplitude }: PartialRow): string[] {
  const hertz = (ringing: Ringing | null): string =>
    ringing?.frequency ? ringing.frequency.toFixed(3) : '-';
  const cents = (frequency: number | undefined, reference: number): string =>
    frequency && reference ? formatSigned(centsBetween(frequency, reference), 3) : '-';
  const seconds = (ringing: Ringing | null): string =>
    ringing?.decayRate ? t60(ringing.decayRate).toFixed(3) : '-';
  return [
    String(n),
    ideal.toFixed(3),
    hertz(theory),
    hertz(solver),
    cents(theory.frequency, ideal),
    cents(solver?.frequency, theory.frequency),
    seconds(theory),
    seconds(solver),
    amplitude.toExponential(2),
  ];
}
