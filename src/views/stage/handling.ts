// Mouse, pen and touch on the stage, alike in 3D and 2D.
import type { GuitarString } from '../../model/settings/presets.ts';
import type { Fraction, Metres } from '../../physics/units.ts';
import { clamp } from '../dom.ts';
import { distance } from './geometry.ts';
import { hitTest, type Hit } from './hit-test.ts';
import type { Point, StagePicture, Surface } from './picture.ts';

/** A press that moves less than this, in CSS pixels, is a click. */
const CLICK_SLOP = 4;

export interface StageActions {
  /** The string is held aside, here or else as it was last plucked, until `letGo` or `cancel`. */
  hold(at?: { position: Fraction; height: Metres }): void;
  letGo(): void;
  cancel(): void;
  movePluck(position: Fraction): void;
  /** As a fraction of the open string. */
  movePickup(position: Fraction): void;
  chooseString(string: GuitarString): void;
  chooseFret(fret: number): void;
}

/** What is on the screen, and what handling it does. */
export interface Drawn {
  readonly actions: StageActions;
  readonly surface: Surface;
  readonly picture: StagePicture;
}

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly hit: Hit;
  readonly actions: StageActions;
  dragging: boolean;
}

/** Listens ahead of the camera's controls, which never hear of a press on the string or a handle. */
export class Handling {
  private readonly stage: HTMLElement;
  private readonly drawn: () => Drawn | undefined;
  private press: Press | undefined;

  constructor(stage: HTMLElement, drawn: () => Drawn | undefined) {
    this.stage = stage;
    this.drawn = drawn;
    stage.addEventListener('pointerdown', (event) => this.down(event), true);
    stage.addEventListener('pointermove', (event) => this.move(event), true);
    stage.addEventListener('pointerup', (event) => this.up(event), true);
    stage.addEventListener('pointercancel', () => this.abandon(), true);
    addEventListener('blur', () => this.abandon());
  }

  /** Ends any drag as if it had not begun. */
  abandon(): void {
    const { press } = this;
    this.press = undefined;
    if (press?.dragging && press.hit.grip === 'string') press.actions.cancel();
  }

  private down(event: PointerEvent): void {
    if (this.press?.hit.grip) return event.stopPropagation();
    // A second finger makes it a pinch, not a click.
    this.press = undefined;
    const actions = this.drawn()?.actions;
    if (event.button !== 0 || !event.isPrimary || !actions) return;
    const hit = this.hitOf(event);
    this.press = { pointerId: event.pointerId, start: this.pointOf(event), hit, actions, dragging: false };
    if (!hit.grip) return;
    event.stopPropagation();
    this.stage.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press } = this;
    if (!press) return this.showCursor(this.hitOf(event));
    const point = this.pointOf(event);
    if (event.pointerId !== press.pointerId) return;
    if (!press.dragging) {
      if (distance(point, press.start) < CLICK_SLOP) return;
      press.dragging = true;
      if (press.hit.pulls) press.actions.chooseString(press.hit.pulls);
    }
    this.drag(press, point);
  }

  private drag({ hit: { grip }, actions }: Press, point: Point): void {
    const drawn = this.drawn();
    const place = drawn?.surface.fromScreen(point);
    if (!drawn || !place) return;
    const { surface, picture } = drawn;
    const [along, aside] = place;
    if (grip === 'pickup') actions.movePickup(along / picture.length);
    if (grip === 'pluck') actions.movePluck(along / picture.soundingLength);
    if (grip === 'string') {
      const height = clamp(aside, -surface.maxAside, surface.maxAside) / surface.gain;
      actions.hold({ position: along / picture.soundingLength, height });
    }
  }

  private up(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    this.press = undefined;
    const { grip, fret, chooses } = press.hit;
    if (press.dragging) {
      if (grip === 'string') press.actions.letGo();
    } else if (fret !== undefined) press.actions.chooseFret(fret);
    else if (chooses) press.actions.chooseString(chooses);
  }

  private showCursor({ grip, fret }: Hit): void {
    this.stage.style.cursor = fret ? 'pointer' : grip === 'string' ? 'grab' : grip ? 'ew-resize' : '';
  }

  private hitOf(event: PointerEvent): Hit {
    const drawn = this.drawn();
    return drawn
      ? hitTest(drawn.surface, drawn.picture, this.pointOf(event), event.pointerType === 'touch')
      : {};
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
