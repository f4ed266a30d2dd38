// A MIDI keyboard on the guitar.
import { signal } from '@preact/signals-core';
import { listenToMidi, type KeyboardListener } from '../../../engine/audio/midi-input.ts';
import type { Control } from '../../panel/controls.ts';
import { showError, showNotice } from '../../state/notice.ts';
import type { Player } from './player.ts';

/** The wheel's range in semitones, and how long the string takes to follow it, in s. */
const WHEEL = { range: 2, time: 0.02 };

class Keys implements KeyboardListener {
  private readonly player: Player;
  /** Notes whose keys are up while the pedal is down. */
  private sustained: Set<number> | undefined;
  private bend = 0;

  constructor(player: Player) {
    this.player = player;
  }

  press(note: number, velocity: number): void {
    const { player, bend } = this;
    if (!player.shown.peek()) return;
    this.sustained?.delete(note);
    player.act((engine) => engine.start({ note, velocity, bend }));
  }

  release(note: number): void {
    if (this.sustained) this.sustained.add(note);
    else this.player.use((engine) => engine.stop({ note }));
  }

  sustain(on: boolean): void {
    const lifted = on ? [] : (this.sustained ?? []);
    this.sustained = on ? (this.sustained ?? new Set()) : undefined;
    for (const note of lifted) this.release(note);
  }

  wheel(amount: number): void {
    const semitones = (this.bend = WHEEL.range * amount);
    this.player.use((engine) => engine.bend({ semitones, duration: WHEEL.time }));
  }

  releaseAll(): void {
    [this.sustained, this.bend] = [undefined, 0];
    this.player.use((engine) => engine.stop({}));
  }

  devices(names: string[]): void {
    showNotice(
      names.length > 0
        ? `Listening to ${names.join(', ')}.`
        : 'No MIDI keyboard is plugged in. One will be heard as soon as it is.',
    );
  }
}

export function midiControls(player: Player): Control[] {
  const stop = signal<(() => void) | undefined>(undefined);
  let asking = false;
  const connect = (): void => {
    if (asking) return;
    asking = true;
    player.letGo();
    player.act(() => undefined);
    listenToMidi(new Keys(player))
      .then((stopListening) => (stop.value = stopListening), showError)
      .finally(() => (asking = false));
  };
  const disconnect = (): void => {
    stop.peek()?.();
    stop.value = undefined;
  };
  return [
    { id: 'midi', label: 'Play from a MIDI keyboard', run: connect, shown: () => !stop.value },
    { id: 'midi-off', label: 'Stop listening to MIDI', run: disconnect, shown: () => Boolean(stop.value) },
  ];
}
