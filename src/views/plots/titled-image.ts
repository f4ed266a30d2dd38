import { context2d } from '../dom.ts';
import { font, type Look } from '../look.ts';
import type { LegendEntry } from './figure.ts';

const GLYPHS: Readonly<Record<LegendEntry[1], string>> = {
  line: '──',
  dashed: '╴╴╴',
  dotted: '···',
  bars: '▮',
  outlines: '▯',
  dots: '●',
  rings: '○',
  band: '▬',
  cross: '×',
};

const BOLD_GLYPHS: typeof GLYPHS = { ...GLYPHS, line: '━━', dashed: '╸╸╸', dotted: '•••' };

/** In CSS pixels, before the look's scale. */
const MARGIN = 14;
const LINE = 19;

/** Layers of one size, under a title and a legend, as a picture to hand in. */
export function titledImage(
  layers: readonly HTMLCanvasElement[],
  size: { width: number; height: number },
  title: string,
  legend: readonly LegendEntry[],
  look: Look,
  ground: string,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const context = context2d(canvas);
  const [margin, line] = [MARGIN * look.scale, LINE * look.scale];
  context.font = font(look, 11);
  let x = margin;
  let y = 2.2 * line;
  const entries = legend.map(([ink, mark, label, bold]) => {
    const text = `${(bold ? BOLD_GLYPHS : GLYPHS)[mark]} ${label}`;
    const { width } = context.measureText(text);
    if (x > margin && x + width > size.width) [x, y] = [margin, y + line];
    x += width + margin;
    return { text, ink, x: x - width - margin, y };
  });

  Object.assign(canvas, { width: size.width + 2 * margin, height: y + size.height + 1.5 * margin });
  context.fillStyle = ground;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = look.colours.text;
  context.font = font(look, 14, 600);
  context.fillText(title, margin, 1.2 * line, size.width);
  context.font = font(look, 11);
  for (const entry of entries) {
    context.fillStyle = look.colours[entry.ink];
    context.fillText(entry.text, entry.x, entry.y);
  }
  for (const layer of layers) context.drawImage(layer, margin, y + margin / 2, size.width, size.height);
  return canvas;
}
