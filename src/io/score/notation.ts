// Guitar Pro and MusicXML, through alphaTab. Its generator unrolls the repeats and writes out trills, tremolos and strums.
import { importer, Logger, LogLevel, midi, Settings, type model } from '@coderline/alphatab';
import { checkLength, checkNoteCount } from '../../model/score/limits.ts';
import { byTime, type Score, type Track } from '../../model/score/types.ts';
import { NotatedPart, type Written } from './notated-part.ts';
import { TempoMap } from './tempo-map.ts';
import { tidyName } from './text.ts';

const TICKS_PER_BEAT = 960;
/** What a compressed file may unpack to. */
const MOST_UNPACKED = 64 * 2 ** 20;

const perTick = (tempo: number): number => 60 / (tempo * TICKS_PER_BEAT);

export function readNotation(bytes: Uint8Array): Score {
  Logger.logLevel = LogLevel.None;
  const settings = new Settings();
  settings.importer.maxDecodingBufferSize = MOST_UNPACKED;
  // Guitar Pro 3 to 5 wrote their text so.
  if (bytes[1] === 'F'.charCodeAt(0)) settings.importer.encoding = 'windows-1252';
  const score = importer.ScoreLoader.loadScoreFromBytes(bytes, settings);
  const tempi = new TempoMap(perTick(score.tempo));
  const parts = score.tracks.map((track) => new NotatedPart(track));
  let [written, count, shift, end]: [Written | undefined, number, number, number] = [undefined, 0, 0, 0];
  const ignore = (): void => undefined;
  const generator = new midi.MidiFileGenerator(score, settings, {
    addTempo: (tick, tempo) => tempi.change(tick, perTick(tempo)),
    addNote(track, start, length, key, velocity) {
      if (written && parts[track].add(written, { start, length, key, velocity })) checkNoteCount(++count);
    },
    addRest: (_, tick) => checkLength(tempi.timeAt(tick)),
    addTickShift: (ticks) => (shift = ticks),
    finishTrack: (_, tick) => (end = tick),
    addTimeSignature: ignore,
    addControlChange: ignore,
    addProgramChange: ignore,
    addNoteBend: ignore,
    addBend: ignore,
  });
  // The generator gives only keys and times. Strings, frets and marks are on the note that it is working on.
  const generateNote = Reflect.get(generator, '_generateNote') as (...given: unknown[]) => void;
  Reflect.set(
    generator,
    '_generateNote',
    (note: model.Note, start: number, length: number, ...rest: unknown[]) => {
      checkLength(tempi.timeAt(start));
      written = { note, start, length };
      generateNote.call(generator, note, start, length, ...rest);
      parts[note.beat.voice.bar.staff.track.index].mark(written);
      written = undefined;
    },
  );
  generator.generate();
  // A grace note may come before the first beat.
  const timeAt = (tick: number): number => tempi.timeAt(tick) - tempi.timeAt(-shift);
  const tracks = parts.map((part): Track => {
    const track = part.finish(timeAt);
    return { ...track, notes: track.notes.toSorted(byTime) };
  });
  const bars = generator.tickLookup.masterBars.map(({ start }) => timeAt(start));
  return { title: tidyName(score.title), tracks, bars, duration: timeAt(end) };
}
