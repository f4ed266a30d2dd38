import { pluckTab } from './pluck/tab.ts';
import type { Tab } from './tab.ts';

interface TabEntry {
  readonly label: string;
  readonly load: () => Promise<Tab>;
  /** Pairs that send a link here though it names no tab. */
  readonly implied?: readonly string[];
}

/** The first is part of the page; the others are loaded when they are opened. */
export const TABS: Readonly<Record<string, TabEntry>> = {
  pluck: { label: 'Pluck', load: () => Promise.resolve(pluckTab) },
  resonance: {
    label: 'Resonance',
    load: async () => (await import('./resonance/tab.ts')).resonanceTab,
    implied: ['preset=sonometer', 'excite=drive'],
  },
  sitar: {
    label: 'Sitar',
    load: async () => (await import('./sitar/tab.ts')).sitarTab,
    implied: ['preset=sitar', 'preset=tanpura', 'bridge=curved', 'bridge=wrapped'],
  },
  play: { label: 'Play', load: async () => (await import('./play/tab.ts')).playTab },
  measure: { label: 'Measure', load: async () => (await import('./measure/tab.ts')).measureTab },
};

/** The tab that a link is for; the first if it names none that there is. */
export function tabOfLink(link: string): string {
  const pairs = link.split('&');
  const ids = Object.keys(TABS);
  return (
    ids.find((id) => pairs.includes(`tab=${id}`)) ??
    ids.find((id) => TABS[id].implied?.some((pair) => pairs.includes(pair))) ??
    ids[0]
  );
}
