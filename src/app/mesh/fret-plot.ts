import { againstString } from '../../analysis/mesh/against-string.ts';
import { SETTINGS } from '../../model/settings/table.ts';
import type { Metres } from '../../physics/units.ts';
import { extent, type Figure } from '../../views/plots/figure.ts';
import { niceCeiling } from '../../views/scale.ts';
import { FRET_TOLERANCE } from '../../views/stage/neck-marks.ts';
import { modeAxis, type PlotKind } from '../plots/plot.ts';
import type { StringLab } from '../string/lab.ts';
import { shownMesh } from './state.ts';

const NO_FRETS: Figure = {
  name: 'frets',
  x: modeAxis('Fret', SETTINGS.fret.max),
  y: { label: 'Error', unit: 'mm', min: -1, max: 1 },
  series: [],
  whyEmpty: 'This string is not on a guitar',
};

/** How far each fret of the guitar shown lies from its place, once the guitar is scaled to `length`. */
export function fretFigures(length: Metres): Figure[] {
  if (!shownMesh.value) return [];
  const { frets } = againstString(shownMesh.value.report, length);
  const x = frets.map(({ fret }) => fret);
  const y = frets.map(({ error }) => 1000 * error);
  const [low, high] = extent(y);
  const limit = 1.1 * niceCeiling(Math.max(-low, high, 1000 * FRET_TOLERANCE));
  return [
    {
      name: 'frets',
      x: modeAxis('Fret', x[x.length - 1]),
      y: { label: 'Error', unit: 'mm', min: -limit, max: limit },
      series: [
        { label: 'Equal temperament', ink: 'ideal', mark: 'dashed', x, y: x.map(() => 0) },
        { label: 'Measured on the mesh', ink: 'solver', mark: 'dots', x, y },
      ],
    },
  ];
}

export const fretsPlot: PlotKind<StringLab> = {
  title: 'Fret errors',
  create: (lab) => ({
    figures: () => (lab.guitarString.value ? fretFigures(lab.settings.value.length) : [NO_FRETS]),
  }),
};
