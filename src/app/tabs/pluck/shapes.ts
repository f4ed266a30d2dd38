// Starting shapes of one's own: ready-made, drawn on the stage, or built from the mode bars.
import { batch } from '@preact/signals-core';
import { amplitudesOf } from '../../../model/exciters/shape.ts';
import {
  OUTLINES,
  shapeWithModes,
  shapeWithOutline,
  startDisplacements,
} from '../../../model/exciters/sketch.ts';
import type { Metres } from '../../../physics/units.ts';
import type { Section } from '../../panel/controls.ts';
import { speaker } from '../../state/sound.ts';
import { BY_FINGER, pluckAndHear } from '../../string/actions.ts';
import { MOST_BARS } from '../../string/options.ts';
import { button } from '../../widgets/button.ts';
import type { PluckLab } from './lab.ts';

type Outline = keyof typeof OUTLINES;

const WORDS: Readonly<Record<Outline, { readonly button: string; readonly row: string }>> = {
  flat: { button: 'Clear', row: 'Draw on a flat string' },
  square: { button: 'Square', row: 'Square' },
  sawtooth: { button: 'Saw', row: 'Sawtooth' },
};
const NAMES = Object.keys(WORDS) as Outline[];

export function isShaping({ settings }: PluckLab): boolean {
  return settings.value.excite === 'shape';
}

function chooseOutline(lab: PluckLab, name: Outline): void {
  const settings = lab.settings.peek();
  const shape = shapeWithOutline(settings, OUTLINES[name], Math.abs(settings.height));
  if (name !== 'flat') return pluckAndHear(lab, shape);
  speaker.stop();
  lab.change(shape);
}

export function shapeSection(lab: PluckLab): Section {
  return {
    title: 'Your own shape',
    controls: [
      ...NAMES.map((name) => ({
        id: `start-${name}`,
        label: WORDS[name].row,
        run: () => chooseOutline(lab, name),
      })),
      {
        id: 'back-to-pluck',
        label: 'Back to a pluck',
        run: () => pluckAndHear(lab, BY_FINGER),
        shown: () => isShaping(lab),
      },
    ],
  };
}

/** They take the place of the quick plucks while the start is a shape. */
export function shapeButtons(lab: PluckLab): HTMLElement[] {
  return NAMES.map((name) =>
    button(
      { id: `shape-${name}`, text: WORDS[name].button, label: WORDS[name].row, shown: () => isShaping(lab) },
      () => chooseOutline(lab, name),
    ),
  );
}

/** Holds the string in its starting shape, with mode n at this size. Any other start becomes a shape. */
export function holdMode(lab: PluckLab, n: number, size: Metres): void {
  const settings = lab.settings.peek();
  const count = Math.max(MOST_BARS, amplitudesOf(settings).length);
  const modes = startDisplacements(lab.string.peek(), settings, count);
  modes[n - 1] = modes[n - 1] < 0 ? -size : size;
  speaker.stop();
  batch(() => {
    lab.change(shapeWithModes(modes, settings.height));
    lab.clock.restart(0, 'held');
  });
}
