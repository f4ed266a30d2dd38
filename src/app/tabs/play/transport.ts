// The chords, the right hand, the four switches and the recorder.
import { signal } from '@preact/signals-core';
import { RECORDING_LIMIT } from '../../../engine/audio/guitar-player.ts';
import { encodeWav } from '../../../io/wav.ts';
import { download } from '../../files/download.ts';
import { muteButton } from '../../stage/transport.ts';
import type { Lab } from '../../state/lab.ts';
import { speaker } from '../../state/sound.ts';
import { button, segmented, group } from '../../widgets/button.ts';
import { CHORDS, OPEN, shapeOf } from './chords.ts';
import type { Player } from './player.ts';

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
  player.hold(chord ? shapeOf(chord, player.settings.peek().tuning) : OPEN);
  player.strum(true);
}

/** The name of the chord that is held, if it has one. */
export function heldChord({ shape, settings }: Player): string | undefined {
  return Object.keys(CHORDS).find(
    (chord) => shapeOf(chord, settings.value.tuning).join() === shape.value.join(),
  );
}

export function playTransport(lab: Lab, player: Player): HTMLElement[] {
  const { palm, harmonic, shape } = player;
  const chords = Object.keys(CHORDS).map((chord, i) =>
    button(
      {
        text: chord,
        label: `Key ${CHORD_KEYS[i].toUpperCase()}`,
        pressed: () => heldChord(player) === chord,
      },
      () => playChord(player, chord),
    ),
  );
  const open = button(
    { text: 'Open', label: 'Key P', pressed: () => shape.value.join() === OPEN.join() },
    () => playChord(player, undefined),
  );
  const touches = [...HARMONICS].map(([n, fret]) =>
    button(
      {
        text: String(fret),
        label: `A light touch over fret ${fret}: harmonic ${n} (H)`,
        pressed: () => harmonic.value === n,
      },
      () => (harmonic.value = harmonic.peek() === n ? 0 : n),
    ),
  );
  const switches = SWITCHES.map((key) => {
    const option = lab.options[key];
    return button(
      {
        text: option.row.label,
        label: option.row.help,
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
      button({ text: 'Strum', icon: 'play', class: 'primary', label: 'Space or ↓; ↑ strums up' }, () =>
        player.strum(true),
      ),
      button(
        { text: 'Palm', label: 'Palm mute (hold M)', pressed: () => palm.value },
        () => (palm.value = !palm.peek()),
      ),
      button({ label: 'Silence the strings (X)', icon: 'stop' }, () => player.silence()),
      muteButton(),
    ),
    group('touch', 'Harmonic', segmented('Harmonic', ...touches)),
    recordButton(player),
    group('switches', ...switches),
  ];
}

function recordButton(player: Player): HTMLElement {
  const recording = signal(false);
  const look = {
    text: () => (recording.value ? 'Save the take' : 'Record'),
    label: `Record a take of up to ${RECORDING_LIMIT / 60} minutes to a WAV file`,
    class: 'record',
    pressed: () => recording.value,
  };
  return button(look, () => {
    const { sampleRate } = speaker.wake().context;
    recording.value = !recording.peek();
    if (recording.peek()) return player.use((engine) => engine.startRecording());
    player.use(async (engine) =>
      download('take.wav', await encodeWav(await engine.stopRecording(), sampleRate, 16)),
    );
  });
}
