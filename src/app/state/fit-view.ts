import type { Settings } from '../../model/settings/table.ts';
import { swingFrequency } from '../../model/simulation.ts';
import { resonantAmplitude } from '../../physics/drive.ts';
import { reach } from '../../physics/excitation.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { clamp, niceCeiling, ROUND_STEPS } from '../../views/scale.ts';
import { TAB_OPTIONS, type TabValues } from './options.ts';

/** A swing that is easy to follow by eye. */
const WATCHABLE: Hertz = 0.3;
/** The swing is drawn at about this share of the string's length. */
const DRAWN_SWING = 0.045;
/** A driven string is scaled for the swing that mode 1 has after this long. */
const DRIVEN_FOR: Seconds = 5;

export function watchableSpeed(frequency: Hertz): number {
  return frequency < 1.5
    ? 1
    : Math.max(TAB_OPTIONS.speed.min, 1 / niceCeiling(frequency / WATCHABLE, ROUND_STEPS));
}

/** The speed and the scales at which this string is best watched. */
export function fitView(settings: Settings): Pick<TabValues, 'speed' | 'exaggeration' | 'span'> {
  const driven = settings.excite === 'drive';
  const swing =
    (driven ? resonantAmplitude(settings, settings, 1, DRIVEN_FOR) : reach(settings, settings)) || 0.002;
  const within = (key: 'exaggeration' | 'span', value: number): number =>
    clamp(value, TAB_OPTIONS[key].min, TAB_OPTIONS[key].max);
  return {
    speed: driven ? 1 : watchableSpeed(swingFrequency({ settings })),
    exaggeration: within('exaggeration', niceCeiling((DRAWN_SWING * settings.length) / swing, ROUND_STEPS)),
    span: within('span', niceCeiling(1.45 * swing, ROUND_STEPS)),
  };
}
