// From a description to what physics needs. docs/guitar-physics.md says which figures are measured and which are fitted.
import type { GuitarBuild, Planes } from '../../physics/guitar/design.ts';
import type { GuitarWire } from '../../physics/guitar/fretted-string.ts';
import type { Electrics } from '../../physics/guitar/pickups.ts';
import type { StringKind } from '../../physics/string-kinds.ts';
import type { Metres } from '../../physics/units.ts';
import { checkFretRatios, type FretRatios } from '../sounding-string.ts';
import { ACOUSTIC, feltModes, heardModes } from './bodies.ts';
import { stringsOnNeck, type GuitarDescription } from './description.ts';
import type { GuitarSettings } from './settings.ts';

/** Of a new string of this gauge. Friction grows with the gauge: a thick string bends more tightly at one frequency, and has more winding to rub. */
const LOSSES: Readonly<Record<StringKind, Pick<GuitarWire, 'damping' | 'friction'> & { gauge: Metres }>> = {
  'plain-steel': { damping: 0.4, friction: 5.5e-9, gauge: 0.3e-3 },
  'nickel-wound': { damping: 0.5, friction: 1.5e-8, gauge: 0.9e-3 },
  'bronze-wound': { damping: 0.3, friction: 7e-9, gauge: 0.9e-3 },
  'bass-wound': { damping: 0.2, friction: 1.5e-8, gauge: 1.9e-3 },
  nylon: { damping: 0.7, friction: 6.5e-9, gauge: 0.71e-3 },
  'nylon-wound': { damping: 0.5, friction: 1e-8, gauge: 0.89e-3 },
};
const FRICTION_GROWTH = 1.5;
/** The factors on an old one's. */
const AGEING = { damping: 1.3, friction: 5 };

const PLANES: Planes = { acrossDamping: 0.4, singleDamping: 0.25, alongCoupling: 0.12, detuning: 3.5e-4 };

const GUITAR_ELECTRICS: Electrics = {
  places: { neck: 0.162, middle: 0.098, bridge: 0.041 },
  resonance: 4500,
  output: 0.15,
  cabinet: [75, 5000],
};
const BASS_ELECTRICS: Electrics = {
  places: { neck: 0.16, middle: 0.125, bridge: 0.065 },
  resonance: 3500,
  output: 0.3,
  cabinet: [35, 4000],
};

/** Over which each rounds the string's corner. */
const WIDTHS = { pick: 0.0012, nail: 0.002, fingertip: 0.007 };

function isBass({ strings }: GuitarDescription): boolean {
  return strings.every(({ kind }) => kind === 'bass-wound');
}

export function pickWidth({ guitar, pluckWith }: Pick<GuitarSettings, 'guitar' | 'pluckWith'>): Metres {
  if (pluckWith !== 'usual') return WIDTHS[pluckWith];
  if (isBass(guitar)) return WIDTHS.fingertip;
  return guitar.strings.some(({ kind }) => kind === 'nylon') ? WIDTHS.nail : WIDTHS.pick;
}

export function guitarBuild(
  { guitar, capo, stringAge }: Pick<GuitarSettings, 'guitar' | 'capo' | 'stringAge'>,
  frets?: FretRatios,
): GuitarBuild {
  checkFretRatios(frets);
  const { body } = guitar;
  const ageing = stringAge === 'old' ? AGEING : { damping: 1, friction: 1 };
  const wires = stringsOnNeck(guitar, frets).map((string, i) => {
    const { kind, gauge } = guitar.strings[i];
    const { damping, ...usual } = LOSSES[kind];
    const friction = usual.friction * (gauge / usual.gauge) ** FRICTION_GROWTH;
    return { ...string, damping: ageing.damping * damping, friction: ageing.friction * friction };
  });
  const common = { wires, capo, planes: PLANES, bodyModes: feltModes(body) };
  return body === 'electric'
    ? { ...common, heardModes: [], electrics: isBass(guitar) ? BASS_ELECTRICS : GUITAR_ELECTRICS }
    : { ...common, heardModes: heardModes(ACOUSTIC[body]) };
}
