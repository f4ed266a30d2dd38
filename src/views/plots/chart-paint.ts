// What a chart draws besides its series.
import uPlot from 'uplot';
import { context2d } from '../dom.ts';
import { channels, translucent, font, type Look } from '../look.ts';
import { clamp } from '../scale.ts';
import type { Figure, Heatmap } from './figure.ts';

export function paintBelow(plot: uPlot, { selected }: Figure, { colours }: Look): void {
  if (!selected || selected > (plot.scales.x.max ?? 0)) return;
  const [left, right] = [selected - 0.5, selected + 0.5].map((x) => plot.valToPos(x, 'x', true));
  plot.ctx.save();
  plot.ctx.fillStyle = translucent(colours.chosen, 0.12);
  plot.ctx.fillRect(left, plot.bbox.top, right - left, plot.bbox.height);
  plot.ctx.restore();
}

export function paintAbove(plot: uPlot, { heatmap, notes = [] }: Figure, look: Look): void {
  const { ctx, bbox } = plot;
  const scale = look.scale * uPlot.pxRatio;
  ctx.save();
  if (heatmap) ctx.drawImage(heatmapImage(heatmap, look), bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.font = font({ ...look, scale }, 11, 700);
  ctx.textAlign = 'center';
  ctx.textBaseline = 'bottom';
  let taken = -Infinity;
  for (const { x, y, text, ink } of notes) {
    const centre = plot.valToPos(x, 'x', true);
    const half = ctx.measureText(text).width / 2;
    // A number that would run into the last one is left out.
    if (y !== undefined && centre - half < taken + 2 * scale) continue;
    taken = centre + half;
    ctx.fillStyle = look.colours[ink];
    ctx.fillText(
      text,
      centre,
      (y === undefined ? bbox.top + bbox.height : plot.valToPos(y, 'y', true)) - 5 * scale,
      bbox.width,
    );
  }
  ctx.restore();
}

/** From the card's colour through the solver's to the text's, so that it also reads in grey. */
function heatmapImage({ columns, floor }: Heatmap, { colours }: Look): HTMLCanvasElement {
  const stops = [colours.card, colours.solver, colours.text].map(channels);
  const image = new ImageData(columns.length, columns[0].length);
  columns.forEach((column, x) => {
    for (let bin = 0; bin < column.length; bin++) {
      const heat = 1.9 * clamp(1 - column[bin] / floor || 0, 0, 1) ** 1.5;
      const stop = Math.floor(heat);
      const at = 4 * ((image.height - 1 - bin) * image.width + x);
      for (let c = 0; c < 3; c++)
        image.data[at + c] = stops[stop][c] + (heat - stop) * (stops[stop + 1][c] - stops[stop][c]);
      image.data[at + 3] = 255;
    }
  });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  context2d(canvas).putImageData(image, 0, 0);
  return canvas;
}
