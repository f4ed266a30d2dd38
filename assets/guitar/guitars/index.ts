import type { Part } from '../part.ts';
import { assembleClassical } from './classical.ts';
import { assembleElectric } from './electric.ts';
import { assembleSteelString } from './steel-string.ts';

/** By the name of the file, less its `.glb`. */
export const GUITARS: Record<string, () => Part[]> = {
  guitar: assembleSteelString,
  classical: assembleClassical,
  electric: assembleElectric,
};
