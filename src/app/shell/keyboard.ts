import type { ReadonlySignal } from '@preact/signals-core';
import { personal } from '../state/preferences.ts';

export interface Shortcut {
  /** `KeyboardEvent.key`s, in lower case if they are letters, and after "Shift+" if they are arrows that need it. */
  readonly keys: readonly string[];
  readonly shown: string;
  readonly does: string;
  /** Given which of `keys` was pressed. */
  readonly run: (index: number) => void;
  readonly release?: () => void;
  /** In place of `release`, if the window or the tab is left with the key still down. */
  readonly cancel?: () => void;
  readonly repeats?: boolean;
}

/** The keys that a control with the focus needs for itself; the first row that it matches counts. */
const OWN_KEYS: readonly (readonly [selector: string, keys: RegExp])[] = [
  ['button, summary, [type=checkbox]', /^ $/],
  ['[type=range], [role=slider]', /^Arrow/],
  ['input, select, textarea', /./],
];

/** No shortcut fires while typing, choosing from a menu or in a dialog, or with a key that the browser owns. */
export function listenForKeys(shortcuts: ReadonlySignal<readonly Shortcut[]>): void {
  /** By `KeyboardEvent.code`, which Shift does not change between a press and its release. */
  const held = new Map<string, Shortcut>();
  const press = (event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    if (OWN_KEYS.find(([selector]) => target.closest(selector))?.[1].test(event.key)) return;
    if (!personal.shortcuts.peek() && event.key !== 'Escape') return;
    const key =
      event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    const shortcut = shortcuts.peek().find(({ keys }) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    if (event.repeat && !shortcut.repeats) return;
    held.set(event.code, shortcut);
    shortcut.run(shortcut.keys.indexOf(key));
  };
  const release = ({ code }: KeyboardEvent): void => {
    held.get(code)?.release?.();
    held.delete(code);
  };
  // On their way down, since lil-gui lets no key out of its controls.
  addEventListener('keydown', press, true);
  addEventListener('keyup', release, true);
  const cancelHeld = (): void => {
    held.forEach(({ cancel, release }) => (cancel ?? release)?.());
    held.clear();
  };
  addEventListener('blur', cancelHeld);
  shortcuts.subscribe(cancelHeld);
  returnKeysToString();
}

/** After a pointer has used a control, Space pauses, and does not press that button again. */
function returnKeysToString(): void {
  let byPointer = false;
  addEventListener('pointerdown', () => (byPointer = true), true);
  addEventListener('keydown', () => (byPointer = false), true);
  const letGo = (selector: string) => (): void => {
    const { activeElement } = document;
    if (
      byPointer &&
      activeElement instanceof HTMLElement &&
      activeElement.matches(selector) &&
      !activeElement.closest('dialog')
    )
      activeElement.blur();
  };
  addEventListener('click', letGo('button, summary, [type=checkbox], [type=range]'));
  addEventListener('change', letGo('select'));
}
