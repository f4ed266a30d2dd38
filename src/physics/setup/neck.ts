// One string over its frets, seen from the side. x runs from the scale's zero toward the saddle, and heights are over
// the line through the tops of fret 1 and of the fret at the neck's joint.
import type { Wire } from '../string-kinds.ts';
import { equalTemperedRatio } from '../temperament.ts';
import type { Hertz, Metres } from '../units.ts';

/** All that decides how one string lies and how it is tuned. docs/setup.md says what each figure is. */
export interface StringOnNeck extends Wire {
  /** Partial 1 of the open string. */
  readonly pitch: Hertz;
  readonly scale: Metres;
  readonly action: Metres;
  readonly nutAction: Metres;
  readonly saddleSetback: Metres;
  readonly nutSetback: Metres;
  readonly relief: Metres;
  readonly press: Metres;
  /** The fret at which the neck meets the body. */
  readonly joint: number;
  /** For each fret from 0, its distance from the scale's end as a share of the scale. */
  readonly ratios: readonly number[];
}

export type SidePoint = readonly [x: Metres, height: Metres];

/** The finger lies this share of a space behind its fret. */
const BEHIND_FRET = 1 / 3;

export function fretPlace({ scale, ratios }: StringOnNeck, fret: number): Metres {
  // A short neck ends before its joint.
  return scale * (1 - (ratios[fret] ?? equalTemperedRatio(fret)));
}

/** The line of the frets' tops, which relief bends into a parabola. */
export function topAt(string: StringOnNeck, x: Metres): Metres {
  const [first, joint] = [fretPlace(string, 1), fretPlace(string, string.joint)];
  return (4 * string.relief * (x - first) * (x - joint)) / (joint - first) ** 2;
}

export function fretTop(string: StringOnNeck, fret: number): SidePoint {
  const x = fretPlace(string, fret);
  return [x, topAt(string, x)];
}

/** Where the string leaves the nut and the saddle. */
export function endsOf(string: StringOnNeck): { nut: SidePoint; saddle: SidePoint } {
  const { scale, action, nutAction, nutSetback, saddleSetback } = string;
  const [first, [twelfth, top]] = [fretPlace(string, 1), fretTop(string, 12)];
  const slope = (top + action - nutAction) / (twelfth - first);
  const atNut = nutAction - slope * first;
  return { nut: [-nutSetback, atNut], saddle: [scale + saddleSetback, atNut + slope * scale] };
}

/** Where the part that sounds begins. */
export function stopAt(string: StringOnNeck, fret: number): SidePoint {
  return fret === 0 ? endsOf(string).nut : fretTop(string, fret);
}

/** The gap between the frets' line and the string that is held at `fret`, as a function of x in front of that. */
export function gapUnder(string: StringOnNeck, fret: number): (x: Metres) => Metres {
  const { nut, saddle } = endsOf(string);
  // Action and nut action are defined on the scale, and a setback is not to change them.
  const [from, to] =
    fret === 0
      ? [
          [0, nut[1]],
          [string.scale, saddle[1]],
        ]
      : [fretTop(string, fret), saddle];
  return (x) => from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]) - topAt(string, x);
}

/** The corners of the string from the nut to the saddle. A finger that presses may also bring it down on the fret before. */
export function stringPath(string: StringOnNeck, fret: number): SidePoint[] {
  const { nut, saddle } = endsOf(string);
  if (fret === 0) return [nut, saddle];
  const stop = fretTop(string, fret);
  if (string.press === 0) return [nut, stop, saddle];
  const before = fretTop(string, fret - 1);
  const x = fingerPlace(string, fret);
  const finger: SidePoint = [x, topAt(string, x) - string.press];
  const passes = nut[1] + ((finger[1] - nut[1]) * (before[0] - nut[0])) / (x - nut[0]);
  return [nut, ...(fret > 1 && passes < before[1] ? [before] : []), finger, stop, saddle];
}

export function fingerPlace(string: StringOnNeck, fret: number): Metres {
  return (1 - BEHIND_FRET) * fretPlace(string, fret) + BEHIND_FRET * fretPlace(string, fret - 1);
}
