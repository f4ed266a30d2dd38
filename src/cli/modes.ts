import type { Command } from 'commander';
import type { LiveString } from '../model/create-string.ts';
import { formatNumber, formatSigned } from '../model/format.ts';
import { listModes, listPartials, type PartialRow, type Ringing } from '../model/readings/partials.ts';
import { applies, bridgeOf } from '../model/settings/table.ts';
import { solvedString } from '../model/simulation.ts';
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

const MODAL_HEADER = ['n', 'theory Hz', 'T60 s', 'amplitude m', 'locked share %'];

/** The partials as text, and the fields that they add to the JSON. */
interface Listing {
  readonly method: string;
  readonly table: string;
  readonly intervals?: number;
  readonly oversampling?: number;
  readonly partials: readonly PartialRow[];
}

export function addModesCommand(program: Command): void {
  const command = program
    .command('modes')
    .description('list the partials, theory beside solver')
    .option('--json', 'print JSON');
  addSettingFlags(command).action(async (flags: Flags) => {
    const { string, setup } = await stringFromFlags(flags);
    const { settings, sampleRate, accuracy } = string;
    const solved = solvedString(settings, setup.frets);
    const [f0, b] = [idealFundamental(solved), inharmonicity(solved)];
    const { modal, words } = bridgeOf(settings);
    const { method, table, ...found } = (modal ? withoutGrid : onGrid)(string);
    const note = words.partials;
    if (flags.json) {
      console.log(
        JSON.stringify({ settings, f0, inharmonicity: b, sampleRate, accuracy, ...found, note }, null, 2),
      );
      return;
    }
    console.log(`f0 ${formatNumber(f0, 6)} Hz, B ${formatNumber(b, 3)}; ${method}\n\n${table}`);
    if (note) console.log(`\n${note}`);
  });
}

function onGrid(string: LiveString): Listing {
  const { settings, sampleRate, accuracy, grid } = string;
  const { intervals, oversampling } = grid.stencil;
  const partials = listPartials(string, grid.stencil, sampleRate);
  const scheme = applies('scheme', settings) ? settings.scheme : 'tuned';
  const worst = `Worst partial ${formatNumber(accuracy.worstCents, 2)} cents, worst decay rate ${formatNumber(100 * accuracy.worstDecay, 2)} %.`;
  return {
    method: `${scheme} scheme, ${intervals} intervals at ${sampleRate * oversampling} Hz`,
    table: `${formatTable(HEADER, partials.map(tableRow))}\n\n${worst}`,
    intervals,
    oversampling,
    partials,
  };
}

function withoutGrid(string: LiveString): Listing {
  const partials = listModes(string, string.solver);
  const rows = partials.map(({ n, theory, amplitude, lockedShare }) => [
    String(n),
    hertz(theory),
    seconds(theory),
    amplitude.toExponential(2),
    (100 * lockedShare).toFixed(2),
  ]);
  return {
    method: `${partials.length} ${bridgeOf(string.settings).words.name} modes`,
    table: formatTable(MODAL_HEADER, rows),
    partials,
  };
}

function hertz(ringing: Ringing | null): string {
  return ringing?.frequency ? ringing.frequency.toFixed(3) : '-';
}

function seconds(ringing: Ringing | null): string {
  return ringing?.decayRate ? t60(ringing.decayRate).toFixed(3) : '-';
}

function tableRow({ n, ideal, theory, solver, amplitude }: PartialRow): string[] {
  const cents = (frequency: number | undefined, reference: number): string =>
    frequency && reference ? formatSigned(centsBetween(frequency, reference), 3) : '-';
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
