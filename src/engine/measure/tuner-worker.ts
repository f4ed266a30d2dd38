// The worker that runs the tuner.
import { expose } from 'comlink';
import { Tuner, type TunerReading } from '../../analysis/measure/tuner.ts';
import type { Hertz } from '../../physics/units.ts';

export interface Heard {
  readonly reading: TunerReading | undefined;
  readonly taken: Float32Array<ArrayBuffer>[];
}

let tuner: Tuner | undefined;

const api = {
  hear(block: Float32Array, rate: Hertz): Heard | undefined {
    tuner ??= new Tuner(rate);
    return tuner.add(block) ? { reading: tuner.reading, taken: tuner.taken.splice(0) } : undefined;
  },
};

export type TunerApi = typeof api;
expose(api);
