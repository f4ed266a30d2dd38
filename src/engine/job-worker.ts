// The worker for sound, plots and checks. Every call is short: the page asks for long work piece by piece, so
// that it can drop the rest, and no job waits long behind another.
import { expose, transfer } from 'comlink';
import type { FretReport } from '../analysis/frets/types.ts';
import { realSubject, runCheck, type CheckResult } from '../model/checks/check.ts';
import { CHECKS } from '../model/checks/index.ts';
import { createString } from '../model/create-string.ts';
import { FreshPluck, type Outline, type Stretch } from '../model/readings/fresh-pluck.ts';
import { audibleNote } from '../model/sound/note.ts';
import type { PartialRow } from '../model/readings/partials.ts';
import { buildUp } from '../model/resonance/build-up.ts';
import { measureResponse, responseCurve } from '../model/resonance/response.ts';
import type { Setup } from '../model/simulation.ts';
import { shares } from '../model/sitar/shares.ts';
import { tracks } from '../model/sitar/tracks.ts';
import type { TaskArguments, TaskName, TaskResult, Tasks } from '../model/sitar/types.ts';
import { soundSpectrogram, soundSpectrum } from '../model/readings/sound-spectrum.ts';
import type { Hertz, Seconds } from '../physics/units.ts';

export type Chunk = Float32Array<ArrayBuffer>;

const BATCH_MS = 12;

const notes = new Map<number, Generator<Chunk, void>>();

const TASKS: Tasks = { shares, tracks };
const tasks = new Map<number, Generator<TaskResult<TaskName>, void>>();

/** A task's result after a little more work; undefined once it has given its last. */
function continueTask(id: number): TaskResult<TaskName> | undefined {
  return tasks.get(id)?.next().value ?? undefined;
}

/** The next chunks of a note, for at least `workMs` of work; none once it has ended. */
function nextChunks(id: number, workMs: number): Chunk[] {
  const deadline = performance.now() + workMs;
  const chunks: Chunk[] = [];
  do {
    const chunk = notes.get(id)?.next().value;
    if (!chunk) break;
    chunks.push(chunk);
  } while (performance.now() < deadline);
  return transfer(
    chunks,
    chunks.map(({ buffer }) => buffer),
  );
}

const api = {
  /** Starts a note, and gives its first chunk at once. */
  startNote(id: number, { settings, frets }: Setup, sampleRate: Hertz, duration: Seconds): Chunk[] {
    notes.set(id, audibleNote(createString(settings, sampleRate, { frets }), duration));
    return nextChunks(id, 0);
  },
  continueNote: (id: number): Chunk[] => nextChunks(id, BATCH_MS),
  endNote: (id: number): boolean => notes.delete(id),

  /** Starts a long job, and gives its first result at once. */
  startTask(id: number, name: TaskName, ...args: TaskArguments<TaskName>): TaskResult<TaskName> | undefined {
    const task: (...given: typeof args) => Generator<TaskResult<TaskName>, void> = TASKS[name];
    tasks.set(id, task(...args));
    return continueTask(id);
  },
  continueTask,
  endTask: (id: number): boolean => tasks.delete(id),

  partials: (setup: Setup): PartialRow[] => new FreshPluck(setup).partials(),
  stretch: (setup: Setup, from: Seconds, span: Seconds): Stretch => new FreshPluck(setup).stretch(from, span),
  outline: (setup: Setup, duration: Seconds): Outline => new FreshPluck(setup).outline(duration),
  spectrum: soundSpectrum,
  spectrogram: soundSpectrogram,
  responseCurve,
  measureResponse,
  buildUp,

  checkCount: (): number => CHECKS.length,
  check: (index: number, guitar: FretReport | null): CheckResult =>
    runCheck(CHECKS[index], realSubject(guitar)),
};

export type JobApi = typeof api;
expose(api);
