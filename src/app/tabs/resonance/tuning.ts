// Setting the coil's frequency: coarsely, finely, or to a mode.
import { signal } from '@preact/signals-core';
import { resonanceCount, topFrequency } from '../../../model/resonance/response.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import { halfPowerWidth, isOnPeak } from '../../../physics/resonance/response.ts';
import { modeFrequency } from '../../../physics/string.ts';
import type { Hertz } from '../../../physics/units.ts';
import { element } from '../../../views/dom.ts';
import { niceCeiling, clamp } from '../../../views/scale.ts';
import { modeNumbers } from '../../plots/plot.ts';
import type { Shortcut } from '../../shell/keyboard.ts';
import { display } from '../../state/preferences.ts';
import { sign } from '../../string/keys.ts';
import type { StringLab } from '../../string/lab.ts';
import { group, button, segmented } from '../../widgets/button.ts';
import { slider } from '../../widgets/inputs.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';

const MODE_BUTTONS = 10;
const FINEST: Hertz = 0.001;

export function tuneTo(lab: StringLab, frequency: Hertz): void {
  const { min, max } = SETTINGS.driveFrequency;
  lab.change({ driveFrequency: clamp(Number(frequency.toFixed(3)), min, max) });
}

/** Not rounded: with no damping only the very frequency will do. */
export function goToMode(lab: StringLab, n: number): void {
  lab.change({ driveFrequency: modeFrequency(lab.string.peek(), n) });
}

/** The fine control reaches this far to either side: at least twice the width of the narrowest peak. */
function fineReach({ string }: StringLab): Hertz {
  return niceCeiling(Math.max(2 * halfPowerWidth(string.value, 1), 50 * FINEST));
}

export function tuningGroup(lab: StringLab): HTMLElement {
  const frequency = (): Hertz => lab.settings.value.driveFrequency;
  const text = (): string => `${frequency()} Hz`;
  // The fine control works about the frequency that was last set in any other way.
  const centre = signal(frequency());
  let turningFine = false;
  lab.settings.subscribe(({ driveFrequency }) => {
    if (!turningFine) centre.value = driveFrequency;
  });
  const coarse = slider(
    {
      id: 'coarse',
      label: 'Frequency, coarse',
      steps: 2000,
      text,
      share: () => frequency() / topFrequency(lab.string.value),
    },
    (share) => tuneTo(lab, share * topFrequency(lab.string.peek())),
  );
  const fine = slider(
    {
      id: 'fine',
      label: 'Frequency, fine',
      steps: 200,
      text,
      share: () => 0.5 + (frequency() - centre.value) / (2 * fineReach(lab)),
    },
    (share) => {
      turningFine = true;
      tuneTo(lab, centre.peek() + (2 * share - 1) * fineReach(lab));
      turningFine = false;
    },
  );
  const modes = modeNumbers(MODE_BUTTONS).map((n) =>
    button(
      {
        id: `mode-${n}`,
        text: String(n),
        label: `Go to mode ${n}`,
        shown: () => n <= resonanceCount(lab.string.value),
        pressed: () => isOnPeak(lab.string.value, n, frequency()),
      },
      () => goToMode(lab, n),
    ),
  );
  return group(
    'tuning',
    element('label', { class: 'coarse' }, 'Frequency', coarse),
    element(
      'label',
      { class: 'fine' },
      liveText('', () => `±${fineReach(lab)} Hz`),
      fine,
    ),
    shownWhen(() => !display.hideTheory.value, group('modes', 'Mode', segmented('Go to mode', ...modes))),
  );
}

export function tuningShortcuts(lab: StringLab): Shortcut[] {
  const turn =
    (size: () => Hertz) =>
    (index: number): void =>
      tuneTo(lab, lab.settings.peek().driveFrequency + sign(index) * size());
  const toMode = (index: number): void => {
    if (!display.hideTheory.peek()) goToMode(lab, index + 1);
  };
  return [
    {
      keys: ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'],
      shown: '1 … 9  0',
      does: 'Go to mode 1 to 10',
      run: toMode,
    },
    {
      keys: ['ArrowDown', 'ArrowUp'],
      shown: '↓  ↑',
      does: 'Turn the frequency finely',
      run: turn(() => fineReach(lab) / 20),
      repeats: true,
    },
    {
      keys: ['Shift+ArrowDown', 'Shift+ArrowUp'],
      shown: 'Shift ↓  ↑',
      does: 'Turn it coarsely',
      run: turn(() => topFrequency(lab.string.peek()) / 400),
      repeats: true,
    },
  ];
}
