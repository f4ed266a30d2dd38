import type { Measured } from '../../../model/measure/summary.ts';
import { fittedString } from '../../../model/readings/fitted-string.ts';
import { PRESETS } from '../../../model/settings/presets.ts';
import { resolveSettings, type SettingsInput } from '../../../model/settings/resolve.ts';
import { SETTINGS, type Settings } from '../../../model/settings/table.ts';
import { InputError } from '../../../physics/input-error.ts';
import type { Hertz, Metres, Newtons } from '../../../physics/units.ts';
import { clamp } from '../../../views/scale.ts';

const USUAL = PRESETS['steel-a'].settings;
const USUAL_TENSION: Newtons = 120;
/** Outside these pitches a string is taken to be longer or shorter than a guitar's. */
const GUITAR_PITCHES: readonly [Hertz, Hertz] = [70, 700];

/** What the user knows of the string, which a recording cannot tell. Density is in kg/m. */
export interface Build {
  readonly length?: Metres;
  readonly density?: number;
}

/** The model of the note that has been measured, or why there can be none. */
export function fitModel(
  found: Measured | undefined,
  known: Build,
): { readonly settings?: Settings; readonly refusal?: string } {
  try {
    return { settings: found && fittedSettings(found, known) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: `No model fits this length and density. ${error.message}` };
  }
}

/**
 * A string that sounds as the measured one does. A recording cannot tell length and density, so where they are
 * not known a guitar's are assumed: the sound is the same, but tension and stiffness mean nothing.
 */
function fittedSettings(found: Measured, known: Build): Settings {
  const { inharmonicity, damping, friction } = found;
  // With no B the model has no stiffness to raise its first partial to the one that was heard.
  const first = found.partials.find(({ n, used }) => n === 1 && used);
  const f0 = inharmonicity === null && first ? first.frequency : found.f0;
  const length = known.length ?? (USUAL.length * clamp(f0, ...GUITAR_PITCHES)) / f0;
  const density = known.density ?? USUAL_TENSION / (2 * length * f0) ** 2;
  const { tension, stiffness } = fittedString({ f0, inharmonicity }, { length, density });
  const input: SettingsInput = {
    length,
    density,
    tension,
    stiffness: Math.max(0, stiffness ?? 0),
    damping: clamp(damping ?? USUAL.damping, 0, SETTINGS.damping.max),
    friction: clamp(friction ?? USUAL.friction, 0, SETTINGS.friction.max),
    fret: 0,
    excite: 'pluck',
    position: 0.13,
    softness: 0.005,
    pickup: 'bridge',
  };
  return resolveSettings(input, undefined, (key) => `The fitted ${key}`);
}
