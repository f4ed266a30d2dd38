// The guitar as a node of any Web Audio graph.
import {
  buildKey,
  resolveGuitar,
  type GuitarInput,
  type GuitarSettings,
} from '../../model/guitar/settings.ts';
import type { CuedPiece } from '../../model/guitar/transport.ts';
import type { Playback } from '../../model/guitar/types.ts';
import type { NoteBend, NoteName, NoteStart, NoteStop } from '../../model/score/live-notes.ts';
import { InputError } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import { GuitarPlayer } from './guitar-player.ts';

/** The browser's own audio context, or Tone.js's. */
export interface NodeFactory {
  createGain(): unknown;
  createConstantSource(): unknown;
}

/** A stereo source, whose `gain` is its volume. Its methods throw an InputError for what cannot be played. */
export interface GuitarNode extends GainNode {
  readonly settings: GuitarSettings;
  /** Plays a note, and gives a function that stops or cancels that one note. */
  start(note: NoteName | NoteStart): (time?: Seconds) => void;
  /** Ends one pitch or everything, and cancels what has yet to begin. With both a note and a time, later notes stay. */
  stop(which?: NoteName | NoteStop): void;
  /** Bends the notes that sound, or those of one pitch. */
  bend(bend: number | NoteBend): void;

  /** Starts, pauses, moves, slows or loops a piece that has been arranged for this guitar. */
  setPlayback(changes: Partial<Playback>, piece?: CuedPiece): void;
  /** Changes the switches and the sound, while the strings ring. */
  set(changes: GuitarInput): void;
  /** Fades it out, and frees the audio thread of it. */
  dispose(): void;
}

/**
 * A guitar that is ready to play.
 * @throws InputError if a setting is unknown or out of range.
 * @example
 * const guitar = await createGuitarNode(context, { guitar: 'electric' });
 * guitar.connect(context.destination);
 * guitar.start({ note: 'E3', velocity: 0.8, time: context.currentTime + 0.1, duration: 1 });
 */
export async function createGuitarNode(context: NodeFactory, input: GuitarInput = {}): Promise<GuitarNode> {
  let settings = resolveGuitar(input);
  if (typeof context?.createGain !== 'function')
    throw new InputError('The first argument must be an audio context.');
  const node = context.createGain() as GainNode;
  const { inner, release } = browsersOwn(context, node);
  const player = await GuitarPlayer.create(inner.context, inner, settings, undefined);
  GuitarPlayer.rest();
  if ('startRendering' in inner.context) waitBeforeRendering(inner.context as OfflineAudioContext, player);
  const isNote = (given: unknown): given is NoteName => typeof given !== 'object' || given === null;
  const methods: Omit<GuitarNode, keyof GainNode | 'settings'> = {
    start: (note) => player.start(isNote(note) ? { note } : note),
    stop: (which = {}) => player.stop(isNote(which) ? { note: which } : which),
    bend: (bend) => player.bend(typeof bend === 'object' ? bend : { semitones: bend }),

    setPlayback: (changes, piece) => player.setPlayback(changes, piece),
    set(changes) {
      const next = resolveGuitar(changes, settings);
      if (buildKey(next) !== buildKey(settings))
        throw new InputError(
          'Only the switches and the sound can be set. Create another node for another guitar.',
        );
      settings = next;
      player.configure(next, undefined).catch(() => undefined);
    },
    dispose: () => void player.dispose().then(release),
  };
  return Object.defineProperty(Object.assign(node, methods), 'settings', {
    get: () => settings,
  }) as GuitarNode;
}

/**
 * Tone.js wraps every node, and an AudioWorkletNode can be joined only to the one inside. The wrapper stays connected
 * only while a source that it knows of plays into it, so it is given a silent one.
 */
function browsersOwn(context: NodeFactory, node: GainNode): { inner: AudioNode; release: () => void } {
  const inner = Reflect.get(node, '_nativeAudioNode') as AudioNode | undefined;
  if (!inner) return { inner: node, release: () => undefined };
  const source = context.createConstantSource() as ConstantSourceNode;
  source.offset.value = 0;
  source.connect(node);
  source.start();
  return { inner, release: () => source.stop() };
}

/** Offline, the whole sound can be rendered before a message has reached the audio thread. */
function waitBeforeRendering(context: OfflineAudioContext, player: GuitarPlayer): void {
  const [start, resume] = [context.startRendering.bind(context), context.resume?.bind(context)];
  context.startRendering = () => player.delivered().then(start);
  context.resume = () => player.delivered().then(resume);
}
