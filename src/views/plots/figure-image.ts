import uPlot from 'uplot';
import type { Look } from '../look.ts';
import { chartOptions } from './chart-options.ts';
import { plotData } from './chart.ts';
import { inDrawingOrder, legendOf, type Figure } from './figure.ts';
import { titledImage } from './titled-image.ts';

/** Sharp in a report, whatever the size of the screen. */
const SIZE = { width: 1530, height: 800 };
const SCALE = 2.5;

/** A figure with its title and legend. */
export async function figureImage(
  figure: Figure,
  title: string,
  screenLook: Look,
): Promise<HTMLCanvasElement> {
  const look = { ...screenLook, scale: SCALE };
  const alone = { ...inDrawingOrder(figure), sharesY: false };
  const plot = new uPlot(
    chartOptions(() => alone, look, SIZE),
    plotData(alone),
    document.createElement('div'),
  );
  // uPlot draws in a microtask.
  await Promise.resolve();
  const image = titledImage([plot.ctx.canvas], SIZE, title, legendOf(figure), look, look.colours.card);
  plot.destroy();
  return image;
}
