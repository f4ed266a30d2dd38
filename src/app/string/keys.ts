// Keys that mean the same on every tab with a string.
import { strengthOf } from '../../model/exciters/excitation.ts';
import type { NumberField } from '../../model/schema/field.ts';
import { SETTINGS } from '../../model/settings/table.ts';
import type { Fraction } from '../../physics/units.ts';
import { clamp } from '../../views/scale.ts';
import type { Shortcut } from '../shell/keyboard.ts';
import { showNotice } from '../state/notice.ts';
import { hearPresent, rest, step, togglePause } from './actions.ts';
import { handsOn } from './hands.ts';
import type { StringLab } from './lab.ts';
import { FRACTIONS, placeAt } from './places.ts';
import { QUICK_PLUCKS, quickPluck } from './transport.ts';

/** −1 for the first key of a pair, +1 for the second. */
export function sign(index: number): number {
  return index === 0 ? -1 : 1;
}

/** The next hundredth of the string in this direction, or a simple fraction that comes first. */
function nudged(position: Fraction, direction: number, snap: boolean): Fraction {
  const next = (direction * (Math.floor(100 * direction * position + 1e-6) + 1)) / 100;
  const between = (fraction: number): boolean => snap && (fraction - position) * (next - fraction) > 0;
  return [...FRACTIONS.values()].find(between) ?? placeAt(next, false);
}

/** `point` is what `position` is called here. */
export function sharedShortcuts(lab: StringLab, point: string): Shortcut[] {
  const { snap } = lab.options;
  const move =
    (key: 'position' | 'pickupPosition') =>
    (index: number): void => {
      lab.change({ [key]: nudged(lab.settings.peek()[key], sign(index), snap.peek()) });
    };
  const toggleSnap = (): void => {
    snap.value = !snap.peek();
    showNotice(snap.peek() ? 'Drags snap to simple fractions.' : 'Drags do not snap.');
  };
  return [
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      shown: '←  →',
      does: `Move the ${point}`,
      run: move('position'),
      repeats: true,
    },
    {
      keys: ['Shift+ArrowLeft', 'Shift+ArrowRight'],
      shown: 'Shift ←  →',
      does: 'Move the pickup',
      run: move('pickupPosition'),
      repeats: true,
    },
    { keys: ['h'], shown: 'H', does: 'Hear it', run: () => hearPresent(lab) },
    { keys: [' '], shown: 'Space', does: 'Pause or run', run: () => togglePause(lab) },
    { keys: ['.'], shown: '.', does: 'Step a twelfth of a period', run: () => step(lab), repeats: true },
    { keys: ['r'], shown: 'R', does: 'Return the string to rest', run: () => rest(lab) },
    { keys: ['n'], shown: 'N', does: 'Snap to simple fractions, or not', run: toggleSnap },
  ];
}

/** For any tab whose string is plucked. */
export function pluckingShortcuts(lab: StringLab): Shortcut[] {
  const hand = handsOn(lab);
  const pull = (index: number): void => {
    const [key, strength] = strengthOf(lab.settings.peek());
    const { min, max } = SETTINGS[key] as NumberField;
    lab.change({ [key]: clamp(Number(((strength || 1e-4) * 1.1 ** sign(index)).toPrecision(3)), min, max) });
  };
  return [
    {
      keys: ['1', '2', '3'],
      shown: '1  2  3',
      does: `Pluck at ${QUICK_PLUCKS.join(', ')}`,
      run: (index) => quickPluck(lab, index),
    },
    {
      keys: ['p'],
      shown: 'P',
      does: 'Hold the string aside; let go to pluck',
      run: () => hand.hold(),
      release: () => hand.letGo(),
      cancel: () => hand.cancel(),
    },
    { keys: ['ArrowDown', 'ArrowUp'], shown: '↓  ↑', does: 'Pull less or further', run: pull, repeats: true },
    ...sharedShortcuts(lab, 'pluck point'),
  ];
}
