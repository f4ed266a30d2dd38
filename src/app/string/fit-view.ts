import { exciterOf, reach } from '../../model/exciters/excitation.ts';
import type { Settings } from '../../model/settings/table.ts';
import { swingFrequency } from '../../model/simulation.ts';
import type { Hertz } from '../../physics/units.ts';
import { clamp, niceCeiling, ROUND_STEPS } from '../../views/scale.ts';
import { STRING_OPTIONS } from './options.ts';

/** A swing that is easy to follow by eye. */
const WATCHABLE: Hertz = 0.3;
/** The swing is drawn at about this share of the string's length. */
const DRAWN_SWING = 0.045;

export function watchableSpeed(frequency: Hertz): number {
  return frequency < 1.5
    ? 1
    : Math.max(STRING_OPTIONS.speed.min, 1 / niceCeiling(frequency / WATCHABLE, ROUND_STEPS));
}

/** The speed and the scales at which this string is best watched. */
export function fitView(settings: Settings): Record<'speed' | 'exaggeration' | 'span', number> {
  const { drive } = exciterOf(settings);
  const swing = (drive?.swing(settings, settings) ?? reach(settings, settings)) || 0.002;
  const within = (key: 'exaggeration' | 'span', value: number): number =>
    clamp(value, STRING_OPTIONS[key].min, STRING_OPTIONS[key].max);
  return {
    speed: drive ? 1 : watchableSpeed(swingFrequency({ settings })),
    exaggeration: within('exaggeration', niceCeiling((DRAWN_SWING * settings.length) / swing, ROUND_STEPS)),
    span: within('span', niceCeiling(1.45 * swing, ROUND_STEPS)),
  };
}
