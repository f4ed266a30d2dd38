// Standard MIDI files. Each channel of each track becomes a track of the score.
import { parseMidi, type MidiEvent, type MidiHeader } from 'midi-file';
import { checkLength, checkNoteCount } from '../../model/score/limits.ts';
import { byTime, endOf, type Score, type ScoreNote, type Track } from '../../model/score/types.ts';
import { InputError } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import { TempoMap } from './tempo-map.ts';
import { decodeText, tidyName } from './text.ts';

const DRUM_CHANNEL = 9;
/** The banks that hold drum kits, and the first of the instruments that have no pitch. */
const DRUM_BANKS = [120, 127];
const FIRST_UNPITCHED = 115;
const CONTROLS = {
  bank: 0,
  data: 6,
  sustain: 64,
  otherParameter: 99,
  parameterLow: 100,
  parameterHigh: 101,
  notesOff: 123,
};
/** A wheel's messages are steps, and the string takes this long over each. */
const WHEEL_STEP: Seconds = 0.02;
/** Given to a note that ends as it begins, or never. */
const LENGTHS = { shortest: 0.05, unended: 2 } satisfies Record<string, Seconds>;
const MOST_BARS = 20_000;

type Timed = MidiEvent & { tick: number; track: number };
type Held = { -readonly [Key in keyof ScoreNote]: ScoreNote[Key] } & { bend?: [Seconds, number][] };

class Channel {
  program: number | undefined;
  bank = 0;
  private bendRange = 2;
  private bend = 0;
  private parameter = [127, 127];
  private sustained: Held[] | undefined;
  /** The keys that are down, the oldest first. */
  private readonly held = new Map<number, Held[]>();

  press(time: Seconds, pitch: number, velocity: number): ScoreNote {
    const note: Held = { time, duration: LENGTHS.unended, pitch, velocity: Math.min(1, velocity / 127) };
    if (this.bend !== 0) note.bend = [[0, this.bend]];
    this.held.set(pitch, [...(this.held.get(pitch) ?? []).slice(-8), note]);
    return note;
  }

  release(time: Seconds, pitch: number): void {
    const note = this.held.get(pitch)?.shift();
    if (!note) return;
    note.duration = time - note.time || LENGTHS.shortest;
    this.sustained?.push(note);
  }

  control(time: Seconds, control: number, value: number): void {
    if (control === CONTROLS.bank) this.bank = value;
    else if (control === CONTROLS.parameterLow) this.parameter[0] = value;
    else if (control === CONTROLS.parameterHigh) this.parameter[1] = value;
    else if (control === CONTROLS.otherParameter) this.parameter = [127, 127];
    else if (control === CONTROLS.data && this.parameter.every((part) => part === 0)) this.bendRange = value;
    else if (control === CONTROLS.notesOff)
      for (const [pitch, notes] of this.held) while (notes.length > 0) this.release(time, pitch);
    else if (control === CONTROLS.sustain && value >= 64) this.sustained ??= [];
    else if (control === CONTROLS.sustain) {
      for (const note of this.sustained ?? []) note.duration = Math.max(note.duration, time - note.time);
      this.sustained = undefined;
    }
  }

  turnWheel(time: Seconds, value: number): void {
    const bend = (this.bendRange * value) / 8192;
    for (const notes of this.held.values()) {
      const note = notes.at(-1);
      if (!note) continue;
      const at = time - note.time;
      const curve = (note.bend ??= [[0, 0]]);
      const [last] = curve[curve.length - 1];
      if (at - WHEEL_STEP > last) curve.push([at - WHEEL_STEP, this.bend]);
      curve.push([at, bend]);
    }
    this.bend = bend;
  }
}

export function readMidi(bytes: Uint8Array): Score {
  const { header, tracks } = parseMidi(bytes);
  if (tracks.length < header.numTracks || !(tickLength(header, 1) < Infinity) || isCut(bytes))
    throw new InputError('this MIDI file is damaged or has been cut short.');
  const events = tracks.flatMap((list, track) => {
    let tick = 0;
    return list.map((event): Timed => Object.assign(event, { tick: (tick += event.deltaTime), track }));
  });
  checkNoteCount(events.reduce((count, { type }) => count + Number(type === 'noteOn'), 0));
  // A track's settings come before another's notes at the same tick.
  if (tracks.length > 1) events.sort((a, b) => a.tick - b.tick);
  const tempi = new TempoMap(tickLength(header, 500_000));
  const channels = Array.from({ length: 16 }, () => new Channel());
  const parts = new Map<number, Track & { notes: ScoreNote[] }>();
  const names = tracks.map(nameOf);
  for (const event of events) {
    if (event.type === 'setTempo') tempi.change(event.tick, tickLength(header, event.microsecondsPerBeat));
    if (!('channel' in event) || 'meta' in event) continue;
    const [time, channel] = [tempi.timeAt(event.tick), channels[event.channel]];
    if (event.type === 'programChange') channel.program = event.programNumber;
    else if (event.type === 'controller') channel.control(time, event.controllerType, event.value);
    else if (event.type === 'pitchBend') channel.turnWheel(time, event.value);
    else if (event.type === 'noteOff') channel.release(time, event.noteNumber);
    else if (event.type === 'noteOn') {
      const key = 16 * event.track + event.channel;
      const { program, bank } = channel;
      const drums =
        event.channel === DRUM_CHANNEL || DRUM_BANKS.includes(bank) || (program ?? 0) >= FIRST_UNPITCHED;
      const part = parts.get(key) ?? { name: names[event.track], program, drums, notes: [] };
      parts.set(key, part);
      if (!part.drums) part.notes.push(channel.press(time, event.noteNumber, event.velocity));
    }
  }
  const inOrder = [...parts]
    .sort(([a], [b]) => a - b)
    .map(([key, part]) => ({
      ...part,
      program: part.program ?? channels[key % 16].program,
      notes: part.notes.sort(byTime),
    }));
  const duration = inOrder.reduce((end, { notes }) => Math.max(end, endOf(notes)), 0);
  checkLength(duration);
  const isTitled = header.format === 0 || !tracks.at(0)?.some(({ type }) => type === 'noteOn');
  const bars = barsOf(events, header.ticksPerBeat ?? 0, tempi, duration);
  return { title: isTitled ? (names.at(0) ?? '') : '', tracks: inOrder, bars, duration };
}

/** The parser reads a chunk that ends early as if it were whole. */
function isCut(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = 0;
  for (let chunk = 0; chunk <= view.getUint16(10) && end <= bytes.length; chunk++)
    end += 8 + view.getUint32(end + 4);
  return end > bytes.length;
}

function tickLength(
  { ticksPerBeat, framesPerSecond = 0, ticksPerFrame = 0 }: MidiHeader,
  microseconds: number,
): Seconds {
  return ticksPerBeat ? microseconds / 1e6 / ticksPerBeat : 1 / (framesPerSecond * ticksPerFrame);
}

/** The parser gives a letter for each byte. */
function nameOf(events: readonly MidiEvent[]): string {
  const { text = '' } = events.find((event) => event.type === 'trackName') ?? {};
  return tidyName(decodeText(Uint8Array.from(text, (letter) => letter.charCodeAt(0))));
}

function barsOf(events: readonly Timed[], perBeat: number, tempi: TempoMap, duration: Seconds): Seconds[] {
  const metres = events.filter((event) => event.type === 'timeSignature');
  const bars: Seconds[] = [];
  let [tick, length, next] = [0, 4 * perBeat, 0];
  while (length > 0 && tempi.timeAt(tick) < duration && bars.length < MOST_BARS) {
    for (; next < metres.length && metres[next].tick <= tick; next++)
      length = (4 * perBeat * metres[next].numerator) / metres[next].denominator;
    bars.push(tempi.timeAt(tick));
    tick = Math.min(tick + length, metres.at(next)?.tick ?? Infinity);
  }
  return bars;
}
