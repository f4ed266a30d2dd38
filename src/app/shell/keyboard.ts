export interface Shortcut {
  /** `KeyboardEvent.key`s, in lower case if they are letters, and after "Shift+" if they are arrows that need it. */
  readonly keys: readonly string[];
  readonly shown: string;
  readonly does: string;
  /** Given which of `keys` was pressed. */
  readonly run: (index: number) => void;
  readonly release?: () => void;
  readonly repeats?: boolean;
}

const FIELDS = 'input, select, textarea';

/** No shortcut fires while typing, choosing from a menu or in a dialog, or with a key that the browser owns. */
export function listenForKeys(shortcuts: () => readonly Shortcut[]): void {
  const find = (event: KeyboardEvent): [Shortcut | undefined, number] => {
    const key =
      event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    const shortcut = shortcuts().find(({ keys }) => keys.includes(key));
    return [shortcut, shortcut?.keys.indexOf(key) ?? -1];
  };
  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.closest(FIELDS))
      return;
    if (document.querySelector('dialog[open]')) return;
    if (event.key === ' ' && target.closest('button, summary')) return;
    const [shortcut, index] = find(event);
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || shortcut.repeats) shortcut.run(index);
  });
  addEventListener('keyup', (event) => find(event)[0]?.release?.());

  // After a pointer has used a control, the keys belong to the string again: Space pauses, and does not press that button.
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
