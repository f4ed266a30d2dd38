import { batch } from '@preact/signals-core';
import { againstString, nutToSaddle } from '../../analysis/mesh/against-string.ts';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { formatNumber, formatSigned } from '../../model/format.ts';
import { DEFAULT_PRESET, PRESETS } from '../../model/settings/presets.ts';
import type { Metres } from '../../physics/units.ts';
import { element, table } from '../../views/dom.ts';
import { Chart } from '../../views/plots/chart.ts';
import type { CameraView } from '../../views/stage/camera.ts';
import { FRET_TOLERANCE } from '../../views/stage/neck-marks.ts';
import { openDialog } from '../dialogs/dialog.ts';
import { showNotice } from '../state/notice.ts';
import { display, look } from '../state/preferences.ts';
import type { StringLab } from '../string/lab.ts';
import { button } from '../widgets/button.ts';
import { fretFigures } from './fret-plot.ts';
import { openedMesh, ownMesh, shownMesh } from './state.ts';

function millimetres(length: Metres): string {
  return (1000 * length).toFixed(3);
}

/** Shows an opened guitar's report, and the guitar too if the string is one that lies on it. */
export function reportOpenedMesh(lab: StringLab): void {
  if (lab.guitarString.peek()) {
    markFrets(lab, 'whole');
    display.view.value = '3d';
  }
  openFretReport(lab);
}

function markFrets(lab: StringLab, camera: CameraView): void {
  batch(() => {
    lab.options.fretErrors.value = lab.options.fretNumbers.value = true;
    lab.viewing.camera.value = camera;
  });
}

export function openFretReport(lab: StringLab): void {
  const opened = openedMesh.peek();
  const measured = (opened ?? ownMesh.peek())?.report;
  const placed = shownMesh.peek()?.report;
  if (!measured || !placed) return showNotice('No guitar has been loaded, so there are no frets to measure.');
  // A piano's string has no frets, so an opened guitar is then given our own guitar's scale.
  const onGuitar = lab.guitarString.peek() !== undefined;
  const { length } = onGuitar ? lab.settings.peek() : PRESETS[DEFAULT_PRESET].settings;
  const { frets, worstError } = againstString(placed, length);
  const summary = opened
    ? `${opened.name} has ${frets.length} frets. They best fit a scale of ${formatNumber(measured.scaleLength)} in the file's own units, to ${measured.rmsCents.toFixed(2)} cents rms. Below, that scale is set to ${onGuitar ? "the string's " : ''}${millimetres(length)} mm.`
    : `${frets.length} frets, measured on the mesh's vertices, against equal temperament on the string's ${millimetres(length)} mm. The worst is out by ${millimetres(Math.abs(worstError))} mm.`;
  const rows = frets.map(({ fret, distance, ideal, error, cents }) => [
    String(fret),
    millimetres(distance),
    millimetres(ideal),
    element('span', { class: Math.abs(error) > FRET_TOLERANCE ? 'out' : '' }, formatSigned(1000 * error, 3)),
    formatSigned(cents, 2),
  ]);
  const chart = new Chart({});
  chart.show(fretFigures(length)[0], look.peek(), false);
  const text = onGuitar ? 'Mark them on the neck' : 'Replace the string with a guitar’s, to see it';
  const mark = button({ id: 'mark-frets', text }, () => {
    if (!onGuitar) lab.choosePreset(DEFAULT_PRESET);
    markFrets(lab, onGuitar ? 'neck' : 'whole');
    dialog.close();
  });
  const dialog = openDialog(
    'Fret report',
    'fret-report',
    element('p', { class: 'summary' }, summary),
    element(
      'div',
      { class: 'beside' },
      element('div', {}, chart.element, endsTable(measured, length / nutToSaddle(placed)), mark),
      table(['Fret', 'Measured (mm)', 'Ideal (mm)', 'Error (mm)', 'Error (cents)'], rows),
    ),
  );
  dialog.addEventListener('close', () => chart.dispose());
}

/** The nut and the saddle against the ends of the scale that the frets themselves imply. */
function endsTable({ nut, saddle }: FretReport, metresPerUnit: number): HTMLElement {
  const offset = (end: FretReport['nut']): string =>
    end ? formatSigned(1000 * end.offset * metresPerUnit, 3) : 'not found';
  return table(
    ['Apart from the spacing', 'Offset (mm)'],
    [
      ['Nut, toward the first fret', offset(nut)],
      ['Saddle, beyond the scale', offset(saddle)],
    ],
  );
}
