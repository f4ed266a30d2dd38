import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { Remote } from 'comlink';
import type { JobApi } from '../../engine/job-worker.ts';
import { jobs } from '../../engine/jobs.ts';
import { latestOnly } from '../../engine/latest-only.ts';
import { complain } from './notice.ts';

export interface Answer<Question, Result> {
  readonly question: Question;
  readonly result: Result;
}

/**
 * The job worker's answer to the newest `question`, asked only while something is watching.
 * Questions that go stale while the worker is busy are dropped. The last answer stands until the next arrives.
 */
export function fromWorker<Question, Result>(
  question: () => Question | undefined,
  job: (api: Remote<JobApi>, question: Question) => Promise<Result>,
): ReadonlySignal<Answer<Question, Result> | undefined> {
  let stop: (() => void) | undefined;
  let lastAsked = '';
  const ask = latestOnly(async (asked: Question | undefined) => {
    // Always after an await: this may have been set off from inside a computed value, which cannot write.
    const result = await (asked === undefined ? undefined : jobs.call((api) => job(api, asked)));
    answer.value = asked === undefined ? undefined : { question: asked, result: result as Result };
  }, complain);
  const answer = signal<Answer<Question, Result> | undefined>(undefined, {
    watched() {
      stop = effect(() => {
        const asked = question();
        const text = JSON.stringify(asked ?? null);
        if (text !== lastAsked) untracked(() => ask(asked));
        lastAsked = text;
      });
    },
    unwatched: () => stop?.(),
  });
  return answer;
}
