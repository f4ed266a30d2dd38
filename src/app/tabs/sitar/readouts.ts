import { bridgeOf } from '../../../model/settings/table.ts';
import { evenness } from '../../../physics/sitar/locked-state.ts';
import type { Readouts } from '../../stage/readouts.ts';
import type { StringLab } from '../../string/lab.ts';
import { pluckReadouts } from '../../string/readouts.ts';
import { liveText } from '../../widgets/text.ts';
import { amongThemselves, sharesNow } from './plot-parts.ts';

export function sitarReadouts(lab: StringLab): Readouts {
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
    headline: [note, pitch, liveText('share', () => bridgeOf(lab.settings.value).words.model)],
    details: [start, tension, liveText('', even)],
  };
}
