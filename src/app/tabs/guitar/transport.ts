// The chords, the right hand, and the four switches.
import { batch } from '@preact/signals-core';
import { CHORDS } from '../../../model/guitar/fingering.ts';
import type { ValueControl } from '../../panel/controls.ts';
import { muteButton } from '../../stage/sound-buttons.ts';
import { attempt } from '../../state/notice.ts';
import { button, segmented, group } from '../../widgets/button.ts';

import type { Player } from './player.ts';
import { recordButton } from './recorder.ts';

/** The keys of the chords, in their order. */
export const CHORD_KEYS = 'qwertyuio'.split('');
export const SWITCHES = ['body', 'sympathy', 'polarisations', 'tensionModulation'] as const;
/** Each harmonic with the fret that its node lies over. */
export const HARMONICS = new Map([
  [2, 12],
  [3, 7],
  [4, 5],
]);

export function playChord(player: Player, chord: string | undefined): void {
  player.holdNamed(chord);
  player.strum(true);
}

/** Any chord, by its name. */
export function chordNameControl(player: Player): ValueControl {
  return {
    id: 'chord-name',
    field: {
      label: 'Chord',
      tidy: String,
      help: 'Any chord by its name, such as Am7, F#m, Bbmaj7, Dsus4 or D/F#.',
    },
    read: () => player.chordName.value ?? '',
    write: (given) => attempt(() => playChord(player, String(given).trim() || undefined)),
  };
}

/** A chord that is held by its name is fingered anew, so that it keeps its notes. */
export function keepingChord(player: Player, control: ValueControl): ValueControl {
  const write: ValueControl['write'] = (given) =>
    batch(() => {
      const chord = player.chordName.peek();
      control.write(given);
      if (chord) player.holdNamed(chord);
    });
  return { ...control, write };
}

export function playTransport(player: Player): HTMLElement[] {
  const { palm, harmonic, shape, leftHand } = player;
  const chords = Object.keys(CHORDS).map((chord, i) =>
    button(
      {
        id: `chord-${chord}`,
        text: chord,
        label: `Key ${CHORD_KEYS[i].toUpperCase()}`,
        pressed: () => player.chordName.value === chord,
      },
      () => playChord(player, chord),
    ),
  );
  const open = button(
    {
      id: 'open-strings',
      text: 'Open',
      label: 'Key P',
      pressed: () => shape.value.every((fret) => fret === 0),
    },
    () => playChord(player, undefined),
  );
  const touches = [...HARMONICS].map(([n, fret]) =>
    button(
      {
        id: `harmonic-${n}`,
        text: String(fret),
        label: `A light touch over fret ${fret}: harmonic ${n} (H)`,
        pressed: () => harmonic.value === n,
      },
      () => (harmonic.value = harmonic.peek() === n ? 0 : n),
    ),
  );
  const switches = SWITCHES.map((key) => {
    const option = player.options[key];
    return button(
      {
        id: key,
        text: option.field.label,
        label: option.field.help,
        icon: () => (option.value ? 'check' : 'close'),
        pressed: () => option.value,
      },
      () => (option.value = !option.peek()),
    );
  });
  return [
    group('chords', ...chords, open),
    group(
      'hand',
      button(
        { id: 'strum', text: 'Strum', icon: 'play', class: 'primary', label: 'Space or ↓; ↑ strums up' },
        () => player.strum(true),
      ),
      button(
        { id: 'palm', text: 'Palm', label: 'Palm mute (hold M)', pressed: () => palm.value },
        () => (palm.value = !palm.peek()),
      ),
      button({ id: 'silence', label: 'Silence the strings (X)', icon: 'stop' }, () => player.silence()),
      muteButton(),
    ),
    group('touch', 'Harmonic', segmented('Harmonic', ...touches)),
    recordButton(player),
    group(
      'left-hand',
      button(
        {
          id: 'bend',
          text: 'Bend',
          label: 'Bend the last string by a tone (hold B), or drag it across the neck',
          pressed: () => leftHand.bent.value,
        },
        () => leftHand.setBent(!leftHand.bent.peek()),
      ),
      button(
        {
          id: 'vibrato',
          text: 'Vibrato',
          label: 'On the last string (hold N)',
          pressed: () => leftHand.shaking.value,
        },
        () => leftHand.setShaking(!leftHand.shaking.peek()),
      ),
      button(
        {
          id: 'legato',
          text: 'Legato',
          label: 'A click on a fret hammers on or pulls off, as it does with Shift',
          pressed: () => leftHand.legato.value,
        },
        () => (leftHand.legato.value = !leftHand.legato.peek()),
      ),
      button(
        {
          id: 'dead',
          text: 'Dead',
          label: 'The fingers only rest on the strings (hold D)',
          pressed: () => leftHand.dead.value,
        },
        () => (leftHand.dead.value = !leftHand.dead.peek()),
      ),
      button({ id: 'lift', text: 'Lift', label: 'Lift the finger from the last string (L)' }, () =>
        leftHand.lift(),
      ),
    ),
    group('switches', ...switches),
  ];
}
