// What the Set-up tab plays.
import { streamSound } from '../../../engine/setup/runs.ts';
import { DEFAULT_STROKE, strumEvents } from '../../../model/guitar/chord.ts';
import type { GuitarDescription } from '../../../model/guitar/description.ts';
import { fingeringOf } from '../../../model/guitar/fingering.ts';
import type { GuitarEvent } from '../../../model/guitar/types.ts';
import type { Seconds } from '../../../physics/units.ts';
import { play, speaker } from '../../state/sound.ts';
import { frets, guitar } from '../../workshop/state.ts';
import type { Bench } from './bench.ts';

/** Between the harmonic and the stopped note. */
const WAIT: Seconds = 1.1;

type Sound = (bench: Bench, described: GuitarDescription) => { events: GuitarEvent[]; duration: Seconds };

function pluck({ index, options }: Bench, fret: number, delay: Seconds = 0): GuitarEvent {
  return {
    type: 'pluck',
    string: index.peek(),
    fret,
    strength: options.strength.peek(),
    position: DEFAULT_STROKE.position,
    delay,
  };
}

/** The others would ring in sympathy at their own pitch, and hide the difference. */
function muteOthers({ index }: Bench, { strings }: GuitarDescription): GuitarEvent[] {
  return strings.flatMap((_, string): GuitarEvent[] =>
    string === index.peek() ? [] : [{ type: 'damp', string, hold: true }],
  );
}

export const SOUNDS = {
  note: (bench, described) => ({
    events: [...muteOthers(bench, described), pluck(bench, bench.fret.peek())],
    duration: 1.8,
  }),
  octave: (bench, described) => ({
    events: [
      ...muteOthers(bench, described),
      pluck(bench, 0),
      { type: 'touch', string: bench.index.peek(), harmonic: 2 },
      pluck(bench, 12, WAIT),
    ],
    duration: 2.3 * WAIT,
  }),
  chord({ options }, described) {
    const { heardChord, strength } = options;
    const name = 'choices' in heardChord.field ? heardChord.field.choices[heardChord.peek()] : '';
    return {
      events: strumEvents(fingeringOf(name, described), { strength: strength.peek(), spacing: 0.03 }),
      duration: 2.6,
    };
  },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
export type Heard = 'before' | 'after' | 'both';

/** Call it inside the tap or key press. With nothing to compare, it is the guitar as it is. */
export function hear(bench: Bench, name: SoundName, heard: Heard): void {
  const { sampleRate } = speaker.wake().context;
  const earlier = bench.earlier.peek();
  const guitars = [
    ...(earlier && heard !== 'after' ? [earlier] : []),
    ...(earlier && heard === 'before' ? [] : [guitar.peek()]),
  ];
  const orders = guitars.map((each) => ({
    guitar: each,
    frets: frets.peek(),
    sampleRate,
    ...SOUNDS[name](bench, each),
  }));
  async function* chunks(): AsyncGenerator<Float32Array<ArrayBuffer>> {
    for (const order of orders) yield* streamSound(order);
  }
  play(chunks());
}
