// Which tab is shown, and the address bar, which always holds a link to it: that is how a reload keeps the state.
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { LabState } from '../state/lab.ts';
import { readLink, writeLink, type PageState } from '../state/link.ts';
import { complain } from '../state/notice.ts';
import { setValues, valuesOf } from '../state/options.ts';
import { display } from '../state/preferences.ts';
import { readStored, store } from '../state/storage.ts';
import { tabOfLink, TABS } from '../tabs/index.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Workspace } from './workspace.ts';

/** Safari refuses more than 100 changes of address in 30 s. */
const WRITE_INTERVAL_MS = 350;
const PROBLEMS_SHOWN = 4;
const MAX_PROBLEM_LENGTH = 260;

export class Tabs {
  private readonly shown = signal<Workspace | undefined>(undefined);
  readonly active: ReadonlySignal<Workspace | undefined> = this.shown;
  private readonly link = computed(() => this.linkWith({}));
  private readonly workspaces = new Map<string, Workspace>();
  private readonly create: (tab: Tab, state: LabState) => Workspace;
  private requests = 0;
  private written = '';
  private cooling = false;

  constructor(create: (tab: Tab, state: LabState) => Workspace) {
    this.create = create;
    addEventListener('hashchange', () => void this.followAddress().catch(complain));
    this.link.subscribe(() => {
      if (!this.cooling) this.writeAddress();
    });
  }

  /** The whole link to what is on the screen, but for these changes. */
  addressWith(changes: Partial<PageState['display']>): string {
    return `${pageAddress()}#${this.linkWith(changes)}`;
  }

  /** Shows what the address asks for. What is wrong with it is told to the user. */
  async followAddress(): Promise<void> {
    const text = location.hash.slice(1);
    const tab = await this.load(tabOfLink(text));
    if (!tab) return;
    const { state, problems } = readLink(text, tab);
    batch(() => {
      setValues(display, state.display);
      this.workspaces.get(tab.id)?.lab.restore(state.lab);
      this.show(tab, state.lab);
    });
    if (problems.length > 0) complain(describe(problems));
  }

  /** Shows a tab as it was left, in this window, even before a reload. */
  async open(id: string): Promise<void> {
    const tab = await this.load(id);
    if (tab) this.show(tab, readLink(readStored('session', `tab.${id}`) ?? '', tab).state.lab);
  }

  private linkWith(changes: Partial<PageState['display']>): string {
    const workspace = this.shown.value;
    if (!workspace) return '';
    const { tab, lab } = workspace;
    return writeLink({ tab: tab.id, lab: lab.state, display: { ...valuesOf(display), ...changes } });
  }

  /** Undefined if another has been asked for meanwhile. */
  private async load(id: string): Promise<Tab | undefined> {
    const request = ++this.requests;
    const tab = await TABS[id].load();
    return request === this.requests ? tab : undefined;
  }

  private show(tab: Tab, firstState: LabState): void {
    const leaving = this.shown.peek();
    if (leaving) store('session', `tab.${leaving.tab.id}`, this.link.peek());
    if (leaving?.tab !== tab) leaving?.leave?.();
    const workspace = this.workspaces.get(tab.id) ?? this.create(tab, firstState);
    this.workspaces.set(tab.id, workspace);
    this.shown.value = workspace;
  }

  private writeAddress(): void {
    const tab = this.shown.peek()?.tab;
    this.cooling = this.written !== this.link.peek();
    if (!this.cooling || !tab) return;
    this.written = this.link.peek();
    const isUntouched = tab.id === tabOfLink('') && this.written === writeLink(readLink('', tab).state);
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
