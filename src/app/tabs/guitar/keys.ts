import { CHORDS } from '../../../model/guitar/fingering.ts';
import { moveByBars } from '../../score/controls.ts';
import type { Shortcut } from '../../shell/keyboard.ts';
import type { Player } from './player.ts';
import { CHORD_KEYS, HARMONICS, playChord } from './transport.ts';

export function playShortcuts(player: Player): Shortcut[] {
  const { palm, harmonic, leftHand, piece } = player;
  const chords = Object.keys(CHORDS);
  const touches = [0, ...HARMONICS.keys()];
  return [
    {
      keys: ['1', '2', '3', '4', '5', '6', '7', '8'],
      shown: '1 … 8',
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
      keys: ['ArrowUp', 'ArrowDown'],
      shown: '↑  ↓',
      does: 'Strum up, or down',
      run: (index) => player.strum(index > 0),
    },
    {
      keys: [' '],
      shown: 'Space',
      does: 'Strum down; with a piece, play or pause it',
      run: () => (piece.arrangement.peek() ? piece.toggle() : player.strum(true)),
    },
    {
      keys: [',', '.', 'Home'],
      shown: ',  .  Home',
      does: 'A bar back or on in the piece, or to its start',
      repeats: true,
      run: (index) => moveByBars(piece, [-1, 1, -Infinity][index]),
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
    {
      keys: ['b'],
      shown: 'B',
      does: 'Bend the last string by a tone, while held',
      run: () => leftHand.setBent(true),
      release: () => leftHand.setBent(false),
    },
    {
      keys: ['n'],
      shown: 'N',
      does: 'Vibrato, while held',
      run: () => leftHand.setShaking(true),
      release: () => leftHand.setShaking(false),
    },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      shown: '←  →',
      does: 'Slide a fret toward the saddle, or toward the nut',
      repeats: true,
      run: (index) => leftHand.shift(1 - 2 * index, true),
    },
    {
      keys: ['j', 'k'],
      shown: 'J  K',
      does: 'Hammer on two frets higher, or pull off two lower',
      run: (index) => leftHand.shift(2 - 4 * index, false),
    },
    {
      keys: ['d'],
      shown: 'D',
      does: 'Dead notes, while held',
      run: () => (leftHand.dead.value = true),
      release: () => (leftHand.dead.value = false),
    },
    { keys: ['l'], shown: 'L', does: 'Lift the finger', run: () => leftHand.lift() },
    { keys: ['x'], shown: 'X', does: 'Silence the strings', run: () => player.silence() },
  ];
}
