// A set-up as tables of text: for the page, its sheet and the terminal.
import { fretPlace } from '../../physics/setup/neck.ts';
import { STRING_KINDS } from '../../physics/string-kinds.ts';
import { formatSigned } from '../format.ts';
import { stringsOnNeck, type GuitarDescription } from '../guitar/description.ts';
import type { FretRatios } from '../sounding-string.ts';
import { noteOf } from './advice.ts';
import type { CleanPluck } from './clean-pluck.ts';
import type { SetupReport } from './report.ts';
import { forceFigure, formatScale, gaugeFigure, lengthFigure, type Units } from './units.ts';

export interface TextTable {
  readonly header: string[];
  readonly rows: string[][];
}

export function stringsTable({ strings }: GuitarDescription, report: SetupReport, units: Units): TextTable {
  const rows = strings.map((string, i) => [
    noteOf(string),
    STRING_KINDS[string.kind].label,
    gaugeFigure(string.gauge),
    forceFigure(report.strings[i].tension, units),
    report.strings[i].inharmonicity.toExponential(1),
  ]);
  return {
    header: ['String', 'Kind', 'Gauge (in)', `Tension (${units.force})`, 'Inharmonicity B'],
    rows: [...rows, ['In all', '', '', forceFigure(report.tension, units), '']],
  };
}

export function heightsTable({ strings }: GuitarDescription, units: Units): TextTable {
  return {
    header: [
      'String',
      ...['Scale', 'Action', 'Nut action', 'Saddle setback', 'Nut setback'].map(
        (name) => `${name} (${units.length})`,
      ),
    ],
    rows: strings.map((string) => [
      noteOf(string),
      ...[string.scale, string.action, string.nutAction, string.saddleSetback, string.nutSetback].map(
        (length) => lengthFigure(length, units),
      ),
    ]),
  };
}

export function setbacksTable({ strings }: GuitarDescription, report: SetupReport, units: Units): TextTable {
  const titles = ['Saddle now', 'True octave', 'Straight saddle', 'Best saddle', 'with its nut'];
  return {
    header: ['String', ...titles.map((name) => `${name} (${units.length})`)],
    rows: report.strings.map((string, i) => {
      const { octaveSetback, straightSetback, best } = string;
      const lengths = [
        strings[i].saddleSetback,
        octaveSetback,
        straightSetback,
        best.saddleSetback,
        best.nutSetback,
      ];
      return [noteOf(string), ...lengths.map((length) => lengthFigure(length, units))];
    }),
  };
}

export function centsTable({ strings }: SetupReport): TextTable {
  return {
    header: ['Fret', ...strings.map(noteOf)],
    rows: strings[0].cents.map((_, i) => [
      String(i + 1),
      ...strings.map(({ cents }) => formatSigned(cents[i], 1)),
    ]),
  };
}

/** Each cell is a strength, and then the fret that is struck. */
export function buzzTable(
  { strings }: GuitarDescription,
  plucks: readonly (readonly CleanPluck[])[],
): TextTable {
  return {
    header: ['Fret', ...strings.map(noteOf)],
    rows: plucks[0].map((_, fret) => [
      String(fret),
      ...plucks.map((string) => `${Math.round(100 * string[fret].strength)} % (${string[fret].strikes})`),
    ]),
  };
}

/** From the scale's zero, for each scale that the guitar has. */
export function fretsTable(guitar: GuitarDescription, frets: FretRatios, units: Units): TextTable {
  const scales = stringsOnNeck(guitar, frets).filter(
    ({ scale }, i, all) => all.findIndex((other) => other.scale === scale) === i,
  );
  return {
    header: ['Fret', ...scales.map(({ scale }) => `On ${formatScale(scale, units)}`)],
    rows: scales[0].ratios
      .slice(1)
      .map((_, i) => [
        String(i + 1),
        ...scales.map((string) => lengthFigure(fretPlace(string, i + 1), units)),
      ]),
  };
}
