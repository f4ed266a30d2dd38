// The inset: the string on the bridge, magnified.
import type { CloseUp } from '../../../model/picture/frame.ts';
import { extent, nearestIndex, type Figure, type Series } from '../../../views/plots/figure.ts';
import { niceCeiling, ROUND_STEPS } from '../../../views/scale.ts';
import type { PlotKind } from '../../plots/plot.ts';
import type { Snapshot } from '../../string/lab.ts';
import type { SitarLab } from './lab.ts';

/** The bridge is drawn this much deeper than its surface goes, so that it has a body. */
const BODY = 0.25;

/** Of a frame's shape: as much as the curved bridge's close-up spans. */
const RIGID_POINTS = 10;

function millimetres(values: ArrayLike<number>): Float64Array {
  return Float64Array.from(values, (value) => 1000 * value);
}

export const closeUpPlot: PlotKind<SitarLab> = {
  title: 'At the bridge',
  create(lab) {
    // The axis only ever grows while one string rings, or it would pump with the swing.
    let held = { setup: undefined as Snapshot['setup'] | undefined, low: 0, high: 0 };
    return {
      figures() {
        const snapshot = lab.snapshot.value;
        if (!snapshot) return [];
        const closeUp = snapshot.frame.bridge ?? rigidCloseUp(snapshot);
        const [surfaceLow, surfaceHigh] = extent(closeUp.surface, closeUp.rest);
        const depth = surfaceHigh - surfaceLow;
        const [low, high] = extent(closeUp.string, [surfaceLow - BODY * depth, surfaceHigh + depth / 2]);
        const before = held.setup === snapshot.setup ? held : { low: 0, high: 0 };
        held = { setup: snapshot.setup, low: Math.min(before.low, low), high: Math.max(before.high, high) };
        const [min, max] = [-held.low, held.high].map((reach) =>
          niceCeiling(1000 * Math.max(reach, 1e-9), ROUND_STEPS),
        );
        return [
          {
            ...closeUpFigure(closeUp, -min, max, lab.blur.value > 0),
            file: `bridge-${snapshot.setup.settings.bridge}`,
          },
        ];
      },
    };
  },
};

/** A rigid bridge is an edge at the string's very end, about which it pivots. */
function rigidCloseUp({ frame: { shape }, setup: { settings } }: Snapshot): CloseUp {
  const string = shape.subarray(0, RIGID_POINTS);
  const x = string.map((_, j) => (j * settings.length) / (shape.length - 1));
  const surface = x.map((_, j) => [0, -Math.abs(settings.height) / 12 || -1e-6][j] ?? NaN);
  return { x, surface, string, rest: x.map(() => 0), contact: 0 };
}

function closeUpFigure(closeUp: CloseUp, min: number, max: number, tooFast: boolean): Figure {
  const [x, surface, string] = [closeUp.x, closeUp.surface, closeUp.string].map(millimetres);
  const contact = 1000 * closeUp.contact;
  const touches = Number.isFinite(contact);
  const bridge: Series = {
    label: 'Bridge',
    ink: 'chosen',
    mark: 'band',
    x,
    y: surface,
  };
  // Single frames of a fast swing would show a false slow one.
  const moving: Series[] = tooFast
    ? []
    : [
        { label: 'String', ink: 'solver', mark: 'line', bold: true, x, y: string },
        {
          label: 'Contact',
          ink: 'solver',
          mark: 'rings',
          x: [touches ? contact : 0],
          y: [touches ? string[nearestIndex(x, contact)] : NaN],
        },
      ];
  return {
    name: 'bridge',
    x: { label: 'From the end', unit: 'mm', min: 0, max: x[x.length - 1] },
    y: { label: 'Height', unit: 'mm', min, max },
    series: [
      bridge,
      { label: 'At rest', ink: 'chosen', mark: 'dashed', faint: true, x, y: millimetres(closeUp.rest) },
      ...moving,
    ],
    whyEmpty: 'Slow down to see it wrap',
  };
}
