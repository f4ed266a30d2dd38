// Mouse, pen and touch on the stage, alike in 3D and 2D.
import { clamp } from '../scale.ts';
import type { StageActions } from './actions.ts';
import { distance } from './geometry.ts';
import { CLICK_SLOP, Gesture } from './gesture.ts';
import { hitTest, type Hit } from './hit-test.ts';
import type { Point } from './picture.ts';

/** A drawn corner overshoots. Past this share of the reach that would rescale the picture under the pen, again and again. */
const DRAWING_REACH = 0.8;

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly hit: Hit;
  readonly actions: StageActions;
  dragging: boolean;
}

/** Pulls one string, and drags its handles. */
export class Handling extends Gesture {
  private press: Press | undefined;

  abandon(pointerId?: number): void {
    const { press } = this;
    if (pointerId !== undefined && pointerId !== press?.pointerId) return;
    this.press = undefined;
    if (press?.dragging && press.hit.target === 'string') press.actions.cancel();
  }

  protected down(event: PointerEvent): void {
    if (this.press?.hit.target) return event.stopPropagation();
    // A second finger makes it a pinch, not a click.
    this.press = undefined;
    const actions = this.drawn()?.actions;
    if (event.button !== 0 || !event.isPrimary || !actions || 'strum' in actions) return;
    const hit = this.hitOf(event);
    this.press = {
      pointerId: event.pointerId,
      start: this.pointOf(event),
      hit,
      actions,
      dragging: false,
    };
    if (hit.target) this.claim(event);
  }

  protected move(event: PointerEvent): void {
    const { press } = this;
    if (this.drawn()?.picture.played) return;
    if (!press) return this.showCursor(this.hitOf(event));
    const point = this.pointOf(event);
    if (event.pointerId !== press.pointerId) return;
    if (!press.dragging) {
      if (distance(point, press.start) < CLICK_SLOP) return;
      press.dragging = true;
      if (this.drawn()?.picture.drawable) this.drag(press, press.start);
      if (press.hit.pulls) press.actions.chooseString(press.hit.pulls);
    }
    this.drag(press, point);
  }

  private drag({ hit: { target }, actions }: Press, point: Point): void {
    const drawn = this.drawn();
    const place = drawn?.surface.fromScreen(point);
    if (!drawn || !place) return;
    const { surface, picture } = drawn;
    const [along, aside] = place;
    if (target === 'pickup') actions.movePickup(along / picture.length);
    if (target === 'pluck') actions.movePluck(along / picture.soundingLength);
    if (target === 'string') {
      const reach = surface.maxAside * (picture.drawable ? DRAWING_REACH : 1);
      const height = clamp(aside, -reach, reach) / surface.gain;
      actions.hold({ position: along / picture.soundingLength, height });
    }
  }

  protected up(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    this.press = undefined;
    const { target, fret, chooses } = press.hit;
    if (press.dragging) {
      if (target === 'string') press.actions.letGo();
    } else if (fret !== undefined) press.actions.chooseFret(fret);
    else if (chooses) press.actions.chooseString(chooses);
  }

  private showCursor({ target, fret }: Hit): void {
    const onString = this.drawn()?.picture.drawable ? 'crosshair' : 'grab';
    this.stage.style.cursor = fret ? 'pointer' : target === 'string' ? onString : target ? 'ew-resize' : '';
  }

  private hitOf(event: PointerEvent): Hit {
    const drawn = this.drawn();
    return drawn
      ? hitTest(drawn.surface, drawn.picture, this.pointOf(event), event.pointerType === 'touch')
      : {};
  }
}
