import { GUITAR_STRINGS } from '../../model/settings/presets.ts';
import { SETTINGS } from '../../model/settings/table.ts';
import type { Fraction } from '../../physics/units.ts';
import { clamp } from '../../views/dom.ts';
import type { Shortcut } from '../shell/keyboard.ts';
import { QUICK_PLUCKS } from '../stage/transport.ts';
import {
  FRACTIONS,
  handsOn,
  hearPresent,
  placeAt,
  pluck,
  rest,
  step,
  togglePause,
} from '../state/actions.ts';
import type { Lab } from '../state/lab.ts';
import { tell } from '../state/notice.ts';

/** The next hundredth of the string in this direction, or a simple fraction that comes first. */
function nudged(position: Fraction, direction: number, snap: boolean): Fraction {
  const next = (direction * (Math.floor(100 * direction * position + 1e-6) + 1)) / 100;
  const between = (fraction: number): boolean => snap && (fraction - position) * (next - fraction) > 0;
  return [...FRACTIONS.values()].find(between) ?? placeAt(next, false);
}

export function pluckShortcuts(lab: Lab): Shortcut[] {
  const { settings, options, guitarString } = lab;
  const hand = handsOn(lab);
  const sign = (index: number): number => 2 * index - 1;
  const move =
    (key: 'position' | 'pickupPosition') =>
    (index: number): void => {
      lab.change({ [key]: nudged(settings.peek()[key], sign(index), options.snap.peek()) });
    };
  addEventListener('blur', () => hand.cancel());
  return [
    {
      keys: ['1', '2', '3'],
      shown: '1  2  3',
      does: `Pluck at ${QUICK_PLUCKS.join(', ')}`,
      run: (index) => pluck(lab, { excite: 'pluck', position: FRACTIONS.get(QUICK_PLUCKS[index]) }),
    },
    {
      keys: ['p'],
      shown: 'P',
      does: 'Hold the string aside; let go to pluck',
      run: () => hand.hold(),
      release: () => hand.letGo(),
    },
    { keys: ['h'], shown: 'H', does: 'Hear it', run: () => hearPresent(lab) },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      shown: '←  →',
      does: 'Move the pluck point',
      run: move('position'),
      repeats: true,
    },
    {
      keys: ['ArrowDown', 'ArrowUp'],
      shown: '↓  ↑',
      does: 'Pull less or further',
      repeats: true,
      run(index) {
        const key = settings.peek().excite === 'strike' ? 'impulse' : 'height';
        const value = (settings.peek()[key] || 1e-4) * 1.1 ** sign(index);
        lab.change({ [key]: clamp(Number(value.toPrecision(3)), SETTINGS[key].min, SETTINGS[key].max) });
      },
    },
    {
      keys: ['Shift+ArrowLeft', 'Shift+ArrowRight'],
      shown: 'Shift ←  →',
      does: 'Move the pickup',
      run: move('pickupPosition'),
      repeats: true,
    },
    {
      keys: ['Shift+ArrowUp', 'Shift+ArrowDown'],
      shown: 'Shift ↑  ↓',
      does: 'Choose the next string',
      run(index) {
        const present = guitarString.peek();
        const next = present && GUITAR_STRINGS[GUITAR_STRINGS.indexOf(present) + sign(index)];
        if (next) lab.chooseString(next);
      },
    },
    {
      keys: ['-', '+', '='],
      shown: '−  +',
      does: 'A fret lower or higher',
      run(index) {
        if (guitarString.peek())
          pluck(lab, { fret: clamp(settings.peek().fret + Math.min(1, sign(index)), 0, SETTINGS.fret.max) });
      },
    },
    { keys: [' '], shown: 'Space', does: 'Pause or run', run: () => togglePause(lab) },
    { keys: ['.'], shown: '.', does: 'Step a twelfth of a period', run: () => step(lab), repeats: true },
    { keys: ['r'], shown: 'R', does: 'Return the string to rest', run: () => rest(lab) },
    {
      keys: ['n'],
      shown: 'N',
      does: 'Snap to simple fractions, or not',
      run() {
        options.snap.value = !options.snap.peek();
        tell(options.snap.peek() ? 'Drags snap to simple fractions.' : 'Drags do not snap.');
      },
    },
  ];
}
