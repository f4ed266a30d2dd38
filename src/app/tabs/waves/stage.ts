// From the lab's state to what is on the stage.
import { computed, effect, signal, type Signal } from '@preact/signals-core';
import { RECORD_INTERVAL, type RopeRun } from '../../../model/waves/rope-run.ts';
import { waveSpeed } from '../../../physics/string.ts';
import type { Metres } from '../../../physics/units.ts';
import { farString, type Rope } from '../../../physics/waves/rope.ts';
import { clamp, niceCeiling, ROUND_STEPS } from '../../../views/scale.ts';
import type { OwnFigure } from '../../../views/stage/own-figure.ts';
import type { Curve } from '../../../views/stage/picture.ts';
import { drawFlatRope } from '../../../views/waves/flat-rope.ts';
import { RopeMarks } from '../../../views/waves/marks.ts';
import { drawnY, TAIL, type RopeActions, type RopePicture, type Spot } from '../../../views/waves/picture.ts';
import type { RopeModel } from '../../../views/waves/rope-model.ts';
import type { StageContent } from '../../stage/stage.ts';
import { showError } from '../../state/notice.ts';
import { compact, look, viewInUse } from '../../state/preferences.ts';
import type { WavesLab } from './lab.ts';
import { ROPE_FIELDS } from './options.ts';

/** Room for the highest pulse as it doubles at a free end. */
const USUAL_SPAN: Metres = 0.45;
const TAIL_POINTS = 48;
const TOO_SHARP =
  'This wave is too short for the solver’s grid, so its ripples are not real. Move the hand more slowly, or raise the tension.';
const RESCALED = 'The swing has grown, so the picture has been rescaled to fit.';

/** How far the picture reaches to either side. It only grows until the next start, so it never pumps with the swing. */
export function spanOf({ widest }: RopeRun): Metres {
  return widest <= USUAL_SPAN ? USUAL_SPAN : niceCeiling(1.1 * widest, ROUND_STEPS);
}

/** `gain` is told how many times their size the heights are drawn. */
export function ropeStage(lab: WavesLab, gain: Signal<number>): StageContent {
  const actions = actionsOn(lab);
  // three is loaded only for the 3D view.
  const model = signal<RopeModel | undefined>(undefined);
  const load = async (): Promise<void> => {
    const loaded = await import('../../../views/waves/rope-model.ts');
    model.value = model.peek() ?? new loaded.RopeModel();
  };
  effect(() => {
    if (viewInUse.value === '3d') load().catch(showError);
  });
  return {
    picture: computed((): OwnFigure => {
      const picture = pictureOf(lab);
      return {
        look: picture.look,
        legend: picture.curves.map(({ ink, pattern = 'line', label }) => [ink, pattern, label]),
        remark: lab.present.isTooSharp ? TOO_SHARP : picture.span > USUAL_SPAN ? RESCALED : undefined,
        model:
          viewInUse.value === '3d'
            ? model.value?.posed(picture, compact.value ? 1.7 : picture.look.scale)
            : undefined,
        draw(pen, width, height, over) {
          const projection = over ?? drawFlatRope(pen, picture, width, height);
          const [[left, middle], [right, top]] = [projection.toScreen(0, 0), projection.toScreen(1, 1)];
          gain.value =
            picture.rope.length * drawnY(picture, 1) * (over ? 1 : (middle - top) / (right - left));
          return new RopeMarks(pen, projection, picture).draw(actions);
        },
      };
    }),
    flat: signal(false),
    mesh: signal(undefined),
    run(elapsed) {
      lab.runFor(elapsed);
      return true;
    },
  };
}

function pictureOf(lab: WavesLab): RopePicture {
  const { options, present: run } = lab;
  const rope = lab.settings.value;
  const { shape } = run;
  const span = spanOf(run);
  // A tool that was left where the picture no longer reaches comes back to its edge.
  const inView = (along: Metres, height: Metres): Spot => [
    Math.min(along, rope.length),
    clamp(height, -span, 0.9 * span),
  ];
  return {
    look: look.value,
    rope,
    shape,
    span,
    tail: rope.farEnd === 'absorbing' ? tailOf(rope, run, shape[shape.length - 1]) : [],
    curves: options.travelling.value ? wavesOf(run) : [],
    beads: options.beads.value,
    marked: rope.pickupPosition,
    rulers: options.rulers.value
      ? {
          level: inView(options.levelRulerAlong.value, options.levelRulerHeight.value),
          upright: inView(options.uprightRulerAlong.value, options.uprightRulerHeight.value),
        }
      : undefined,
    reference: options.referenceLine.value ? inView(0, options.referenceHeight.value)[1] : undefined,
  };
}

function wavesOf({ waves: [right, left] }: RopeRun): Curve[] {
  return [
    { ink: 'second', label: 'Going right →', values: right },
    { ink: 'third', label: '← Going left', pattern: 'dashed', values: left },
  ];
}

/** Past the end the wave goes on unchanged, so each place is as the end was a little earlier. */
function tailOf(rope: Rope, { records, time }: RopeRun, end: Metres): Metres[] {
  const delay = (TAIL * rope.length) / waveSpeed(farString(rope, rope));
  const endAt = (i: number): Metres =>
    i < records.length ? (records[Math.max(0, i)].shape.at(-1) ?? 0) : end;
  return Array.from({ length: TAIL_POINTS }, (_, point) => {
    if (point === 0 || records.length === 0) return end;
    const place = (time - (delay * point) / (TAIL_POINTS - 1)) / RECORD_INTERVAL - records[0].index;
    const i = Math.floor(place);
    return endAt(i) + (place - i) * (endAt(i + 1) - endAt(i));
  });
}

function actionsOn(lab: WavesLab): RopeActions {
  const { options } = lab;
  const slide = (key: 'junction' | 'pickupPosition', at: number): void => {
    lab.change({ [key]: clamp(Number(at.toFixed(2)), ROPE_FIELDS[key].min, ROPE_FIELDS[key].max) });
  };
  const level = (height: Metres): Metres => {
    const reach = Math.min(spanOf(lab.present), 100);
    return Number(clamp(height, -reach, reach).toFixed(3));
  };
  return {
    moveHand: (height) => lab.dragHand(height),
    moveKnot: (at) => slide('junction', at),
    moveBead: (at) => slide('pickupPosition', at),
    moveRuler(which, [along, height]) {
      options[`${which}RulerAlong`].value = Number(clamp(along, 0, lab.settings.peek().length).toFixed(3));
      options[`${which}RulerHeight`].value = level(height);
    },
    moveReference: (height) => (options.referenceHeight.value = level(height)),
  };
}
