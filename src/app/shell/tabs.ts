// Which tab is shown, and the address bar, which always holds a link to it: that is how a reload keeps the state.
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { openLink, writeLink, type DisplayValues, type Linked } from '../links/link.ts';
import { showError } from '../state/notice.ts';
import { resetOptions, valuesOf } from '../state/options.ts';
import { display } from '../state/preferences.ts';
import { readStored, store } from '../state/storage.ts';
import { Viewing } from '../state/viewing.ts';
import { tabOfLink, TABS } from '../tabs/index.ts';
import type { Tab } from '../tabs/tab.ts';
import { createWorkspace, type Workspace } from './workspace.ts';

/** Safari refuses more than 100 changes of address in 30 s. */
const WRITE_INTERVAL_MS = 350;
const PROBLEMS_SHOWN = 4;
const MAX_PROBLEM_LENGTH = 260;

export class Tabs {
  private readonly shown = signal<Workspace | undefined>(undefined);
  readonly active: ReadonlySignal<Workspace | undefined> = this.shown;
  private readonly link = computed(() => this.linkWith({}));
  private readonly workspaces = new Map<string, Workspace>();
  private readonly gain: ReadonlySignal<number>;
  /** The link of the page as it opens, which is left out of the address. */
  private untouched = '';
  private requests = 0;
  private written = '';
  private cooling = false;

  /** `gain` is the factor by which the stage draws the swing. */
  constructor(gain: ReadonlySignal<number>) {
    this.gain = gain;
    // By the time the event comes, `writeAddress` may have put the old link back.
    addEventListener('hashchange', ({ newURL }) => void this.followAddress(newURL).catch(showError));
    this.link.subscribe(() => {
      if (!this.cooling) this.writeAddress();
    });
  }

  /** The whole link to what is on the screen, but for these changes. */
  addressWith(changes: Partial<DisplayValues>): string {
    return `${pageAddress()}#${this.linkWith(changes)}`;
  }

  /** Shows what the address asks for. What is wrong with it is told to the user. */
  async followAddress(address: string = location.href): Promise<void> {
    const text = new URL(address).hash.slice(1);
    const tab = await this.load(tabOfLink(text));
    if (!tab) return;
    const problems = batch(() => {
      const linked = this.linkedFor(tab);
      const opened = openLink(text, linked);
      resetOptions(display, opened.shown);
      if (text === '') this.untouched = writeLink(linked, valuesOf(display));
      this.show(tab, linked);
      return opened.problems;
    });
    if (problems.length > 0) showError(describe(problems));
  }

  /** Shows a tab as it was left, in this window, even before a reload. */
  async open(id: string): Promise<void> {
    const tab = await this.load(id);
    if (!tab) return;
    const linked = this.linkedFor(tab);
    if (!this.workspaces.has(id)) openLink(readStored('session', `tab.${id}`) ?? '', linked, true);
    this.show(tab, linked);
  }

  private linkedFor(tab: Tab): Linked {
    const made = this.workspaces.get(tab.id);
    if (made) return made;
    const viewing = new Viewing(tab.first);
    return { tab, viewing, model: tab.createModel(viewing) };
  }

  private linkWith(changes: Partial<DisplayValues>): string {
    return this.shown.value ? writeLink(this.shown.value, { ...valuesOf(display), ...changes }) : '';
  }

  /** Undefined if another has been asked for meanwhile. */
  private async load(id: string): Promise<Tab | undefined> {
    const request = ++this.requests;
    const tab = await TABS[id].load();
    return request === this.requests ? tab : undefined;
  }

  private show(tab: Tab, { viewing, model }: Linked): void {
    const leaving = this.shown.peek();
    if (leaving) store('session', `tab.${leaving.tab.id}`, this.link.peek());
    if (leaving?.tab !== tab) leaving?.parts.leave?.();
    const workspace = this.workspaces.get(tab.id) ?? createWorkspace(tab, viewing, model, this.gain);
    this.workspaces.set(tab.id, workspace);
    workspace.parts.enter?.();
    this.shown.value = workspace;
  }

  private writeAddress(): void {
    this.cooling = this.written !== this.link.peek();
    if (!this.cooling || !this.shown.peek()) return;
    this.written = this.link.peek();
    const isUntouched = this.written === this.untouched;
    history.replaceState(null, '', isUntouched ? pageAddress() : `${pageAddress()}#${this.written}`);
    setTimeout(() => this.writeAddress(), WRITE_INTERVAL_MS);
  }
}

function pageAddress(): string {
  return location.href.split('#')[0];
}

function describe(problems: readonly string[]): string {
  const named = problems
    .slice(0, PROBLEMS_SHOWN)
    .map((text) => (text.length > MAX_PROBLEM_LENGTH ? `${text.slice(0, MAX_PROBLEM_LENGTH)}…` : text));
  const more = problems.length > PROBLEMS_SHOWN ? ` And ${problems.length - PROBLEMS_SHOWN} more.` : '';
  return `In the link: ${named.join(' ')}${more} The rest has been loaded.`;
}
