// The part of the library that reads and writes files. See docs/library.md.
export { measureFretsInFile } from './io/mesh/read-model-file.ts';
export { measureOwnGuitar } from './io/package-files.ts';
export { measureFile, measureNotesInFile, type FailedNote } from './io/measure/measure-file.ts';
export { encodeWav } from './io/wav.ts';
