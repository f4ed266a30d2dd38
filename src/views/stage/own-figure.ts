// A stage that a tab draws by itself, with handles that can be dragged.
import type { Look } from '../look.ts';
import type { LegendEntry } from '../plots/figure.ts';
import type { StageModel } from '../scene/stage-model.ts';
import { distance } from './geometry.ts';
import { CLICK_SLOP, Gesture } from './gesture.ts';
import type { Pen } from './pen.ts';
import type { Point } from './picture.ts';

/** In CSS pixels, to either side of a handle's middle. */
const FINGER_REACH = 22;

export interface Handle {
  readonly at: Point;
  /** Half of its width and of its height. */
  readonly reach: Point;
  readonly cursor: string;
  /** Is told how far the pointer has come since the handle was taken. */
  readonly drag?: (moved: Point) => void;
  readonly click?: () => void;
}

/** How a figure's own x and y lie on the screen. */
export interface Projection {
  toScreen(x: number, y: number): Point;
  fromScreen(point: Point): Point | undefined;
}

export interface OwnFigure {
  readonly look: Look;
  readonly legend: readonly LegendEntry[];
  readonly remark?: string;
  /** What it is in 3D, once that has been loaded. */
  readonly model?: StageModel;
  /** The handles that come first lie on top. Given how its `model` lies on the screen, it draws only what goes over that. */
  draw(pen: Pen, width: number, height: number, over?: Projection): readonly Handle[];
}

export class HandleDragging extends Gesture<readonly Handle[]> {
  private held: { id: number; start: Point; handle: Handle; dragged?: boolean } | undefined;

  abandon(pointerId?: number): void {
    if (pointerId === undefined || pointerId === this.held?.id) this.held = undefined;
  }

  protected down(event: PointerEvent): void {
    const handle = this.handleAt(event);
    if (!handle || event.button !== 0 || this.held) return;
    if (handle.drag) this.claim(event);
    this.held = { id: event.pointerId, start: this.pointOf(event), handle };
  }

  protected move(event: PointerEvent): void {
    const { held } = this;
    if (!this.drawn()) return;
    if (held?.id !== event.pointerId) {
      this.stage.style.cursor = this.handleAt(event)?.cursor ?? '';
      return;
    }
    const point = this.pointOf(event);
    if (!held.dragged && distance(point, held.start) < CLICK_SLOP) return;
    held.dragged = true;
    if (held.handle.drag) held.handle.drag([point[0] - held.start[0], point[1] - held.start[1]]);
    else this.held = undefined;
  }

  protected up(event: PointerEvent): void {
    const { held } = this;
    this.abandon(event.pointerId);
    if (held?.id === event.pointerId && !held.dragged) held.handle.click?.();
  }

  private handleAt(event: PointerEvent): Handle | undefined {
    const [x, y] = this.pointOf(event);
    const within =
      (least: number) =>
      ({ at, reach, drag }: Handle): boolean =>
        Math.abs(x - at[0]) <= Math.max(reach[0], drag ? least : 0) &&
        Math.abs(y - at[1]) <= Math.max(reach[1], drag ? least : 0);
    const handles = this.drawn() ?? [];
    return (
      handles.find((handle) => handle.drag && within(0)(handle)) ??
      handles.find(within(event.pointerType === 'touch' ? FINGER_REACH : 0))
    );
  }
}
