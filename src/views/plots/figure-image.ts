import uPlot from 'uplot';
import { context2d } from '../dom.ts';
import { font, type Look } from '../look.ts';
import { chartOptions } from './chart-options.ts';
import { plotData } from './chart.ts';
import type { Figure, Mark } from './figure.ts';

/** In units of the image's own scale, so that it is sharp in a report whatever the size of the screen. */
const SIZE = { width: 640, height: 380, head: 52, margin: 14 };
const SCALE = 2.5;

/** How a legend shows each mark. */
const MARK_GLYPHS: Readonly<Record<Mark, string>> = {
  line: '━',
  dashed: '╍',
  bars: '▮',
  dots: '●',
  rings: '○',
  band: '▬',
};

/** A figure with its title and legend, as a picture to hand in. */
export async function figureImage(
  figure: Figure,
  title: string,
  screenLook: Look,
): Promise<HTMLCanvasElement> {
  const look = { ...screenLook, scale: SCALE };
  const [width, height, head, margin] = [SIZE.width, SIZE.height, SIZE.head, SIZE.margin].map(
    (size) => size * SCALE,
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = context2d(canvas);
  context.fillStyle = look.colours.card;
  context.fillRect(0, 0, width, height);
  context.fillStyle = look.colours.text;
  context.font = font(look, 14, 600);
  context.fillText(title, margin, 22 * SCALE);
  context.font = font(look, 11);
  let x = margin;
  for (const { label, ink, mark } of figure.series) {
    const entry = `${MARK_GLYPHS[mark]} ${label}`;
    context.fillStyle = look.colours[ink];
    context.fillText(entry, x, 41 * SCALE);
    x += context.measureText(entry).width + margin;
  }

  const size = { width: width - 2 * margin, height: height - head - margin };
  const plot = new uPlot(
    { ...chartOptions(() => ({ ...figure, sharesY: false }), look, size.width), ...size },
    plotData(figure),
    document.createElement('div'),
  );
  // uPlot draws in a microtask.
  await Promise.resolve();
  context.drawImage(plot.ctx.canvas, margin, head, size.width, size.height);
  plot.destroy();
  return canvas;
}
