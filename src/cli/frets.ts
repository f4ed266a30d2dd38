import type { Command } from 'commander';
import type { FretReport } from '../analysis/mesh/types.ts';
import { formatSigned } from '../model/format.ts';
import { withProgress } from './progress.ts';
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
      const report = await withProgress(async (show) => {
        show('Measuring the frets');
        // Loaded here so that the other commands start without the glTF reader.
        const { measureFretsInFile } = await import('../io/mesh/read-model-file.ts');
        return measureFretsInFile(model);
      });
      console.log(options.json ? JSON.stringify(report, null, 2) : describe(report));
    });
}

function describe({ frets, scaleLength, rmsCents, nut, saddle }: FretReport): string {
  const decimals = Math.max(0, SCALE_DIGITS - 1 - Math.floor(Math.log10(scaleLength)));
  const rows = frets.map(({ fret, distance, ideal, error, cents }) => [
    String(fret),
    distance.toFixed(decimals),
    ideal.toFixed(decimals),
    formatSigned(error, decimals),
    formatSigned(cents, CENTS_DECIMALS),
  ]);
  const offsetOf = (part: FretReport['nut'], reference: string): string =>
    part ? `${formatSigned(part.offset, decimals)} from the scale's ${reference}` : 'not found';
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
