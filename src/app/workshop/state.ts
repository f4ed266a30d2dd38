// The guitar that the Play and Set-up tabs share, and the user's own ones.
import { batch, computed, signal } from '@preact/signals-core';
import { isSameGuitar, readDescription, type GuitarDescription } from '../../model/guitar/description.ts';
import { GUITAR_NAMES, GUITARS, type GuitarName } from '../../model/guitar/guitars.ts';
import { stringSetOf, tuningOf, type StringSet } from '../../model/guitar/restring.ts';
import { resolveGuitar } from '../../model/guitar/settings.ts';
import { toggle } from '../../model/schema/field.ts';
import { InputError } from '../../physics/input-error.ts';
import { fretRatios, openedMesh } from '../mesh/state.ts';
import { showError } from '../state/notice.ts';
import { createOptions } from '../state/options.ts';
import { readStored, store } from '../state/storage.ts';
import { EMPTY_SHELF, readShelf, writeShelf, type Shelf } from './shelf.ts';

const KEY = 'guitars';
/** Changes that follow each other this closely, as in a drag, are undone together. */
const ONE_CHANGE_MS = 600;
const MOST_UNDONE = 100;

const stored = (): Shelf | undefined => readShelf(readStored('local', KEY));
const found = stored();
const atStart = found ?? EMPTY_SHELF;

export const guitar = signal<GuitarDescription>(atStart.chosen ?? GUITARS.steel);
/** The guitar as it was taken up, or before the last answer was applied. */
export const before = signal<GuitarDescription>(guitar.peek());
export const ownGuitars = signal(atStart.guitars);

export const workshopOptions = createOptions({
  meshFrets: toggle(
    'Frets from the mesh',
    false,
    'The frets that were measured on the 3D model, in place of equal-tempered ones.',
  ),
});
openedMesh.subscribe((mesh) => (workshopOptions.meshFrets.value = mesh !== undefined));

/** An opened mesh may bring more frets than the guitar has. */
export const frets = computed(() =>
  workshopOptions.meshFrets.value
    ? fretRatios.value?.slice(0, openedMesh.value ? undefined : guitar.value.frets + 1)
    : undefined,
);
export const lastFret = computed(() => Math.max(guitar.value.frets, (frets.value?.length ?? 0) - 1));

/** What a change replaced, and what it did to the user's own guitars. */
interface Step {
  readonly guitar: GuitarDescription;
  readonly before: GuitarDescription;
  readonly removed?: GuitarDescription;
  readonly added?: GuitarDescription;
}

export const undoable = signal<readonly Step[]>([]);
let lastChange = { what: '', at: -Infinity };
let toldOfStorage = false;

/** The settings that make this guitar out of a built-in one, if any do. */
export function builtInSource(
  described: GuitarDescription,
): { guitar: GuitarName; stringSet?: StringSet; tuning: string } | undefined {
  const name = GUITAR_NAMES.find((each) => GUITARS[each].name === described.name);
  const source = name && { guitar: name, stringSet: stringSetOf(described), tuning: tuningOf(described) };
  try {
    return source && isSameGuitar(resolveGuitar(source).guitar, described) ? source : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function ownEntry(described: GuitarDescription): GuitarDescription | undefined {
  return ownGuitars.value.find((each) => isSameGuitar(each, described));
}

/** For a link or a lesson: shows a guitar, and leaves the user's own as they are. */
export function showGuitar(shown: GuitarDescription, earlier: GuitarDescription = shown): void {
  batch(() => {
    if (!isSameGuitar(shown, guitar.peek())) guitar.value = shown;
    before.value = earlier;
    undoable.value = [];
  });
}

export function chooseGuitar(chosen: GuitarDescription): void {
  commit('', chosen, chosen, {});
}

/** Takes up a guitar from a file, beside the user's others. */
export function addGuitar(opened: GuitarDescription): void {
  if (builtInSource(opened) ?? ownEntry(opened)) return chooseGuitar(opened);
  const added = withFreeName(opened, undefined);
  commit('', added, added, { added });
}

export function forgetGuitar(): void {
  commit('', GUITARS.steel, GUITARS.steel, { removed: ownEntry(guitar.peek()) });
}

/**
 * Changes the guitar in use. A built-in one, or one from a link, becomes a new one of the user's. `what` names a
 * control that is dragged; with `compare`, what it was until now is kept as `before`.
 * @throws InputError, having changed nothing.
 */
export function changeGuitar(changed: unknown, what: string = '', compare: boolean = false): void {
  const [present, next] = [guitar.peek(), readDescription(changed)];
  if (isSameGuitar(present, next)) return;
  const earlier = compare ? present : before.peek();
  const removed = ownEntry(present);
  if (!removed && builtInSource(next)) return commit(what, next, earlier, {});
  const added = withFreeName(next, removed);
  commit(what, added, earlier, { removed, added });
}

export function undo(): void {
  const step = undoable.peek().at(-1);
  if (!step) return;
  lastChange = { what: '', at: -Infinity };
  batch(() => {
    undoable.value = undoable.peek().slice(0, -1);
    apply(step.guitar, step.before, { removed: step.added, added: step.removed });
  });
}

/** Follows what other windows do to the user's guitars. */
export function followOtherWindows(): void {
  addEventListener('storage', takeStored);
}

function takeStored(): void {
  ownGuitars.value = stored()?.guitars ?? ownGuitars.peek();
}

function commit(
  what: string,
  next: GuitarDescription,
  earlier: GuitarDescription,
  own: Pick<Step, 'removed' | 'added'>,
): void {
  const steps = undoable.peek();
  const at = performance.now();
  const goesOn =
    what !== '' && what === lastChange.what && at - lastChange.at < ONE_CHANGE_MS ? steps.at(-1) : undefined;
  lastChange = { what, at };
  batch(() => {
    undoable.value = goesOn
      ? steps.with(-1, { ...goesOn, added: own.added })
      : [...steps.slice(1 - MOST_UNDONE), { guitar: guitar.peek(), before: before.peek(), ...own }];
    apply(next, earlier, own);
  });
}

function apply(
  next: GuitarDescription,
  earlier: GuitarDescription,
  { removed, added }: Pick<Step, 'removed' | 'added'>,
): void {
  const guitars = [...ownGuitars.peek()];
  const at = removed ? guitars.findIndex((each) => isSameGuitar(each, removed)) : -1;
  guitars.splice(at < 0 ? guitars.length : at, at < 0 ? 0 : 1, ...(added ? [added] : []));
  guitar.value = next;
  before.value = earlier;
  ownGuitars.value = guitars;
  keep({ chosen: next, guitars, unread: atStart.unread });
}

function keep(shelf: Shelf): void {
  if ((found && store('local', KEY, writeShelf(shelf))) || toldOfStorage || shelf.guitars.length === 0)
    return;
  toldOfStorage = true;
  // After the change itself has cleared older messages.
  queueMicrotask(() =>
    showError('This browser will not keep your guitars. Save this one as a file, or keep its link.'),
  );
}

/** No two share a name, and none has a built-in one's. */
function withFreeName(
  described: GuitarDescription,
  replaced: GuitarDescription | undefined,
): GuitarDescription {
  const taken = ownGuitars.peek().flatMap((each) => (each === replaced ? [] : [each.name]));
  const isBuiltIn = GUITAR_NAMES.some((name) => GUITARS[name].name === described.name);
  const wanted = isBuiltIn ? `My ${described.name.toLowerCase()}` : described.name;
  let name = wanted;
  for (let n = 2; taken.includes(name); n++) name = `${wanted.slice(0, 55).trim()} ${n}`;
  return Object.freeze({ ...described, name });
}
