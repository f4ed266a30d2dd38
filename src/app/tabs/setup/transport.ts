// The string and the fret in hand, and what can be heard and watched.
import type { Signal } from '@preact/signals-core';
import { STRING_COUNTS } from '../../../model/guitar/description.ts';
import { noteOf } from '../../../model/setup/advice.ts';
import { UNITS, UNITS_FIELD, type UnitsName } from '../../../model/setup/units.ts';
import { muteButton, stopButton } from '../../stage/sound-buttons.ts';
import { button, group, segmented } from '../../widgets/button.ts';
import { slider } from '../../widgets/inputs.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import { guitar, lastFret } from '../../workshop/state.ts';
import type { Bench } from './bench.ts';
import { hear, type Heard } from './hearing.ts';

const HEARD: Readonly<Record<Heard, string>> = { before: 'Before', after: 'After', both: 'Both' };

function stringButtons({ index, options }: Bench): HTMLElement {
  const buttons = Array.from({ length: STRING_COUNTS.max }, (_, i) =>
    button(
      {
        id: `string-${i}`,
        text: () => (guitar.value.strings[i] ? noteOf(guitar.value.strings[i]) : ''),
        label: `Key ${i + 1}`,
        pressed: () => index.value === i,
        shown: () => i < guitar.value.strings.length,
      },
      () => (options.string.value = i),
    ),
  );
  return segmented('String', ...buttons);
}

export function benchTransport(bench: Bench, heard: Signal<Heard>): HTMLElement[] {
  const { fret, options } = bench;
  const fretText = (): string => (fret.value === 0 ? 'Open' : `Fret ${fret.value}`);
  const units = (Object.keys(UNITS) as UnitsName[]).map((name) =>
    button(
      {
        id: name,
        text: UNITS[name].length,
        label: UNITS_FIELD.choices[name],
        pressed: () => options.units.value === name,
      },
      () => (options.units.value = name),
    ),
  );
  const sides = (Object.keys(HEARD) as Heard[]).map((name) =>
    button(
      { id: `hear-${name}`, text: HEARD[name], pressed: () => heard.value === name },
      () => (heard.value = name),
    ),
  );
  return [
    group(
      'in-hand',
      stringButtons(bench),
      group(
        'held-fret',
        liveText('', fretText),
        slider(
          {
            id: 'held-fret',
            label: 'Fret',
            steps: () => lastFret.value,
            share: () => fret.value / lastFret.value,
            text: fretText,
          },
          (share) => (options.heldFret.value = Math.round(share * lastFret.peek())),
        ),
        segmented('Units', ...units),
      ),
    ),
    group(
      'listening',
      button({ id: 'hear', text: 'Hear it', icon: 'play', class: 'primary', label: 'This note (H)' }, () =>
        hear(bench, 'note', heard.peek()),
      ),
      button(
        { id: 'hear-octave', text: 'Octave', label: 'The harmonic at fret 12, then the stopped note (O)' },
        () => hear(bench, 'octave', heard.peek()),
      ),
      button({ id: 'hear-chord', text: 'Chord', label: 'A chord (C)' }, () =>
        hear(bench, 'chord', heard.peek()),
      ),
      stopButton(),
      muteButton(),
    ),
    shownWhen(() => bench.earlier.value !== undefined, segmented('Heard', ...sides)),
    button(
      {
        id: 'watch-buzz',
        text: 'Watch it buzz',
        label: 'A hard pluck of this note, in slow motion (W)',
        class: 'watch',
        pressed: () => bench.motion.value !== undefined,
      },
      () => bench.toggleSlowMotion(),
    ),
  ];
}
