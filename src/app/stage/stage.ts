import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { MeasuredMesh } from '../../engine/mesh/mesh-worker.ts';
import { messageOf } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import { clearedCanvas, element } from '../../views/dom.ts';
import { drawFlatFigure } from '../../views/flat/flat-figure.ts';
import type { SceneView } from '../../views/scene/scene-view.ts';
import type { Drawn } from '../../views/stage/actions.ts';
import type { Quality } from '../../views/stage/camera.ts';
import { Handling } from '../../views/stage/handling.ts';
import { drawNeckMarks } from '../../views/stage/neck-marks.ts';
import { HandleDragging, type Handle, type OwnFigure } from '../../views/stage/own-figure.ts';
import { Pen } from '../../views/stage/pen.ts';
import type { StagePicture, Surface } from '../../views/stage/picture.ts';
import { drawPlayedMarks } from '../../views/stage/played-marks.ts';
import { drawStringMarks } from '../../views/stage/string-marks.ts';
import { Strumming } from '../../views/stage/strumming.ts';
import { shownMesh } from '../mesh/state.ts';
import { showError } from '../state/notice.ts';
import { display, onlyFlat, sceneTrouble, viewInUse } from '../state/preferences.ts';
import { Viewing } from '../state/viewing.ts';
import { frameInterval, FrameTimer } from './frame-rate.ts';

/** Automatic quality steps down while frames take longer than this. */
const SLOW_FRAME: Seconds = 1 / 22;
/** A longer gap is a stall or a sleep, and does not count as time that was watched. */
const LONGEST_FRAME: Seconds = 1;
const LOWER: Readonly<Record<Quality, Quality>> = { high: 'medium', medium: 'low', low: 'low' };

/** What a tab puts on the stage. */
export interface StageContent {
  /** A string or a guitar, which `hands` can play; or a figure that the tab draws itself. */
  readonly picture: ReadonlySignal<StagePicture | OwnFigure>;
  readonly hands?: Drawn['actions'];
  /** Whether it has no 3D picture just now. If it does not say, it has one if it has `hands`. */
  readonly flat?: ReadonlySignal<boolean>;
  /** The guitar in that picture, if it is not the one that all tabs show. */
  readonly mesh?: ReadonlySignal<MeasuredMesh | undefined>;
  /** Runs its clock on for this much time on the wall, and says whether anything still moves. */
  readonly run: (elapsed: Seconds) => boolean;
}

type Shown = StageContent & { readonly viewing: Viewing };

/** Shows a tab's picture in 3D or 2D and runs its clock. It draws only when something has changed. */
export class Stage {
  readonly element = element('div', { class: 'stage', role: 'img', 'aria-label': 'The vibrating string' });
  private readonly overlay = element('canvas', { class: 'overlay' });
  private readonly size = signal({ width: 0, height: 0 });
  private readonly automaticQuality = signal<Quality>('high');
  private readonly quality = computed(() =>
    display.quality.value === 'auto' ? this.automaticQuality.value : display.quality.value,
  );
  private readonly timer = new FrameTimer();
  private readonly content: ReadonlySignal<Shown | undefined>;
  private readonly gain: Signal<number>;
  private scene: SceneView | undefined;
  private sceneRequested = false;
  private drawn: Drawn | undefined;
  private handles: readonly Handle[] | undefined;
  private stale = true;
  private scheduled = false;
  /** When the last frame of an unbroken run of them began, in ms. */
  private lastTick: number | undefined;

  /** `gain` is told how many times its size the swing was last drawn. */
  constructor(content: ReadonlySignal<Shown | undefined>, gain: Signal<number>) {
    this.content = content;
    this.gain = gain;
    this.element.append(this.overlay);
    const gestures = [
      ...[Handling, Strumming].map((Kind) => new Kind(this.element, () => this.drawn)),
      new HandleDragging(this.element, () => this.handles),
    ];
    computed(() => Boolean(content.value && (content.value.flat?.value ?? !content.value.hands))).subscribe(
      (flat) => (onlyFlat.value = flat),
    );
    computed(() => [content.value?.viewing.resets.value]).subscribe(() =>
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
        content.value && [
          content.value.picture.value,
          content.value.viewing.camera.value,
          content.value.viewing.clock.running.value,
        ],
    );
    for (const watched of [shown, this.size, this.quality, viewInUse]) {
      watched.subscribe(() => this.invalidate());
    }
    effect(() => {
      if (content.value && display.view.value === '3d' && !onlyFlat.value && !this.sceneRequested)
        void this.loadScene();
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
          const viewing = this.content.peek()?.viewing;
          if (viewing) viewing.camera.value = pose;
        },
        onContextChange: (working) =>
          (sceneTrouble.value = working
            ? undefined
            : 'The browser has taken the 3D picture away for now; it returns by itself.'),
      });
      this.scene = scene;
      this.element.prepend(scene.canvas);
      // In 2D nothing asks for a model, so none is fetched.
      let placed: MeasuredMesh | undefined;
      computed(() =>
        viewInUse.value === '3d' ? (this.content.value?.mesh ?? shownMesh).value : undefined,
      ).subscribe((mesh) => {
        if (!mesh || mesh === placed) return;
        placed = mesh;
        scene.setMesh(mesh.bytes, mesh.report).then(() => this.invalidate(), showError);
      });
      this.invalidate();
    } catch (error) {
      const cause = element('canvas').getContext('webgl2')
        ? `The 3D view could not start (${messageOf(error)})`
        : 'This browser gives no WebGL';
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
    const content = this.content.peek();
    if (!content) return;

    const elapsed = this.lastTick === undefined ? 0 : (now - this.lastTick) / 1000;
    if (elapsed > 0) this.noteFrame(elapsed);
    // Run first, so that what a hand has just done is in this very frame.
    if (content.viewing.clock.running.peek() && content.run(Math.min(elapsed, LONGEST_FRAME)))
      this.schedule();
    if (this.stale) this.draw(now);
    if (this.scene?.gliding && viewInUse.peek() === '3d') this.invalidate();
    this.lastTick = this.scheduled ? now : undefined;
  }

  private noteFrame(elapsed: Seconds): void {
    this.timer.add(elapsed);
    const { interval } = this.timer;
    const quality = this.automaticQuality.peek();
    if (
      interval > SLOW_FRAME &&
      quality !== 'low' &&
      viewInUse.peek() === '3d' &&
      display.quality.peek() === 'auto'
    ) {
      this.automaticQuality.value = LOWER[quality];
      this.timer.reset();
    }
    frameInterval.value = interval;
  }

  private draw(now: number): void {
    this.stale = false;
    const { width, height } = this.size.peek();
    const content = this.content.peek();
    if (!content || width < 1 || height < 1) return;
    const picture = content.picture.peek();
    const flat = viewInUse.peek() === '2d';
    const pen = new Pen(clearedCanvas(this.overlay, width, height), picture.look, !flat);
    const state = { view: viewInUse.peek(), quality: this.quality.peek() };
    if (this.element.dataset.view !== state.view || this.element.dataset.quality !== state.quality)
      Object.assign(this.element.dataset, state);
    this.drawn = this.handles = undefined;
    const options = { width, height, view: content.viewing.camera.peek(), quality: this.quality.peek() };
    if ('draw' in picture) {
      const over = flat ? undefined : this.scene?.drawModel(picture, options, now);
      if (flat || over) this.handles = picture.draw(pen, width, height, over);
      return;
    }
    const surface: Surface | undefined = flat
      ? drawFlatFigure(pen, picture, width, height)
      : this.scene?.draw(picture, options, now);
    this.drawn = surface && content.hands && { surface, picture, actions: content.hands };
    if (!surface || surface.hidden) return;
    drawNeckMarks(pen, surface, picture);
    drawStringMarks(pen, surface, picture);
    drawPlayedMarks(pen, surface, picture);
    this.gain.value = surface.gain;
  }
}
