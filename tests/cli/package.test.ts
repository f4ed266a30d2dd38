import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect, it } from 'vitest';
import { dependencies } from '../../package.json';

/** The packages that the scripts in a built folder import. */
function packagesImportedBy(folder: string) {
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  );
  const text = scripts.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join('\n');
  const names = [...text.matchAll(/(?:^import .*?from |\bimport\()"((?:@[^/"]+\/)?[^./"][^/"]*)/gm)].map(
    ([, name]) => name,
  );
  return new Set(names.filter((name) => !isBuiltin(name)));
}

// In a clone the development dependencies are there too, and would hide one that is missing.
it('the built command line imports exactly the packages that are installed with it', () => {
  expect(packagesImportedBy('dist/cli')).toEqual(new Set(Object.keys(dependencies)));
});

it('the built library imports nothing, so that a worklet can load it', () => {
  expect(packagesImportedBy('dist/lib')).toEqual(new Set());
});
