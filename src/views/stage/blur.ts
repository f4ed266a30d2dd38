import { EVEN_DWELL } from '../../model/picture/frame.ts';

/**
 * Opacity, 0 to 255, of a blurred string where it dwells so long, given its thickness over its sweep's width.
 * The light gathered goes as dwell times thickness; the eye's response goes roughly as the root of that.
 */
export function blurOpacity(dwell: number, thickness: number): number {
  return 255 * Math.min(1, 1.35 * Math.sqrt((thickness * dwell) / EVEN_DWELL));
}
