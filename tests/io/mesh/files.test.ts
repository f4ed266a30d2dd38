import { mkdir, mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { draco } from '@gltf-transform/functions';
import { Command } from 'commander';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { addFretsCommand } from '../../../src/cli/frets.ts';
import { pickModel } from '../../../src/io/mesh/pick-model.ts';
import { readModelFile } from '../../../src/io/mesh/read-model-file.ts';
import { MAX_MODEL_BYTES } from '../../../src/io/mesh/read-model.ts';
import { syntheticNeck } from '../../analysis/mesh/synthetic-neck.ts';
import { documentOf, glbOf, squareGltf } from './documents.ts';

describe('dropped files', () => {
  /** Each holds its own name. */
  const file = (name: string, size = 1) => ({
    name,
    size,
    read: vi.fn(async () => new TextEncoder().encode(name)),
  });
  const pick = (...names: string[]) => pickModel(names.map((name) => file(name)));

  test('side files are matched by path, then by name, in any case or escaping', async () => {
    const source = await pick(
      'g/b/wood.png',
      'g/a/wood.png',
      'g/Scene.GLTF',
      'g/._Scene.gltf',
      'My%20Mesh.BIN',
    );
    const found = async (path: string) => new TextDecoder().decode(await source.resolve?.(path));
    expect(source.name).toBe('g/Scene.GLTF');
    expect(await found('./b/../a/Wood.png')).toBe('g/a/wood.png');
    expect(await found('buffers/my mesh.bin')).toBe('My%20Mesh.BIN');
    expect(await source.resolve?.('lost.png')).toBeUndefined();
  });

  test.each([
    [[], /no .glb or .gltf/],
    [['a.png', 'b.bin'], /no .glb or .gltf/],
    [['a.glb', 'b.gltf'], /one model at a time/],
    [['guitar.zip'], /guitar.zip is a zip archive/],
  ])('%j is refused', (names, message) => expect(pick(...names)).rejects.toThrow(message));

  test('what would pass the size limit is refused unread', async () => {
    const [model, side] = [file('a.glb', MAX_MODEL_BYTES + 1), file('b.bin', MAX_MODEL_BYTES)];
    await expect(pickModel([model])).rejects.toThrow(/too large/);
    await expect((await pickModel([file('b.gltf'), side])).resolve?.('b.bin')).rejects.toThrow(/too large/);
    expect(model.read).not.toHaveBeenCalled();
    expect(side.read).not.toHaveBeenCalled();
  });
});

describe('files on disk', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'monochord-'));
  afterAll(() => rm(folder, { recursive: true }));
  const save = async (name: string, bytes: Uint8Array) => {
    await writeFile(join(folder, name), bytes);
    return join(folder, name);
  };

  test('a .gltf finds its buffer', async () => {
    const { gltf, bin } = await squareGltf((json) => (json.buffers[0].uri = 'data/my%20mesh.bin'));
    await mkdir(join(folder, 'data'));
    await save('data/my mesh.bin', bin);
    expect((await readModelFile(await save('square.gltf', gltf))).meshes).toHaveLength(1);
  });

  test('a missing file, a folder and an oversized file are refused', async () => {
    const large = await save('large.glb', new Uint8Array());
    await truncate(large, MAX_MODEL_BYTES + 1);
    await expect(readModelFile(large)).rejects.toThrow(/too large/);
    await expect(readModelFile(join(folder, 'lost.glb'))).rejects.toThrow(/no file at .*lost.glb/);
    await expect(readModelFile(folder)).rejects.toThrow(/no file at/);
  });

  test('the frets command prints a table or JSON', async () => {
    const neck = await documentOf(syntheticNeck({ saddle: false })).transform(draco());
    const path = await save('neck.glb', await glbOf(neck));
    const run = async (...flags: string[]) => {
      const log = vi.spyOn(console, 'log').mockImplementation(() => {});
      const program = new Command();
      addFretsCommand(program);
      await program.parseAsync(['frets', path, ...flags], { from: 'user' });
      const printed = String(log.mock.calls[0][0]);
      log.mockRestore();
      return printed;
    };
    expect(await run()).toMatch(/12 +324\.00 +324\.00 +0\.00 +0\.0\n[^]*Scale +648\.00[^]*Saddle +not found/);
    const { frets, scaleLength, rmsCents } = JSON.parse(await run('--json'));
    expect(frets[11]).toMatchObject({
      fret: 12,
      distance: expect.closeTo(324, 1),
      cents: expect.closeTo(0, 1),
    });
    expect([scaleLength, rmsCents]).toEqual([expect.closeTo(648, 1), expect.closeTo(0, 1)]);
  });
});
