import type { FretReport } from '../analysis/frets/types.ts';

/** From the measured nut to the measured saddle, in the model's units; NaN if either was not found. */
export function nutToSaddle({ scaleLength, nut, saddle }: FretReport): number {
  return nut && saddle ? scaleLength + saddle.offset - nut.offset : NaN;
}

/** The report as if nut and saddle stood on the ends of the best-fitting scale, for a model that may lack them. */
export function onFittedScale(report: FretReport): FretReport {
  return { ...report, nut: { offset: 0 }, saddle: { offset: 0 } };
}
