import { preparing } from '../../stage/transport.ts';
import { BY_FINGER, pluck } from '../../state/actions.ts';
import type { Lab } from '../../state/lab.ts';
import { FRACTIONS } from '../../state/places.ts';
import { button, segmented, group } from '../../widgets/button.ts';

/** The pluck points of the keys 1, 2 and 3. */
export const QUICK_PLUCKS = ['1/2', '1/3', '1/10'];

export function quickPluck(lab: Lab, index: number): void {
  pluck(lab, { ...BY_FINGER, position: FRACTIONS.get(QUICK_PLUCKS[index]) });
}

export function startingGroup(lab: Lab): HTMLElement {
  const text = (): string =>
    ({ pluck: 'Pluck', strike: 'Strike', mode: 'Start', drive: 'Start' })[lab.settings.value.excite];
  const quick = QUICK_PLUCKS.map((name, i) =>
    button({ text: name, label: `Pluck at ${name} (key ${i + 1})` }, () => quickPluck(lab, i)),
  );
  return group(
    'starting',
    segmented(
      'Pluck',
      preparing(
        lab,
        button({ text, class: 'strong' }, () => pluck(lab)),
      ),
      ...quick,
    ),
  );
}
