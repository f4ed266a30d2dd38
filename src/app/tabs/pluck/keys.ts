import { GUITAR_STRINGS } from '../../../model/settings/presets.ts';
import { lastFret, SETTINGS, STRENGTH_KEYS } from '../../../model/settings/table.ts';
import { clamp } from '../../../views/scale.ts';
import type { Shortcut } from '../../shell/keyboard.ts';
import { pluck } from '../../state/actions.ts';
import { handsOn } from '../../state/hands.ts';
import type { Lab } from '../../state/lab.ts';
import { sharedShortcuts, sign } from '../shared-keys.ts';
import { QUICK_PLUCKS, quickPluck } from './transport.ts';

/** For any tab whose string is plucked. */
export function pluckingShortcuts(lab: Lab): Shortcut[] {
  const hand = handsOn(lab);
  const pull = (index: number): void => {
    const key = STRENGTH_KEYS[lab.settings.peek().excite];
    const value = (lab.settings.peek()[key] || 1e-4) * 1.1 ** sign(index);
    lab.change({ [key]: clamp(Number(value.toPrecision(3)), SETTINGS[key].min, SETTINGS[key].max) });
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

export function guitarShortcuts(lab: Lab): Shortcut[] {
  const nextString = (index: number): void => {
    const present = lab.guitarString.peek();
    const next = present && GUITAR_STRINGS[GUITAR_STRINGS.indexOf(present) + sign(index)];
    if (next) lab.chooseString(next);
  };
  const nextFret = (index: number): void => {
    if (lab.guitarString.peek())
      pluck(lab, { fret: clamp(lab.settings.peek().fret + sign(index), 0, lastFret(lab.neck.peek())) });
  };
  return [
    {
      keys: ['Shift+ArrowUp', 'Shift+ArrowDown'],
      shown: 'Shift ↑  ↓',
      does: 'Choose the next string',
      run: nextString,
    },
    { keys: ['-', '+', '='], shown: '−  +', does: 'A fret lower or higher', run: nextFret },
  ];
}
