import type { Shortcut } from '../../shell/keyboard.ts';
import { CHORDS } from './chords.ts';
import type { Player } from './player.ts';
import { CHORD_KEYS, HARMONICS, playChord } from './transport.ts';

export function playShortcuts(player: Player): Shortcut[] {
  const { palm, harmonic } = player;
  const chords = Object.keys(CHORDS);
  const touches = [0, ...HARMONICS.keys()];
  return [
    {
      keys: ['1', '2', '3', '4', '5', '6'],
      shown: '1 … 6',
      does: 'Pluck a string, from the lowest up',
      run: (string) => player.pluck(string),
    },
    {
      keys: CHORD_KEYS,
      shown: 'Q … O',
      does: `Strum ${chords.join(', ')}`,
      run: (index) => playChord(player, chords[index]),
    },
    { keys: ['p'], shown: 'P', does: 'Strum the open strings', run: () => playChord(player, undefined) },
    {
      keys: ['ArrowUp', 'ArrowDown', ' '],
      shown: '↑  ↓  Space',
      does: 'Strum up, or down',
      run: (index) => player.strum(index > 0),
    },
    {
      keys: ['m'],
      shown: 'M',
      does: 'Palm mute, while held',
      run: () => (palm.value = true),
      release: () => (palm.value = false),
    },
    {
      keys: ['h'],
      shown: 'H',
      does: 'The next harmonic, or none',
      run: () => (harmonic.value = touches[(touches.indexOf(harmonic.peek()) + 1) % touches.length]),
    },
    { keys: ['x'], shown: 'X', does: 'Silence the strings', run: () => player.silence() },
  ];
}
