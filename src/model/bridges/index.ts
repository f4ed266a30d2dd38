import { curved } from './curved.ts';
import { rigid } from './rigid.ts';
import { wrapped } from './wrapped.ts';

/** By the value of `bridge`. Another is one file beside these, and its name here. */
export const BRIDGES = { rigid, wrapped, curved };
