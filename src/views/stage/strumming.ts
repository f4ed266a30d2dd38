// Playing six strings by mouse or fingers, alike in 3D and 2D.
import type { Fraction, Seconds } from '../../physics/units.ts';
import { clamp } from '../scale.ts';
import type { StringPluck, StrumActions } from './actions.ts';
import { distance } from './geometry.ts';
import { CLICK_SLOP, Gesture } from './gesture.ts';
import { asideOf, fretAt } from './hit-test.ts';
import type { Place, Point } from './picture.ts';

/** A sweep may start this many string spacings outside the outer strings. */
const MARGIN = 3;
/** Strings crossed a second in the softest strum and in the hardest. */
const SOFT_PACE = 4;
const HARD_PACE = 250;
const SOFTEST = 0.15;
/** A hand that rested before it moved was not slow all that time. */
const LONGEST_MOVE: Seconds = 0.1;

interface Finger {
  readonly start: Point;
  /** Its place among the strings: 0 on the lowest, 5 on the highest. */
  lane: number;
  time: Seconds;
  sweeping: boolean;
}

/** A sweep strums, and a click plucks or frets. */
export class Strumming extends Gesture {
  private readonly fingers = new Map<number, Finger>();

  abandon(pointerId?: number): void {
    if (pointerId === undefined) this.fingers.clear();
    else this.fingers.delete(pointerId);
  }

  protected down(event: PointerEvent): void {
    const at = this.locate(event);
    if (!at?.inReach || event.button !== 0) return;
    this.claim(event);
    at.actions.wake();
    this.fingers.set(event.pointerId, {
      start: at.point,
      lane: at.lane,
      time: event.timeStamp / 1000,
      sweeping: false,
    });
  }

  protected move(event: PointerEvent): void {
    const at = this.locate(event);
    const finger = this.fingers.get(event.pointerId);
    if (at && !finger) this.stage.style.cursor = at.inReach ? 'pointer' : '';
    if (!at || !finger) return;
    finger.sweeping ||= distance(at.point, finger.start) >= CLICK_SLOP;
    if (!finger.sweeping) return;
    const time = event.timeStamp / 1000;
    const strokes = strokesBetween(
      finger.lane,
      at.lane,
      clamp(time - finger.time, 0.001, LONGEST_MOVE),
      at.position,
    );
    if (strokes.length > 0) at.actions.strum(strokes);
    Object.assign(finger, { lane: at.lane, time });
  }

  protected up(event: PointerEvent): void {
    const at = this.locate(event);
    const finger = this.fingers.get(event.pointerId);
    this.fingers.delete(event.pointerId);
    if (!at || !finger) return;
    at.actions.wake();
    if (!finger.sweeping && at.lane > -1 && at.lane < 6)
      at.actions.tap(clamp(Math.round(at.lane), 0, 5), at.position, at.fret);
  }

  private locate(event: PointerEvent):
    | {
        actions: StrumActions;
        point: Point;
        lane: number;
        position: Fraction;
        fret: number | undefined;
        inReach: boolean;
      }
    | undefined {
    const drawn = this.drawn();
    const point = this.pointOf(event);
    const place: Place | undefined = drawn?.surface.fromScreen(point);
    if (!drawn || !place || !('strum' in drawn.actions) || drawn.surface.hidden) return undefined;
    const { surface, picture, actions } = drawn;
    const position = place[0] / picture.length;
    const [low, high] = [surface.otherStrings[0], surface.otherStrings[5]].map((string) =>
      string ? asideOf(string, position) : NaN,
    );
    const lane = (5 * (place[1] - low)) / (high - low);
    const inReach = position > 0 && position < 1 && lane > -MARGIN && lane < 5 + MARGIN;
    return {
      actions,
      point,
      lane,
      position: clamp(position, 0.02, 0.98),
      fret: fretAt(surface, picture, point, place[0]),
      inReach,
    };
  }
}

/** The strings that a hand crosses from one lane to another, each at its own moment and as hard as the hand is fast. */
export function strokesBetween(from: number, to: number, took: Seconds, position: Fraction): StringPluck[] {
  const pace = Math.abs(to - from) / took;
  const strength = clamp(
    SOFTEST + ((1 - SOFTEST) * Math.log(pace / SOFT_PACE)) / Math.log(HARD_PACE / SOFT_PACE),
    SOFTEST,
    1,
  );
  const crossed = (to > from ? [0, 1, 2, 3, 4, 5] : [5, 4, 3, 2, 1, 0]).filter(
    (string) => from < string !== to < string,
  );
  return crossed.map((string) => ({
    string,
    position,
    strength,
    direction: to > from ? -1 : 1,
    delay: Math.abs(string - crossed[0]) / pace,
  }));
}
