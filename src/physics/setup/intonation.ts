// Why a fretted note is out of tune, after Anderson and Beausoleil, JASA 156, 683 (2024).
import type { StiffString } from '../string.ts';
import { centsBetween, type Cents, type Hertz, type Metres, type Newtons } from '../units.ts';
import { stringPath, type SidePoint, type StringOnNeck } from './neck.ts';

/** What a clamped end adds in the second order of β. */
const SECOND_ORDER = 1 + Math.PI ** 2 / 2;

/** How far a note lies from equal temperament, by cause. */
export interface Causes {
  /** Of the part that sounds, which the setbacks and the fret's place decide. */
  readonly length: Cents;
  /** Pressing the string down tightens it. */
  readonly stretch: Cents;
  /** A shorter string is stiffer. */
  readonly stiffness: Cents;
}

interface Stopped {
  /** Of the part that sounds. */
  readonly length: Metres;
  readonly tension: Newtons;
  readonly density: number;
}

function span([x1, y1]: SidePoint, [x2, y2]: SidePoint): Metres {
  return Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
}

/** The tension that puts the open string's first partial on its pitch; NaN if it is too stiff to sound so low. */
export function openTension(string: StringOnNeck): Newtons {
  const [nut, saddle] = stringPath(string, 0);
  const length = span(nut, saddle);
  const bending = Math.sqrt(string.stiffness) / length;
  const rest = 2 * length * string.pitch * Math.sqrt(string.density) - bending;
  return rest > 0 ? (rest + Math.sqrt(rest ** 2 - 4 * SECOND_ORDER * bending ** 2)) ** 2 / 4 : NaN;
}

function stopped(string: StringOnNeck, fret: number): Stopped {
  const path = stringPath(string, fret);
  const saddle = path[path.length - 1];
  let whole = 0;
  for (let i = 1; i < path.length; i++) whole += span(path[i - 1], path[i]);
  const strain = whole / span(path[0], saddle) - 1;
  return {
    length: span(path[path.length - 2], saddle),
    tension: openTension(string) + string.axialStiffness * strain,
    density: string.density / (1 + strain),
  };
}

/** The factor by which stiffness raises partial 1 of a string that is clamped at the fret. */
function stiffening({ stiffness }: StringOnNeck, { length, tension }: Stopped): number {
  const beta = Math.sqrt(stiffness / tension) / length;
  return 1 + beta + SECOND_ORDER * beta ** 2;
}

export function causesAt(string: StringOnNeck, fret: number): Causes {
  const [open, held] = [stopped(string, 0), stopped(string, fret)];
  return {
    length: centsBetween(open.length, held.length) - 100 * fret,
    stretch: centsBetween(held.tension / held.density, open.tension / open.density) / 2,
    stiffness: centsBetween(stiffening(string, held), stiffening(string, open)),
  };
}

/** How sharp the note at this fret is. */
export function centsAt(string: StringOnNeck, fret: number): Cents {
  const { length, stretch, stiffness } = causesAt(string, fret);
  return length + stretch + stiffness;
}

export function pitchAt(string: StringOnNeck, fret: number): Hertz {
  return string.pitch * 2 ** ((100 * fret + centsAt(string, fret)) / 1200);
}

/** The string that the solver is given. Its ends are pinned, so to have the same pitch it is shorter, by about √(EI/T). */
export function pinnedString(string: StringOnNeck, fret: number): Omit<StiffString, 'damping' | 'friction'> {
  const { tension, density } = stopped(string, fret);
  const { stiffness } = string;
  // μω² = Tk² + EI k⁴.
  const inertia = density * (2 * Math.PI * pitchAt(string, fret)) ** 2;
  const waveNumber = Math.sqrt((2 * inertia) / (tension + Math.sqrt(tension ** 2 + 4 * stiffness * inertia)));
  return { length: Math.PI / waveNumber, tension, density, stiffness };
}
