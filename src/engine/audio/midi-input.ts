// MIDI keyboards, through Web MIDI.

/** What a keyboard does. Velocity is 0 to 1, and the wheel −1 to 1. */
export interface KeyboardListener {
  press(note: number, velocity: number): void;
  release(note: number): void;
  sustain(on: boolean): void;
  wheel(amount: number): void;
  /** Also when a keyboard is unplugged, which may leave keys down. */
  releaseAll(): void;
  /** The names of those that are plugged in. */
  devices(names: string[]): void;
}

const STATUS = { off: 0x8, on: 0x9, control: 0xb, wheel: 0xe };
const CONTROLS = { sustain: 64, soundOff: 120, notesOff: 123 };
const DRUM_CHANNEL = 9;

/** Asks for access, so call it inside a click. It listens to every keyboard, now or later, until what it gives is called. */
export async function listenToMidi(listener: KeyboardListener): Promise<() => void> {
  if (!('requestMIDIAccess' in navigator))
    throw new Error(
      'This browser has no Web MIDI, or not for this page. Chrome, Edge and Firefox have it, over https.',
    );
  const access = await navigator.requestMIDIAccess().catch((error: Error) => {
    throw new Error(
      /NotAllowed|Security/.test(error.name)
        ? 'Access to MIDI devices was refused. Allow it in the site’s settings, and try again.'
        : `MIDI could not be started: ${error.message}`,
    );
  });
  const inputs = (): MIDIInput[] => [...access.inputs.values()];
  const attach = (): void => {
    for (const input of inputs()) input.onmidimessage = ({ data }) => data && take(data, listener);
    listener.devices(
      inputs().flatMap(({ state, name }) => (state === 'disconnected' ? [] : [name ?? 'MIDI'])),
    );
  };
  access.onstatechange = ({ port }) => {
    if (port?.state === 'disconnected') listener.releaseAll();
    attach();
  };
  attach();
  return () => {
    access.onstatechange = null;
    for (const input of inputs()) input.onmidimessage = null;
    listener.releaseAll();
  };
}

function take([status, first, second]: Uint8Array, listener: KeyboardListener): void {
  const kind = status >> 4;
  if ((status & 15) === DRUM_CHANNEL) return;
  if (kind === STATUS.on && second > 0) listener.press(first, second / 127);
  else if (kind === STATUS.on || kind === STATUS.off) listener.release(first);
  else if (kind === STATUS.wheel) listener.wheel((128 * second + first) / 8192 - 1);
  else if (kind !== STATUS.control) return;
  else if (first === CONTROLS.sustain) listener.sustain(second >= 64);
  else if (first === CONTROLS.notesOff || first === CONTROLS.soundOff) listener.releaseAll();
}
