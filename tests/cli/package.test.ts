import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { pack, run } from '../support/packed.ts';
import { guitarProFile } from '../support/scores.ts';
import { scratchFolder, startServer } from './scratch.ts';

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
  expect(packagesImportedBy('dist/cli')).toEqual(new Set(Object.keys(manifest.dependencies)));
});

it('the built library imports nothing, so that a worklet can load it', () => {
  expect(packagesImportedBy('dist/lib')).toEqual(new Set());
});

it('the main entry and the audio one hold no score reader, decoder or glTF code', () => {
  const audio = readFileSync('dist/audio/index.js', 'utf8');
  const inlined = [...audio.matchAll(/base64,([\w+/=]+)/g)].map(([, code]) => atob(code));
  expect(inlined).toHaveLength(2);
  expect(packagesImportedBy('dist/audio')).toEqual(new Set());
  for (const code of [readFileSync('dist/lib/index.js', 'utf8'), audio, ...inlined])
    expect(code).not.toMatch(/MThd|alphaTab|FICHIER|bufferViews|OggS|fLaC/);
});

const CONSUMER = `
import type { createGuitarNode } from 'monochord/audio';
import { readScore } from 'monochord/score';
import { createString, rawNote, type LiveString } from 'monochord';
import { encodeWav, measureOwnGuitar } from 'monochord/node';

const string: LiveString = createString({ preset: 'piano' });
const wav: Uint8Array = await encodeWav(rawNote(string, 1), 48000, 16);
const guitar = await measureOwnGuitar();
console.log(wav.length, guitar.frets.length);

export const play = async (create: typeof createGuitarNode) => (await create(new AudioContext())).start({ note: 'E3' });
export const title = async () => (await readScore('')).title.length;
// @ts-expect-error
export const wrongBlock = () => string.render('block');
// @ts-expect-error
export const wrongReport: string = guitar.scaleLength;
`;

/** A project with the packed package installed. It needs no network: the dependencies are copied from the clone's. */
function installPacked(): string {
  const [tarball, project] = [pack(scratchFolder()), scratchFolder()];
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  for (const [path, { dev }] of Object.entries<{ dev?: true }>(packages))
    if (!dev && existsSync(path)) cpSync(path, join(project, path), { recursive: true });
  run(`npm install --offline --no-audit "${tarball}"`, project);
  return project;
}

it('the packed package installs, runs every command, and gives the library with its types', async () => {
  const project = installPacked();
  const monochord = (args: string) => run(`npx --no -- monochord ${args}`, project);
  monochord('render -o note.wav --seconds 1');
  monochord('strum 022100 -o chord.wav --seconds 0.1');
  expect(readFileSync(join(project, 'chord.wav'))).toHaveLength(44 + 4 * 4800);
  writeFileSync(join(project, 'two.gp'), guitarProFile('2.3.2 5.1.2'));
  expect(JSON.parse(monochord('play two.gp --json')).notes).toMatchObject([{ pitch: 57 }, { pitch: 69 }]);
  expect(monochord('modes')).toContain('tuned scheme');
  expect(monochord('check')).toMatch(/^ok +Frets on the mesh/m);
  expect(monochord('frets node_modules/monochord/assets/guitar/guitar.glb')).toContain('fit to 20 frets');
  const takes = ['flac', 'mp3', 'ogg'].map(
    (type) => `"${resolve(`tests/io/measure/fixtures/steel-a.${type}`)}"`,
  );
  expect(JSON.parse(monochord(`measure --json note.wav ${takes.join(' ')}`))).toMatchObject(
    Array.from({ length: 4 }, () => ({ f0: expect.closeTo(110, 1) })),
  );

  const address = await startServer(join(project, 'node_modules/monochord', manifest.bin.monochord));
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text())?.[1];
  expect((await fetch(`${address}${script}`)).headers.get('content-type')).toContain('javascript');

  writeFileSync(join(project, 'use.ts'), CONSUMER);
  const tsc = `node "${resolve('node_modules/typescript/bin/tsc')}" use.ts --strict --target es2022`;
  run(`${tsc} --module esnext --moduleResolution bundler --noEmit`, project);
  run(`${tsc} --module nodenext`, project);
  expect(run('node use.js', project)).toMatch(/96044.* .*20/);
});
