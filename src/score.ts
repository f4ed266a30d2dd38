// The part of the library that reads scores, in Node or a browser. See docs/library.md.
export { readScore } from './io/score/read-score.ts';
