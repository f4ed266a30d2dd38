// An example's line `expression; // value` is a promise: a number holds to the digits shown, anything else as JSON.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { readModel } from '../../src/io/mesh/read-model.ts';
import * as nodeEntry from '../../src/node.ts';
import * as scoreEntry from '../../src/score.ts';
import { scratchFolder } from '../cli/scratch.ts';

const files = { ...nodeEntry, ...scoreEntry };
const GUITAR = 'assets/guitar/guitar.glb';
/** The files that the examples name, and what stands in for each. */
const INPUTS = { 'guitar.glb': GUITAR, 'take.flac': 'tests/io/measure/fixtures/steel-a.flac' };
const { meshes } = await readModel({ name: GUITAR, bytes: readFileSync(GUITAR) }, {});

const exported = ['src/index.ts', 'src/node.ts', 'src/score.ts'].flatMap((entry) =>
  [...readFileSync(entry, 'utf8').matchAll(/\{([^}]*)\} from '(.*)'/g)].flatMap(([, names, path]) =>
    (names.replaceAll('type ', '').match(/\w+/g) ?? []).map((name) => {
      const declared = new RegExp(
        `(?:/\\*\\*((?:(?!\\*/)[^])*)\\*/\\n)?export (?:async )?(\\w+)\\*? ${name}\\b`,
      );
      const [, comment = '', kind] = declared.exec(readFileSync(join('src', path), 'utf8')) ?? [];
      return { name, kind, comment: comment.replaceAll(/^ \* ?/gm, '') };
    }),
  ),
);

it('all that the library exports has a comment', () => {
  expect(exported.map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.keys({ ...library, ...files })),
  );
  expect(exported.filter(({ comment }) => !/^\s*\S.{9}/.test(comment)).map(({ name }) => name)).toEqual([]);
});

it.each(exported.filter(({ kind }) => kind !== 'interface' && kind !== 'type'))(
  "$name's example gives what it says",
  async ({ comment }) => {
    const folder = scratchFolder();
    let example = /@example\n([^@]*)/.exec(comment)?.[1] ?? '';
    for (const [name, source] of Object.entries(INPUTS)) {
      cpSync(source, join(folder, name));
      example = example.replaceAll(`'${name}'`, JSON.stringify(join(folder, name)));
    }
    const [given, promised]: string[][] = [[], []];
    const promise = (value, text: string) => {
      const digits = /^[-0.]*([\d.]*)/.exec(text)?.[1].replace('.', '').length || 1;
      given.push(JSON.stringify(typeof value === 'number' ? Number(value.toPrecision(digits)) : value));
      promised.push(JSON.stringify(JSON.parse(text.replaceAll("'", '"'))));
    };
    const code = example.replaceAll(
      /^(.+); \/\/ (.+)$/gm,
      (_, value, text) => `promise(${value}, ${JSON.stringify(text)});`,
    );
    const scope = { ...library, ...files, meshes, promise };
    await compileFunction(`return (async () => {${code}})()`, Object.keys(scope))(...Object.values(scope));
    expect(promised).not.toEqual([]);
    expect(given).toEqual(promised);
  },
);
