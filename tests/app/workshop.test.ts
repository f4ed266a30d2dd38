// The shared guitar: in links, in the browser's storage, and under undo.
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it, vi } from 'vitest';
import { GUITARS } from '../../src/index.ts';
import { parseGuitar } from '../../src/model/guitar/file.ts';

const KEY = 'monochord.guitars';
const SHELF = readFileSync('tests/app/fixtures/guitars-1.json', 'utf8');
const BARITONE = parseGuitar('', readFileSync('tests/model/fixtures/guitar-1.json', 'utf8'));
const storage = new Map<string, string>();

/** The page after a reload. */
async function page() {
  vi.resetModules();
  const [state, { guitarFromLink, guitarToLink }, { LinkReader }, { linkText }] = await Promise.all([
    import('../../src/app/workshop/state.ts'),
    import('../../src/app/workshop/link.ts'),
    import('../../src/app/links/reader.ts'),
    import('../../src/app/links/text.ts'),
  ]);
  return {
    ...state,
    names: () => state.ownGuitars.value.map(({ name }) => name),
    change: (changes, what = '') => state.changeGuitar({ ...state.guitar.value, ...changes }, what),
    link: () => linkText(guitarToLink(true)),
    open(text, isResumed = false) {
      const link = Object.assign(new LinkReader(new URLSearchParams(text), false), { isResumed });
      guitarFromLink(link);
      return [...link.problems, ...link.untaken()];
    },
  };
}

beforeEach(() => {
  storage.clear();
  vi.stubGlobal('window', {
    localStorage: { getItem: (key) => storage.get(key), setItem: (key, text) => storage.set(key, text) },
  });
});

it('guitars that were kept in format 1 open whole', async () => {
  storage.set(KEY, SHELF);
  const { guitar, ownGuitars } = await page();
  expect([guitar.value, ownGuitars.value]).toEqual([BARITONE, [BARITONE]]);
});

it('a changed guitar is kept as the user’s own, beside the others, and outlasts a reload', async () => {
  const first = await page();
  first.change({ relief: 3e-4 });
  first.change({ relief: 4e-4 });
  first.chooseGuitar(GUITARS.steel);
  first.change({ frets: 21 });
  first.addGuitar(BARITONE);
  first.addGuitar(BARITONE);
  first.addGuitar({ ...BARITONE, frets: 22 });
  const again = await page();
  expect(again.names()).toEqual(['My steel-string', 'My steel-string 2', 'Baritone', 'Baritone 2']);
  expect([again.ownGuitars.value[0].relief, again.guitar.value.frets]).toEqual([4e-4, 22]);
});

it('undo takes back a whole drag, a forgetting, and the keeping itself; a refused change leaves nothing', async () => {
  const { change, undo, guitar, names, forgetGuitar, undoable } = await page();
  for (const relief of [3e-4, 4e-4, 5e-4]) change({ relief }, 'relief');
  expect(() => change({ frets: 99 })).toThrow('frets must be');
  forgetGuitar();
  expect(names()).toEqual([]);
  undo();
  expect([names(), guitar.value.relief]).toEqual([['My steel-string'], 5e-4]);
  undo();
  expect([names(), guitar.value, undoable.value]).toEqual([[], GUITARS.steel, []]);
});

it('a link names a built-in guitar and carries any other whole, and opening one costs the user none of theirs', async () => {
  const sender = await page();
  expect([sender.open('guitar=classical&tuning=drop-d'), sender.link()]).toEqual([
    [],
    'guitar=classical&stringSet=nylon&tuning=drop-d',
  ]);
  sender.addGuitar({ ...BARITONE, name: 'R&B, 100% «ü»' });
  sender.change({ relief: 1e-4 });
  const [link, sent] = [sender.link(), [sender.guitar.value, sender.before.value]];
  storage.set(KEY, SHELF);
  const reader = await page();
  expect([reader.open(link), reader.guitar.value, reader.before.value]).toEqual([[], ...sent]);
  expect(storage.get(KEY)).toBe(SHELF);
  reader.open('guitar=bass', true);
  reader.open('');
  expect(reader.guitar.value).toEqual(sent[0]);
  expect(reader.open(link.slice(0, 300))).toEqual([expect.stringMatching(/^guitar/)]);
});

it('what is kept in a later format, or cannot be read, is never written over', async () => {
  const later = SHELF.replace('"version": 1', '"version": 2');
  storage.set(KEY, later);
  (await page()).change({ relief: 3e-4 });
  expect(storage.get(KEY)).toBe(later);
  storage.set(KEY, JSON.stringify({ version: 1, guitars: [{ version: 2, name: 'Harp guitar' }] }));
  (await page()).change({ relief: 3e-4 });
  expect(storage.get(KEY)).toContain('Harp guitar');
});
