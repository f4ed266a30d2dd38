// Writes the guitars beside this file: those named on the command line, or else all of them.
import { fileURLToPath } from 'node:url';
import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { createDocument } from './gltf-document.ts';
import { GUITARS } from './guitars/index.ts';

const io = new NodeIO().registerExtensions([KHRMeshQuantization]);
const known = Object.keys(GUITARS);
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : known) {
  if (!known.includes(name)) throw new Error(`There is no "${name}". Choose from: ${known.join(', ')}.`);
  const path = fileURLToPath(new URL(`${name}.glb`, import.meta.url));
  await io.write(path, await createDocument(GUITARS[name]()));
}
