import { evenness } from '../../../physics/bridge/locked-state.ts';
import type { Lab } from '../../state/lab.ts';
import { liveText } from '../../widgets/text.ts';
import { pluckReadouts } from '../pluck/readouts.ts';
import type { Readouts } from '../tab.ts';
import { amongThemselves, sharesNow } from './shares-now.ts';

const MODELS = {
  rigid: 'rigid bridge',
  curved: 'real string on a curved bridge',
  wrapped: 'ideal string wrapping on a parabola',
};

export function sitarReadouts(lab: Lab): Readouts {
  const {
    headline: [note, pitch],
    details: [start, , tension],
    spoken,
  } = pluckReadouts(lab);
  const even = (): string | undefined => {
    const shares = lab.levels.value ? sharesNow(lab.levels.value) : [];
    return shares.some((share) => share > 0)
      ? `evenness of ${shares.length} modes ${evenness(amongThemselves(shares)).toFixed(2)}`
      : undefined;
  };
  return {
    spoken,
    headline: [note, pitch, liveText('share', () => MODELS[lab.settings.value.bridge])],
    details: [start, tension, liveText('', even)],
  };
}
