// The worker for sound, plots and checks. Every call is short: the page asks for long work piece by piece, so
// that it can drop the rest, and no job waits long behind another.
import { expose, transfer } from 'comlink';
import type { FretReport } from '../analysis/frets/types.ts';
import { realSubject, runCheck, type CheckResult } from '../model/checks/check.ts';
import { CHECKS } from '../model/checks/index.ts';
import { createString } from '../model/create-string.ts';
import { FreshPluck, type Outline, type Stretch } from '../model/fresh-pluck.ts';
import { audibleNote } from '../model/note.ts';
import type { PartialRow } from '../model/partials.ts';
import type { Setup } from '../model/simulation.ts';
import { soundSpectrogram, soundSpectrum } from '../model/sound-spectrum.ts';
import type { Hertz, Seconds } from '../physics/units.ts';

type Chunk = Float32Array<ArrayBuffer>;

/** Sound for the speakers and sound for a file can be under way together. */
export type NoteChannel = 'speaker' | 'file';

const BATCH_MS = 12;

const notes = new Map<NoteChannel, Generator<Chunk, void>>();

/** The next chunks of a channel's note, for at least `workMs` of work; none once it has ended. */
function nextChunks(channel: NoteChannel, workMs: number): Chunk[] {
  const deadline = performance.now() + workMs;
  const chunks: Chunk[] = [];
  do {
    const chunk = notes.get(channel)?.next().value;
    if (!chunk) break;
    chunks.push(chunk);
  } while (performance.now() < deadline);
  return transfer(
    chunks,
    chunks.map(({ buffer }) => buffer),
  );
}

const api = {
  /** Replaces the channel's note, and gives its first chunk at once. */
  startNote(channel: NoteChannel, { settings, frets }: Setup, sampleRate: Hertz, duration: Seconds): Chunk[] {
    notes.set(channel, audibleNote(createString(settings, sampleRate, { frets }), duration));
    return nextChunks(channel, 0);
  },
  continueNote: (channel: NoteChannel): Chunk[] => nextChunks(channel, BATCH_MS),

  partials: (setup: Setup): PartialRow[] => new FreshPluck(setup).partials(),
  stretch: (setup: Setup, from: Seconds, span: Seconds): Stretch => new FreshPluck(setup).stretch(from, span),
  outline: (setup: Setup, duration: Seconds): Outline => new FreshPluck(setup).outline(duration),
  spectrum: soundSpectrum,
  spectrogram: soundSpectrogram,

  checkCount: (): number => CHECKS.length,
  check: (index: number, guitar: FretReport | null): CheckResult =>
    runCheck(CHECKS[index], realSubject(guitar)),
};

export type JobApi = typeof api;
expose(api);
