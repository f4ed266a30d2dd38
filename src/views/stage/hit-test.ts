// What lies under a pointer.
import type { GuitarString } from '../../model/settings/presets.ts';
import { distance, handlePoint } from './geometry.ts';
import type { Marker, Point, StagePicture, Surface } from './picture.ts';

/** In CSS pixels. */
const MOUSE_REACH = 9;
const FINGER_REACH = 22;
const HANDLE_HALF_WIDTH = 42;

export interface Hit {
  /** What a drag from here takes hold of. */
  readonly target?: 'string' | 'pluck' | 'pickup';
  /** The string that the drag pulls, if it is not the sounding one. */
  readonly pulls?: GuitarString;
  /** What a click here does: stops the string at a fret, or else chooses a string. */
  readonly fret?: number;
  readonly chooses?: GuitarString;
}

export function hitTest(surface: Surface, picture: StagePicture, point: Point, byTouch: boolean): Hit {
  if (surface.hidden) return {};
  const reach = (byTouch ? FINGER_REACH : MOUSE_REACH) * picture.look.scale;
  const isOnHandle = (marker: Marker | undefined, side: 1 | -1): boolean => {
    if (!marker) return false;
    const [x, y] = handlePoint(surface, marker.along, side);
    return (
      Math.abs(point[0] - x) < HANDLE_HALF_WIDTH * picture.look.scale &&
      Math.abs(point[1] - y) < Math.max(reach, 12 * picture.look.scale)
    );
  };
  if (isOnHandle(picture.pickup, -1)) return { target: 'pickup' };
  if (isOnHandle(picture.pluck, 1)) return { target: 'pluck' };

  const [along, aside] = surface.fromScreen(point) ?? [NaN, NaN];
  // A stroke may start a little outside the string's ends.
  if (
    picture.drawable &&
    Math.abs(aside) < surface.maxAside &&
    Math.abs(along / picture.soundingLength - 0.5) < 0.55
  )
    return { target: 'string' };
  if (!(along > 0 && along < picture.length)) return {};
  const gapTo = (other: number): number => distance(point, surface.toScreen(along, other));
  const share = along / picture.length;
  const [nearest] = surface.otherStrings
    .map((string) => ({ name: string.name, gap: gapTo(asideOf(string, share)) }))
    .filter(({ gap }) => gap < reach && gap < gapTo(0))
    .sort((a, b) => a.gap - b.gap);
  const click = { fret: fretAt(surface, picture, point, along), chooses: nearest?.name };

  if (picture.sustained) return click;

  const swing = picture.shape[Math.round((along / picture.soundingLength) * (picture.shape.length - 1))] ?? 0;
  const ownGap = Math.min(gapTo(0), gapTo(swing * surface.gain));
  // The sounding string wins a close call, and under a finger, which covers several strings, every call.
  const isOwn = ownGap < reach && (!nearest || byTouch || ownGap < nearest.gap + 2);
  if (isOwn) return { ...click, target: 'string' };
  return nearest ? { ...click, target: 'string', pulls: nearest.name } : click;
}

/** Where another string lies aside, at this share of its length. */
export function asideOf({ atSaddle, atNut }: Surface['otherStrings'][number], share: number): number {
  return atSaddle + share * (atNut - atSaddle);
}

/** The fret on whose wire, or in the space behind which, the point lies. */
export function fretAt(
  surface: Surface,
  picture: StagePicture,
  point: Point,
  along: number,
): number | undefined {
  const [bass, treble] = surface.boardEdges(along);
  // A board that is not drawn has NaN for its edges.
  const isOnBoard = distance(point, bass) + distance(point, treble) <= distance(bass, treble) + 6;
  return isOnBoard ? fretAlong(picture, along) : undefined;
}

export function fretAlong({ frets, length }: StagePicture, along: number): number | undefined {
  const wire = 0.005 * length;
  return frets.find((fret) => along > fret.along - wire)?.fret;
}
