// What a chart draws besides its series.
import uPlot from 'uplot';
import { context2d } from '../dom.ts';
import { channels, translucent, font, type Look } from '../look.ts';
import { clamp } from '../scale.ts';
import type { Board, Figure, Heatmap } from './figure.ts';

export function paintBelow(plot: uPlot, { selected, board }: Figure, { colours }: Look): void {
  if (board || !selected || selected > (plot.scales.x.max ?? 0)) return;
  const [left, right] = [selected - 0.5, selected + 0.5].map((x) => plot.valToPos(x, 'x', true));
  plot.ctx.save();
  plot.ctx.fillStyle = translucent(colours.chosen, 0.12);
  plot.ctx.fillRect(left, plot.bbox.top, right - left, plot.bbox.height);
  plot.ctx.restore();
}

export function paintAbove(plot: uPlot, figure: Figure, look: Look): void {
  const { heatmap, board, notes = [] } = figure;
  const { ctx, bbox } = plot;
  const scale = look.scale * uPlot.pxRatio;
  ctx.save();
  if (heatmap) ctx.drawImage(heatmapImage(heatmap, look), bbox.left, bbox.top, bbox.width, bbox.height);
  if (board) paintBoard(plot, figure, board, { ...look, scale });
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

function paintBoard(
  plot: uPlot,
  { series, selected }: Figure,
  { row, plain, shades, most = Infinity }: Board,
  look: Look,
): void {
  const { ctx, bbox } = plot;
  const { colours, scale } = look;
  const width = plot.valToPos(1, 'x', true) - plot.valToPos(0, 'x', true);
  const height = bbox.height / series.length;
  const size = clamp(width / scale / 1.55, 6, 11);
  ctx.font = font(look, size, 500);
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  series.forEach(({ x, y }, i) => {
    for (let k = 0; k < x.length; k++) {
      const [left, top] = [plot.valToPos(x[k] - 0.5, 'x', true), bbox.top + i * height];
      const shade = shades.find(({ full }) => (y[k] - plain) / (full - plain) > 0);
      const depth = shade ? Math.min(1, (y[k] - plain) / (shade.full - plain)) : 0;
      ctx.fillStyle = translucent(colours.grid, 0.45);
      ctx.fillRect(left + 0.5, top + 0.5, width - 1, height - 1);
      ctx.fillStyle = translucent(colours[shade?.ink ?? 'ideal'], 0.72 * depth);
      ctx.beginPath();
      ctx.roundRect(left + 0.5, top + 0.5, width - 1, height - 1, shade?.round ? width : 0);
      ctx.fill();
      ctx.fillStyle = Math.round(y[k]) === 0 ? colours.quiet : colours.text;
      if (Math.round(y[k]) <= most)
        ctx.fillText(String(Math.round(y[k]) || 0), left + width / 2, top + height / 2 + scale / 2, width);
      if (i !== row || x[k] !== selected) continue;
      ctx.strokeStyle = colours.chosen;
      ctx.lineWidth = 1.5 * scale;
      ctx.strokeRect(left + 0.5, top + 0.5, width - 1, height - 1);
    }
  });
}

/** From the card's colour through the solver's to the text's, so that it also reads in grey. Signed values have the card's in the middle. */
function heatmapImage({ columns, floor, signed }: Heatmap, { colours }: Look): HTMLCanvasElement {
  const { card, solver, text } = colours;
  const stops = (signed ? [text, card, solver] : [card, solver, text]).map(channels);
  const image = new ImageData(columns.length, columns[0].length);
  columns.forEach((column, x) => {
    for (let bin = 0; bin < column.length; bin++) {
      const heat = signed
        ? clamp(1 - (column[bin] / floor || 0), 0, 1.999)
        : 1.9 * clamp(1 - column[bin] / floor || 0, 0, 1) ** 1.5;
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
