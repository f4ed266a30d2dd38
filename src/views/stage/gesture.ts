import type { Drawn } from './actions.ts';
import type { Point } from './picture.ts';

/** A press that moves less than this, in CSS pixels, is a click. */
export const CLICK_SLOP = 4;

/** Hears the stage's pointers ahead of the camera's controls, so that it can keep a press from them. */
export abstract class Gesture<Shown = Drawn> {
  protected readonly stage: HTMLElement;
  protected readonly drawn: () => Shown | undefined;
  private readonly claimed = new Set<number>();

  constructor(stage: HTMLElement, drawn: () => Shown | undefined) {
    this.stage = stage;
    this.drawn = drawn;
    stage.addEventListener('pointerdown', (event) => this.down(event), true);
    stage.addEventListener('pointermove', (event) => this.move(event), true);
    stage.addEventListener('pointerup', (event) => this.up(event), true);
    stage.addEventListener('pointercancel', (event) => this.abandon(event.pointerId), true);
    stage.addEventListener('lostpointercapture', (event) => {
      if (event.target !== stage) return;
      this.claimed.delete(event.pointerId);
      this.abandon(event.pointerId);
    });
    // Where the stage lets a swipe scroll the page, a finger that holds something must not.
    stage.addEventListener(
      'touchmove',
      (event) => {
        if (this.claimed.size > 0 && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
    addEventListener('blur', () => this.abandon());
  }

  /** Ends this pointer's drag, or every drag, as if it had not begun. */
  abstract abandon(pointerId?: number): void;
  protected abstract down(event: PointerEvent): void;
  protected abstract move(event: PointerEvent): void;
  protected abstract up(event: PointerEvent): void;

  /** The press is ours until it ends, and the camera never hears of it. */
  protected claim(event: PointerEvent): void {
    event.stopPropagation();
    this.claimed.add(event.pointerId);
    this.stage.setPointerCapture(event.pointerId);
  }

  protected pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
