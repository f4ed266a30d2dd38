import { drive } from './drive.ts';
import { mode } from './mode.ts';
import { pluck } from './pluck.ts';
import { pulse } from './pulse.ts';
import { shake } from './shake.ts';
import { shape } from './shape.ts';
import { strike } from './strike.ts';

/** By the value of `excite`. Another is one file beside these, and its name here. */
export const EXCITERS = { pluck, strike, mode, shape, drive, pulse, shake };
