// Results from the workers as signals. A worker is asked only while something is watching, questions that go stale
// while it is busy are dropped, and the last answer stands until the next arrives.
import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { Remote } from 'comlink';
import type { JobApi } from '../../engine/solving/job-worker.ts';
import { jobs } from '../../engine/solving/jobs.ts';
import { latestOnly } from '../../engine/threads/latest-only.ts';
import { complain } from './notice.ts';

export type Answers<Question, Result> = ReadonlySignal<
  { readonly question: Question; readonly result: Result } | undefined
>;

const underWay = new Set<Promise<void>>();

/** Counts this work among that which `plotsFinished` waits for. */
export async function plotsWaitFor(work: Promise<void>): Promise<void> {
  underWay.add(work);
  await work.finally(() => underWay.delete(work));
}

/** Settles once no plot is stale or still filling in. What is saved or tabulated waits for this. */
export async function plotsFinished(): Promise<void> {
  while (underWay.size > 0) {
    await Promise.allSettled(underWay);
    // A question that has been waiting its turn is asked in a microtask.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The answer of a short job; none while there is no question. */
export function fromWorker<Question, Result>(
  question: () => Question | undefined,
  job: (api: Remote<JobApi>, question: Question) => Promise<Result>,
): Answers<Question, Result> {
  return fromStream(question, async function* (asked) {
    yield await jobs.call((api) => job(api, asked));
  });
}

/** The growing answer of a long job, which a new question ends. */
export function fromStream<Question, Result>(
  question: () => Question | undefined,
  results: (question: Question) => AsyncIterable<Result>,
): Answers<Question, Result> {
  let stop: (() => void) | undefined;
  let newest = '';
  const follow = async ({ asked, text }: { asked: Question | undefined; text: string }): Promise<void> => {
    if (asked === undefined) {
      // This may have been set off from inside a computed value, which cannot write.
      await Promise.resolve();
      answer.value = undefined;
      return;
    }
    for await (const result of results(asked)) {
      answer.value = { question: asked, result };
      if (text !== newest) return;
    }
  };
  const ask = latestOnly<Parameters<typeof follow>[0]>((input) => plotsWaitFor(follow(input)), complain);
  const answer = signal<Answers<Question, Result>['value']>(undefined, {
    watched() {
      stop = effect(() => {
        const asked = question();
        const text = JSON.stringify(asked ?? null);
        if (text !== newest) untracked(() => ask({ asked, text }));
        newest = text;
      });
    },
    unwatched: () => stop?.(),
  });
  return answer;
}
