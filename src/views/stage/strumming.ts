// Playing a guitar by mouse or fingers, alike in 3D and 2D.
import type { Fraction, Seconds } from '../../physics/units.ts';
import { clamp } from '../scale.ts';
import type { StringPluck, StrumActions } from './actions.ts';
import { distance } from './geometry.ts';
import { CLICK_SLOP, Gesture } from './gesture.ts';
import { asideOf, fretAlong, fretAt } from './hit-test.ts';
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
  /** Its place among the strings: 0 on the lowest, 1 on the next. */
  lane: number;
  time: Seconds;
  sweeping: boolean;
}

/** One that came down on a string behind a fret. */
interface Fretting {
  readonly start: Point;
  readonly string: number;
  readonly lane: number;
  readonly actions: StrumActions;
  /** Whether that fret was already held, so that a mere click lets it go. */
  readonly wasHeld: boolean;
  /** Its first movement decides which. */
  doing?: 'bend' | 'slide';
}

/** Where a pointer is on the guitar. */
interface Located {
  readonly actions: StrumActions;
  readonly point: Point;
  readonly count: number;
  readonly lane: number;
  /** From one string to the next, in CSS pixels. */
  readonly across: number;
  /** The one that it is over. */
  readonly string: number | undefined;
  readonly position: Fraction;
  /** The one that it is over, and the one that it is level with even beside the board. */
  readonly fret: number | undefined;
  readonly alongFret: number | undefined;
  readonly inReach: boolean;
}

/** A sweep strums and a click plucks. On the board a finger frets, bends across the neck and slides along it. */
export class Strumming extends Gesture {
  private readonly fingers = new Map<number, Finger>();
  private readonly fretting = new Map<number, Fretting>();

  abandon(pointerId?: number): void {
    for (const [id, { doing, actions, string }] of this.fretting) {
      if (pointerId !== undefined && id !== pointerId) continue;
      this.fretting.delete(id);
      if (doing === 'bend') actions.straighten(string);
    }
    if (pointerId === undefined) this.fingers.clear();
    else this.fingers.delete(pointerId);
  }

  protected down(event: PointerEvent): void {
    const at = this.locate(event);
    if (!at?.inReach || event.button !== 0) return;
    this.claim(event);
    at.actions.wake();
    const { string, fret, actions, lane, point } = at;
    if (fret !== undefined && string !== undefined) {
      const wasHeld = actions.holds(string, fret);
      // A second finger on a string is a hammer-on.
      const isSecond = [...this.fretting.values()].some((other) => other.string === string);
      if (!wasHeld) actions.press(string, fret, event.shiftKey || isSecond);
      this.fretting.set(event.pointerId, { start: point, string, lane, actions, wasHeld });
      return;
    }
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
    const fretting = this.fretting.get(event.pointerId);
    if (at && fretting) return this.follow(fretting, at);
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
      at.count,
    );
    if (strokes.length > 0) at.actions.strum(strokes);
    Object.assign(finger, { lane: at.lane, time });
  }

  protected up(event: PointerEvent): void {
    const at = this.locate(event);
    const finger = this.fingers.get(event.pointerId);
    const fretting = this.fretting.get(event.pointerId);
    this.abandon(event.pointerId);
    if (!at || !(finger ?? fretting)) return;
    at.actions.wake();
    if (fretting?.wasHeld && !fretting.doing) at.actions.press(fretting.string, 0, event.shiftKey);
    if (finger?.sweeping === false && at.lane > -1 && at.lane < at.count)
      at.actions.pluck(clamp(Math.round(at.lane), 0, at.count - 1), at.position);
  }

  private follow(finger: Fretting, { point, lane, alongFret, across }: Located): void {
    const { start, string, actions } = finger;
    const moved = distance(point, start);
    if (moved >= CLICK_SLOP)
      finger.doing ??= Math.abs(lane - finger.lane) * across > moved / 2 ? 'bend' : 'slide';
    if (finger.doing === 'bend') actions.push(string, lane - finger.lane);
    else if (finger.doing === 'slide' && alongFret !== undefined) actions.slide(string, alongFret);
  }

  private locate(event: PointerEvent): Located | undefined {
    const drawn = this.drawn();
    const point = this.pointOf(event);
    const place: Place | undefined = drawn?.surface.fromScreen(point);
    if (!drawn || !place || !('strum' in drawn.actions) || drawn.surface.hidden) return undefined;
    const { surface, picture, actions } = drawn;
    const position = place[0] / picture.length;
    const count = surface.otherStrings.length;
    const [low, high] = [surface.otherStrings[0], surface.otherStrings[count - 1]].map((string) =>
      string ? asideOf(string, position) : NaN,
    );
    const lane = ((count - 1) * (place[1] - low)) / (high - low);
    const inReach = position > 0 && position < 1 && lane > -MARGIN && lane < count - 1 + MARGIN;
    return {
      actions,
      point,
      lane,
      position: clamp(position, 0.02, 0.98),
      fret: fretAt(surface, picture, point, place[0]),
      alongFret: fretAlong(picture, place[0]),
      count,
      string: lane > -0.5 && lane < count - 0.5 ? Math.abs(Math.round(lane)) : undefined,
      across: distance(surface.toScreen(place[0], low), surface.toScreen(place[0], high)) / (count - 1),
      inReach,
    };
  }
}

/** The strings that a hand crosses from one lane to another, each at its own moment and as hard as the hand is fast. */
export function strokesBetween(
  from: number,
  to: number,
  took: Seconds,
  position: Fraction,
  count: number = 6,
): StringPluck[] {
  const pace = Math.abs(to - from) / took;
  const strength = clamp(
    SOFTEST + ((1 - SOFTEST) * Math.log(pace / SOFT_PACE)) / Math.log(HARD_PACE / SOFT_PACE),
    SOFTEST,
    1,
  );
  const crossed = Array.from({ length: count }, (_, i) => (to > from ? i : count - 1 - i)).filter(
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
