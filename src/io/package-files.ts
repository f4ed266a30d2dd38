// Files that ship with the package. Node only.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { FretReport } from '../analysis/mesh/types.ts';

/** The package finds itself by name, which works alike from the source, the build and an install. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('monochord/package.json')), ...parts);
}

/**
 * Measures the frets of Monochord's own guitar.
 * @example
 * (await measureOwnGuitar()).frets.length; // 20
 */
export async function measureOwnGuitar(): Promise<FretReport> {
  const { measureFretsInFile } = await import('./mesh/read-model-file.ts');
  return measureFretsInFile(packagePath('assets', 'guitar', 'guitar.glb'));
}
