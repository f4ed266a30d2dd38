import type { CloseUp } from '../../model/picture/frame.ts';
import type { Metres } from '../../physics/units.ts';
import { nearestIndex } from '../plots/figure.ts';
import type { Place } from './picture.ts';

/** The bridge's cross-section as it is drawn: its surface, `gain` times as high, standing on `floor`. */
export function bridgeOutline({ x, surface }: CloseUp, gain: number, floor: Metres): Place[] {
  const top = Array.from(x, (along, i): Place => [along, gain * surface[i]]).filter(
    ([, height]) => height > floor,
  );
  return top.length > 0 ? [[top[0][0], floor], ...top, [top[top.length - 1][0], floor]] : [];
}

/** The height of the resting string at this distance from its end; 0 beyond the close-up. */
export function restHeight({ x, rest }: CloseUp, along: Metres): Metres {
  return along > x[x.length - 1] ? 0 : rest[nearestIndex(x, along)];
}
