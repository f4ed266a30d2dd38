// A strobe tuner: the note, a needle, and a band of stripes for each partial, which stands still when that is in tune.
import { formatSigned } from '../../model/format.ts';
import type { Cents, Hertz } from '../../physics/units.ts';
import { translucent, type Look } from '../look.ts';
import { clamp } from '../scale.ts';
import type { OwnFigure } from '../stage/own-figure.ts';
import type { Pen } from '../stage/pen.ts';

const IN_TUNE: Cents = 1;
const SCALE: Cents = 50;
/** In pixels, before the look's scale: the first band's stripes, the widest that the figure is, and the columns beside the bands. */
const SIZES = { stripe: 84, widest: 860, label: 68, figure: 58 };

export interface TunerView {
  readonly note: string;
  readonly cents: Cents;
  readonly pitch: Hertz;
  /** From the first up: how sharp it is of its multiple of the aim, and how far its stripes have gone, in pixels. */
  readonly bands: readonly ({ readonly cents: Cents; readonly travel: number } | undefined)[];
}

/** `waiting` is what it says while there is no note. */
export function tunerFigure(
  look: Look,
  view: TunerView | undefined,
  bands: number,
  waiting: string,
): OwnFigure {
  return {
    look,
    legend: [],
    draw(pen, width, height) {
      const span = Math.min(width - 28 * look.scale, SIZES.widest * look.scale);
      const left = (width - span) / 2;
      const top = Math.min(0.45 * height, 250 * look.scale);
      drawNeedle(pen, view, waiting, left, span, top);
      const pitch = Math.min(64 * look.scale, (height - top - 4) / bands);
      for (let i = 0; i < bands; i++)
        drawBand(pen, i + 1, view?.bands[i], [left, top + i * pitch, span, pitch - 4]);
      return [];
    },
  };
}

function drawNeedle(
  pen: Pen,
  view: TunerView | undefined,
  waiting: string,
  left: number,
  span: number,
  height: number,
): void {
  const { colours, scale } = pen.look;
  const [middle, line, words] = [left + span / 2, 0.72 * height, 0.32 * height];
  const size = (0.36 * height) / scale;
  const xOf = (cents: Cents): number =>
    middle + (clamp(cents, -SCALE, SCALE) / SCALE) * (span / 2 - 14 * scale);
  for (let cents = -SCALE; cents <= SCALE; cents += 5) {
    const reach = (cents === 0 ? 0.1 : cents % 25 === 0 ? 0.055 : 0.03) * height;
    const colour = cents === 0 ? colours.theory : translucent(colours.quiet, 0.7);
    pen.line([xOf(cents), line - reach], [xOf(cents), line + reach], {
      colour,
      width: cents === 0 ? 2.5 : 1.2,
    });
    if (cents !== 0 && cents % 25 === 0)
      pen.text([xOf(cents), line + 0.055 * height + 9 * scale], formatSigned(cents, 0), colours.quiet);
  }
  if (!view)
    return pen.text([middle, words], waiting, colours.quiet, 'center', Math.min(20, span / scale / 18));
  const isInTune = Math.abs(view.cents) < IN_TUNE;
  const colour = isInTune ? colours.first : colours.solver;
  const small = Math.min(0.36 * size, span / scale / 22);
  pen.text([middle, words], view.note, isInTune ? colour : colours.text, 'center', size);
  pen.text([left, words], `${view.pitch.toFixed(2)} Hz`, colours.quiet, 'left', small);
  pen.text(
    [left + span, words],
    `${isInTune ? '✓ ' : ''}${formatSigned(view.cents, 1)} cents`,
    colour,
    'right',
    small,
  );
  pen.dot([xOf(view.cents), line], 8, colour);
}

function drawBand(
  pen: Pen,
  n: number,
  band: TunerView['bands'][number],
  [left, top, span, height]: readonly number[],
): void {
  const { context } = pen;
  const { colours, scale } = pen.look;
  const [from, to] = [left + SIZES.label * scale, left + span - SIZES.figure * scale];
  pen.text([left, top + height / 2], `Partial ${n}`, colours.quiet, 'left');
  context.save();
  context.beginPath();
  context.roundRect(from, top, to - from, height, 4);
  context.clip();
  context.fillStyle = colours.grid;
  context.fillRect(from, top, to - from, height);
  const period = (SIZES.stripe * scale) / Math.sqrt(n);
  context.fillStyle = Math.abs(band?.cents ?? 0) < IN_TUNE ? colours.first : translucent(colours.text, 0.8);
  if (band)
    for (let x = from + ((band.travel * scale) % period) - period; x < to; x += period)
      context.fillRect(x, top, period / 2, height);
  context.restore();
  if (band) pen.text([left + span, top + height / 2], formatSigned(band.cents, 1), colours.text, 'right', 13);
}
