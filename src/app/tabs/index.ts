import { linkPairs } from '../links/text.ts';
import { pluckTab } from './pluck/tab.ts';
import type { Tab } from './tab.ts';

export const TAB_GROUPS = { string: 'String', guitar: 'Guitar' };

interface TabEntry {
  readonly label: string;
  readonly group: keyof typeof TAB_GROUPS;
  readonly load: () => Promise<Tab>;
  /** Pairs that send a link here though it names no tab. */
  readonly implied?: readonly string[];
}

/** The first is part of the page; the others are loaded when they are opened. */
export const TABS: Readonly<Record<string, TabEntry>> = {
  pluck: { label: 'Pluck', group: 'string', load: () => Promise.resolve(pluckTab) },
  waves: {
    label: 'Waves',
    group: 'string',
    load: async () => (await import('./waves/tab.ts')).wavesTab,
    implied: ['excite=pulse', 'excite=shake', 'farEnd=absorbing'],
  },
  resonance: {
    label: 'Resonance',
    group: 'string',
    load: async () => (await import('./resonance/tab.ts')).resonanceTab,
    implied: ['preset=sonometer', 'excite=drive'],
  },
  sitar: {
    label: 'Sitar',
    group: 'string',
    load: async () => (await import('./sitar/tab.ts')).sitarTab,
    implied: ['preset=sitar', 'preset=tanpura', 'bridge=curved', 'bridge=wrapped'],
  },
  play: { label: 'Play', group: 'guitar', load: async () => (await import('./guitar/tab.ts')).playTab },
  setup: { label: 'Set-up', group: 'guitar', load: async () => (await import('./setup/tab.ts')).setupTab },
  measure: {
    label: 'Measure',
    group: 'guitar',
    load: async () => (await import('./measure/tab.ts')).measureTab,
  },
};

/** The tab that a link is for; the first if it names none that there is. */
export function tabOfLink(link: string): string {
  const pairs = [...linkPairs(link)].map((pair) => pair.join('='));
  const ids = Object.keys(TABS);
  return (
    ids.find((id) => pairs.includes(`tab=${id}`)) ??
    ids.find((id) => TABS[id].implied?.some((pair) => pairs.includes(pair))) ??
    ids[0]
  );
}
