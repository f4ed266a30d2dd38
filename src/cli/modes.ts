import type { Command } from 'commander';
import type { LiveString } from '../model/create-string.ts';
import { formatNumber, formatSigned } from '../model/format.ts';
import {
  listPartials,
  listWrappedPartials,
  type PartialRow,
  type Ringing,
} from '../model/readings/partials.ts';
import { isWrapped } from '../model/settings/bridge-rows.ts';
import { solvedString } from '../model/sounding-string.ts';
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

const WRAPPED_HEADER = ['n', 'theory Hz', 'T60 s', 'amplitude m', 'locked share %'];

const BRIDGE_NOTES = {
  rigid: undefined,
  wrapped:
    'These are the modes of small swings. The bridge moves energy between them, but for the locked shares.',
  curved:
    'These are the partials of the string while it is clear of the bridge. Contact raises them a little, and moves energy between them.',
};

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
    const { method, table, ...found } = (isWrapped(settings) ? wrappedModes : gridModes)(string);
    const note = BRIDGE_NOTES[settings.bridge];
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

function gridModes(string: LiveString): Listing {
  const { settings, sampleRate, accuracy, grid } = string;
  const { intervals, oversampling } = grid.stencil;
  const partials = listPartials(string, grid.stencil, sampleRate);
  const scheme = settings.bridge === 'rigid' ? settings.scheme : 'tuned';
  const worst = `Worst partial ${formatNumber(accuracy.worstCents, 2)} cents, worst decay rate ${formatNumber(100 * accuracy.worstDecay, 2)} %.`;
  return {
    method: `${scheme} scheme, ${intervals} intervals at ${sampleRate * oversampling} Hz`,
    table: `${formatTable(HEADER, partials.map(tableRow))}\n\n${worst}`,
    intervals,
    oversampling,
    partials,
  };
}

function wrappedModes(string: LiveString): Listing {
  const partials = listWrappedPartials(string);
  const rows = partials.map(({ n, theory, amplitude, lockedShare }) => [
    String(n),
    hertz(theory),
    seconds(theory),
    amplitude.toExponential(2),
    (100 * lockedShare).toFixed(2),
  ]);
  return { method: `${partials.length} wrapped modes`, table: formatTable(WRAPPED_HEADER, rows), partials };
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
