import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { messageOf } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import { context2d, element } from '../../views/dom.ts';
import { drawFlatFigure } from '../../views/flat/flat-figure.ts';
import type { SceneView } from '../../views/scene/scene-view.ts';
import type { Drawn } from '../../views/stage/actions.ts';
import type { Quality } from '../../views/stage/camera.ts';
import { Handling } from '../../views/stage/handling.ts';
import { drawNeckMarks } from '../../views/stage/neck-marks.ts';
import { Pen } from '../../views/stage/pen.ts';
import type { StagePicture, Surface } from '../../views/stage/picture.ts';
import { drawPlayedMarks } from '../../views/stage/played-marks.ts';
import { drawStringMarks } from '../../views/stage/string-marks.ts';
import { Strumming } from '../../views/stage/strumming.ts';
import { shownGuitar } from '../state/guitar.ts';
import type { Lab } from '../state/lab.ts';
import { complain } from '../state/notice.ts';
import { display, sceneTrouble, viewInUse } from '../state/preferences.ts';
import { frameInterval } from './motion.ts';
import { Pace } from './pace.ts';

/** Automatic quality steps down while frames take longer than this. */
const SLOW_FRAME: Seconds = 1 / 22;
/** A longer gap is a stall or a sleep, and does not count as time that was watched. */
const LONGEST_FRAME: Seconds = 1;
const LOWER: Readonly<Record<Quality, Quality>> = { high: 'medium', medium: 'low', low: 'low' };

/** What the stage shows and runs. */
export interface Act<Picture extends StagePicture = StagePicture> {
  readonly lab: Lab;
  readonly picture: ReadonlySignal<Picture>;
  readonly hands: Drawn['actions'];
}

/** Shows a lab's string in 3D or 2D and runs its clock. It draws only when something has changed. */
export class Stage {
  readonly element = element('div', { class: 'stage', role: 'img', 'aria-label': 'The vibrating string' });
  private readonly overlay = element('canvas', { class: 'overlay' });
  private readonly size = signal({ width: 0, height: 0 });
  private readonly automaticQuality = signal<Quality>('high');
  private readonly quality = computed(() =>
    display.quality.value === 'auto' ? this.automaticQuality.value : display.quality.value,
  );
  private readonly pace = new Pace();
  private readonly act: ReadonlySignal<Act | undefined>;
  private readonly gain: Signal<number>;
  private scene: SceneView | undefined;
  private sceneRequested = false;
  private drawn: Drawn | undefined;
  private stale = true;
  private scheduled = false;
  /** When the last frame of an unbroken run of them began, in ms. */
  private lastTick: number | undefined;

  /** `gain` is told how many times its size the swing was last drawn. */
  constructor(act: ReadonlySignal<Act | undefined>, gain: Signal<number>) {
    this.act = act;
    this.gain = gain;
    this.element.append(this.overlay);
    const gestures = [Handling, Strumming].map((Kind) => new Kind(this.element, () => this.drawn));
    computed(() => [act.value?.lab.resets.value]).subscribe(() =>
      gestures.forEach((gesture) => gesture.abandon()),
    );
    // In a course page the wheel scrolls that page, and zooms only with Ctrl.
    this.element.addEventListener(
      'wheel',
      (event) => {
        if (display.embed.peek() && !event.ctrlKey) event.stopPropagation();
      },
      { capture: true, passive: true },
    );
    new ResizeObserver(
      ([{ contentRect }]) => (this.size.value = { width: contentRect.width, height: contentRect.height }),
    ).observe(this.element);
    document.addEventListener('visibilitychange', () => (this.lastTick = undefined));
    const shown = computed(
      () =>
        act.value && [act.value.picture.value, act.value.lab.camera.value, act.value.lab.clock.running.value],
    );
    for (const watched of [shown, this.size, this.quality, viewInUse]) {
      watched.subscribe(() => this.invalidate());
    }
    effect(() => {
      if (act.value && display.view.value === '3d' && !this.sceneRequested) void this.loadScene();
    });
  }

  /** The canvases that make up the stage, from the back. They must be used at once: WebGL keeps a picture only until it is shown. */
  layers(): HTMLCanvasElement[] {
    this.draw(performance.now());
    return this.scene && viewInUse.peek() === '3d' ? [this.scene.canvas, this.overlay] : [this.overlay];
  }

  /** three is the largest script by far, so the plots and the sound do not wait for it. */
  private async loadScene(): Promise<void> {
    this.sceneRequested = true;
    try {
      const { SceneView } = await import('../../views/scene/scene-view.ts');
      const scene = new SceneView({
        onCameraMove: (pose) => {
          const lab = this.act.peek()?.lab;
          if (lab) lab.camera.value = pose;
        },
        onContextChange: (working) =>
          (sceneTrouble.value = working
            ? undefined
            : 'The browser has taken the 3D picture away for now; it returns by itself.'),
      });
      this.scene = scene;
      this.element.prepend(scene.canvas);
      shownGuitar.subscribe((guitar) => {
        if (guitar) scene.setGuitar(guitar.bytes, guitar.report).then(() => this.invalidate(), complain);
      });
      this.invalidate();
    } catch (error) {
      const cause = /webgl/i.test(messageOf(error))
        ? 'This browser gives no WebGL'
        : `The 3D view could not start (${messageOf(error)})`;
      sceneTrouble.value = `${cause}, so the string is shown in 2D.`;
    }
  }

  private invalidate(): void {
    this.stale = true;
    this.schedule();
  }

  private schedule(): void {
    if (!this.scheduled) requestAnimationFrame((now) => this.tick(now));
    this.scheduled = true;
  }

  private tick(now: number): void {
    this.scheduled = false;
    const act = this.act.peek();
    if (!act) return;
    const { clock, options, shot } = act.lab;
    const elapsed = this.lastTick === undefined ? 0 : (now - this.lastTick) / 1000;
    if (elapsed > 0) this.notePace(elapsed);
    if (this.stale) this.draw(now);
    const diedAway = shot.peek()?.frame.atRest && shot.peek()?.frame.take === clock.take.peek();
    if (clock.running.peek() && !diedAway) {
      if (!act.lab.behind.peek()) clock.advance(Math.min(elapsed, LONGEST_FRAME) * options.speed.peek());
      this.schedule();
    }
    if (this.scene?.gliding && viewInUse.peek() === '3d') this.invalidate();
    this.lastTick = this.scheduled ? now : undefined;
  }

  private notePace(elapsed: Seconds): void {
    this.pace.add(elapsed);
    const { interval } = this.pace;
    const quality = this.automaticQuality.peek();
    if (
      interval > SLOW_FRAME &&
      quality !== 'low' &&
      viewInUse.peek() === '3d' &&
      display.quality.peek() === 'auto'
    ) {
      this.automaticQuality.value = LOWER[quality];
      this.pace.reset();
    }
    frameInterval.value = interval;
  }

  private draw(now: number): void {
    this.stale = false;
    const { width, height } = this.size.peek();
    const act = this.act.peek();
    if (!act || width < 1 || height < 1) return;
    const picture = act.picture.peek();
    const flat = viewInUse.peek() === '2d';
    const pen = new Pen(this.clearOverlay(width, height), picture.look, !flat);
    const surface: Surface | undefined = flat
      ? drawFlatFigure(pen, picture, width, height)
      : this.scene?.draw(
          picture,
          { width, height, view: act.lab.camera.peek(), quality: this.quality.peek() },
          now,
        );
    this.drawn = surface && { surface, picture, actions: act.hands };
    const state = { view: viewInUse.peek(), quality: this.quality.peek() };
    if (this.element.dataset.view !== state.view || this.element.dataset.quality !== state.quality)
      Object.assign(this.element.dataset, state);
    if (!surface || surface.hidden) return;
    drawNeckMarks(pen, surface, picture);
    drawStringMarks(pen, surface, picture);
    drawPlayedMarks(pen, surface, picture);
    this.gain.value = surface.gain;
  }

  private clearOverlay(width: number, height: number): CanvasRenderingContext2D {
    const { overlay } = this;
    const pixels = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (overlay.width !== pixels.width || overlay.height !== pixels.height) Object.assign(overlay, pixels);
    const context = context2d(overlay);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    return context;
  }
}
