import type { Command } from 'commander';
import type { FretReport } from '../analysis/frets/types.ts';
import { formatTable } from './table.ts';

/** Lengths are shown to this many digits of the scale length, whatever the file's unit. */
const SCALE_DIGITS = 5;
const CENTS_DECIMALS = 1;

export function addFretsCommand(program: Command): void {
  program
    .command('frets')
    .description('measure the frets, nut and saddle of a glTF guitar')
    .argument('<model>', 'a .glb file, or a .gltf file with its side files')
    .option('--json', 'print JSON')
    .action(async (model: string, options: { json?: boolean }) => {
      // Loaded here so that the other commands start without the glTF reader.
      const { measureFretsInFile } = await import('../io/gltf/read-model-file.ts');
      const report = await measureFretsInFile(model);
      console.log(options.json ? JSON.stringify(report, null, 2) : describe(report));
    });
}

function describe({ frets, scaleLength, rmsCents, nut, saddle }: FretReport): string {
  const decimals = Math.max(0, SCALE_DIGITS - 1 - Math.floor(Math.log10(scaleLength)));
  const rows = frets.map(({ fret, distance, ideal, error, cents }) => [
    String(fret),
    distance.toFixed(decimals),
    ideal.toFixed(decimals),
    signed(error, decimals),
    signed(cents, CENTS_DECIMALS),
  ]);
  const offsetOf = (part: FretReport['nut'], reference: string): string =>
    part ? `${signed(part.offset, decimals)} from the scale's ${reference}` : 'not found';
  return [
    formatTable(['Fret', 'Distance', 'Ideal', 'Error', 'Cents'], rows),
    '',
    `Scale    ${scaleLength.toFixed(decimals)}, the best fit to ${frets.length} frets`,
    `Spacing  ${rmsCents.toFixed(CENTS_DECIMALS)} cents rms from equal temperament`,
    `Nut      ${offsetOf(nut, 'zero')}`,
    `Saddle   ${offsetOf(saddle, 'end')}`,
    '',
    "Lengths are in the file's units; + is away from the headstock, and sharp.",
  ].join('\n');
}

/** What rounds to zero gets no sign. */
function signed(value: number, decimals: number): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}
