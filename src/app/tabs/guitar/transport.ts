// The chords, the right hand, and the four switches.
import { batch } from '@preact/signals-core';
import { optionControl, type ValueControl } from '../../panel/controls.ts';
import { muteButton } from '../../stage/sound-buttons.ts';
import { button, segmented, group } from '../../widgets/button.ts';
import { CHORDS, OPEN, fingeringOf } from './chords.ts';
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
  player.hold(chord ? fingeringOf(chord, player.settings.peek().tuning) : OPEN);
  player.strum(true);
}

/** The name of the chord that is held, if it has one. */
export function heldChord({ shape, settings }: Player): string | undefined {
  return Object.keys(CHORDS).find(
    (chord) => fingeringOf(chord, settings.value.tuning).join() === shape.value.join(),
  );
}

/** A chord that is held by its name is fingered anew, so that it keeps its notes. */
export function tuningControl(player: Player): ValueControl {
  const control = optionControl(player.options.tuning);
  const write: ValueControl['write'] = (given) =>
    batch(() => {
      const chord = heldChord(player);
      control.write(given);
      if (chord) player.hold(fingeringOf(chord, player.settings.peek().tuning));
    });
  return { ...control, write };
}

export function playTransport(player: Player): HTMLElement[] {
  const { palm, harmonic, shape } = player;
  const chords = Object.keys(CHORDS).map((chord, i) =>
    button(
      {
        id: `chord-${chord}`,
        text: chord,
        label: `Key ${CHORD_KEYS[i].toUpperCase()}`,
        pressed: () => heldChord(player) === chord,
      },
      () => playChord(player, chord),
    ),
  );
  const open = button(
    { id: 'open-strings', text: 'Open', label: 'Key P', pressed: () => shape.value.join() === OPEN.join() },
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
    group('switches', ...switches),
  ];
}
