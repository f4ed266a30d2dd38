// The part of the library that plays through Web Audio. See docs/web-audio.md.
export { createGuitarNode, type GuitarNode } from './engine/guitar/guitar-node.ts';
export type { NoteBend, NoteName, NoteStart, NoteStop } from './model/score/live-notes.ts';
export { InputError } from './physics/input-error.ts';
