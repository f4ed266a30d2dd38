// The address bar always holds a link to what is on the screen, which is how a reload keeps it.
import { batch, computed } from '@preact/signals-core';
import type { Lab } from '../state/lab.ts';
import { readLink, writeLink, type LinkTarget, type PageState } from '../state/link.ts';
import { complain } from '../state/notice.ts';
import { setValues, valuesOf } from '../state/options.ts';
import { display } from '../state/preferences.ts';

/** Safari refuses more than 100 changes of address in 30 s. */
const WRITE_INTERVAL_MS = 350;
const PROBLEMS_SHOWN = 4;
const MAX_PROBLEM_LENGTH = 220;

/** The state that the address asks for. What is wrong with it is told to the user. */
export function stateFromAddress(tab: LinkTarget): PageState {
  const { state, problems } = readLink(location.hash.slice(1), tab);
  if (problems.length > 0) {
    const named = problems
      .slice(0, PROBLEMS_SHOWN)
      .map((text) => (text.length > MAX_PROBLEM_LENGTH ? `${text.slice(0, MAX_PROBLEM_LENGTH)}…` : text));
    const more = problems.length > PROBLEMS_SHOWN ? ` And ${problems.length - PROBLEMS_SHOWN} more.` : '';
    complain(`In the link: ${named.join(' ')}${more} The rest has been loaded.`);
  }
  return state;
}

/** Keeps the address and the lab in step, both ways. Gives a function that makes the full link. */
export function followAddress(tab: LinkTarget, lab: Lab): () => string {
  const link = computed(() => writeLink({ tab: tab.id, lab: lab.state, display: valuesOf(display) }));
  const untouched = writeLink(readLink('', tab).state);
  const base = (): string => location.href.split('#')[0];
  let cooling = false;
  let written = link.peek();
  const write = (): void => {
    cooling = written !== link.peek();
    if (!cooling) return;
    written = link.peek();
    history.replaceState(null, '', written === untouched ? base() : `#${written}`);
    setTimeout(write, WRITE_INTERVAL_MS);
  };
  link.subscribe(() => {
    if (!cooling) write();
  });
  addEventListener('hashchange', () => {
    const state = stateFromAddress(tab);
    batch(() => {
      lab.restore(state.lab);
      setValues(display, state.display);
    });
  });
  return () => `${base()}#${link.peek()}`;
}
