import type { FretReport } from '../../analysis/frets/types.ts';

/** The report as if nut and saddle stood on the ends of the best-fitting scale, for a model that may lack them. */
export function onFittedScale(report: FretReport): FretReport {
  return { ...report, nut: { offset: 0 }, saddle: { offset: 0 } };
}
