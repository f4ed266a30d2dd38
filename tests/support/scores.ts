// Scores for the tests, written as their programs would write them.
import * as alphaTab from '@coderline/alphatab';
import { writeMidi } from 'midi-file';
import { Seeded } from '../../src/physics/seeded.ts';

/** Times are in beats, which last half a second unless an event changes that. */
export interface MidiPart {
  name?: string;
  program?: number;
  channel?: number;
  notes: (readonly [beat: number, length: number, pitch: number, velocity?: number])[];
  events?: (readonly [beat: number, event: object])[];
}

export function midiFile(...parts: MidiPart[]) {
  const tracks = parts.map(({ name, program, channel = 0, notes, events = [] }) => {
    const timed = [
      ...(name === undefined ? [] : [[0, { type: 'trackName', text: name }]]),
      ...(program === undefined ? [] : [[0, { type: 'programChange', programNumber: program }]]),
      ...events,
      ...notes.map(([beat, length, noteNumber]) => [
        beat + length,
        { type: 'noteOff', noteNumber, velocity: 0 },
      ]),
      ...notes.map(([beat, , noteNumber, velocity = 96]) => [beat, { type: 'noteOn', noteNumber, velocity }]),
    ].sort((a, b) => a[0] - b[0]);
    const ticks = (i) => (i < 0 ? 0 : Math.round(480 * timed[i][0]));
    return [
      ...timed.map(([, event], i) => ({ channel, ...event, deltaTime: ticks(i) - ticks(i - 1) })),
      { type: 'endOfTrack', deltaTime: 0 },
    ];
  });
  return Uint8Array.from(
    writeMidi({ header: { format: 1, numTracks: tracks.length, ticksPerBeat: 480 }, tracks }),
  );
}

/** Guitar Pro 7, from alphaTab's text notation. */
export function guitarProFile(tex: string) {
  return new alphaTab.exporter.Gp7Exporter().export(alphaTab.importer.ScoreLoader.loadAlphaTex(tex));
}

/** A bass line under arpeggios and chords, each taken from a shape that a hand can hold. Six notes a bar of two beats. */
export function study(bars: number, seed = 1): MidiPart['notes'] {
  const open = [40, 45, 50, 55, 59, 64];
  const shapes = ['x32010', '320003', 'xx0232', 'x02210', '022100', '133211', 'x24432', 'x57775', '577555'];
  const random = new Seeded(seed);
  return Array.from({ length: bars }, (_, bar) => {
    const shape = shapes[Math.floor(Math.abs(random.next()) * shapes.length) % shapes.length];
    const [bass, ...rest] = open.flatMap((pitch, i) => (shape[i] === 'x' ? [] : [pitch + Number(shape[i])]));
    const [a, b, c] = rest.slice(-3);
    const figure = [
      [0, 2, bass],
      [0, 0.5, c],
      [0.5, 0.5, a],
      [1, 1, b],
      [1, 0.5, c],
      [1.5, 0.5, a],
    ];
    return figure.map(([beat, length, pitch]) => [2 * bar + beat, length, pitch] as const);
  }).flat();
}
