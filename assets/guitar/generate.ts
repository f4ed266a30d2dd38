// Writes guitar.glb beside this file.
import { fileURLToPath } from 'node:url';
import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { assembleGuitar } from './assemble.ts';
import { createDocument } from './gltf-document.ts';

const path = fileURLToPath(new URL('guitar.glb', import.meta.url));
await new NodeIO()
  .registerExtensions([KHRMeshQuantization])
  .write(path, await createDocument(assembleGuitar()));
