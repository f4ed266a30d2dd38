import { computed } from '@preact/signals-core';
import { formatNumber } from '../../../model/format.ts';
import { GUITAR_FIELDS, STRING_FIELDS } from '../../../model/guitar/description.ts';
import { toMicrometres } from '../../../model/guitar/restring.ts';
import { InputError } from '../../../physics/input-error.ts';
import type { Metres } from '../../../physics/units.ts';
import type { LegendEntry } from '../../../views/plots/figure.ts';
import { clamp } from '../../../views/scale.ts';
import { drawSideView, type Adjustable, type SideView } from '../../../views/setup/side-view.ts';
import type { OwnFigure } from '../../../views/stage/own-figure.ts';
import type { StageContent } from '../../stage/stage.ts';
import { look } from '../../state/preferences.ts';
import { changeGuitar, guitar } from '../../workshop/state.ts';
import { SLOW, type Bench } from './bench.ts';

/** A drag goes in steps of the last figure that is shown. */
function adjust(bench: Bench, key: Adjustable, wanted: Metres): void {
  const { metres, decimals } = bench.units.peek();
  const { min, max } = key === 'relief' ? GUITAR_FIELDS.relief : STRING_FIELDS[key];
  const value = clamp(toMicrometres(Number((wanted / metres).toFixed(decimals)) * metres), min, max);
  try {
    if (key === 'relief') changeGuitar({ ...guitar.peek(), relief: value }, key);
    else bench.changeString({ [key]: value });
  } catch (error) {
    // The handle stops where a string would lie on a fret.
    if (!(error instanceof InputError)) throw error;
  }
}

export function benchStage(bench: Bench): StageContent {
  const picture = computed((): OwnFigure => {
    const motion = bench.motion.value;
    const view: SideView = {
      string: bench.onNeck.value,
      before: bench.earlierOnNeck.value,
      fret: bench.fret.value,
      units: bench.units.value,
      strikes: bench.cleanPluck.value?.strikes,
      motion: motion?.frame,
      adjust: (key, value) => adjust(bench, key, value),
      chooseFret: (fret) => (bench.options.heldFret.value = fret),
    };
    const legend: LegendEntry[] = motion
      ? [['solver', 'line', 'Solver']]
      : [['theory', 'line', `Gap (${view.units.length})`]];
    if (view.before && !motion) legend.push(['kept', 'dotted', 'Before']);
    return {
      look: look.value,
      legend,
      remark: motion
        ? `Plucked at ${Math.round(100 * motion.buzz.strength)} %, ${formatNumber(Math.round(SLOW.period / motion.buzz.period), 2)} times slower. A fret lights up as it is struck.`
        : 'Drag a label to set it up, or click a fret. Heights and setbacks are magnified.',
      draw: (pen, width, height) => drawSideView(pen, view, width, height),
    };
  });
  return { picture, run: (elapsed) => bench.run(elapsed) };
}
