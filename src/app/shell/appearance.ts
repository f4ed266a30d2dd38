// Theme and presentation, on the page's root; and the personal options, in the browser's storage.
import { effect, type Signal } from '@preact/signals-core';
import { readField } from '../../model/schema/field.ts';
import { valuesOf, type Option } from '../state/options.ts';
import { compact, display, look, personal, systemIsDark } from '../state/preferences.ts';
import { readStored, store } from '../state/storage.ts';

const STORAGE_KEY = 'personal';
/** As in styles/compact.css. */
const COMPACT = '(max-width: 920px), (max-height: 520px)';

export function applyAppearance(): void {
  rememberPersonalOptions();
  followMedia('(prefers-color-scheme: dark)', systemIsDark);
  followMedia(COMPACT, compact);
  effect(() => {
    const { theme, colours } = look.value;
    const { style, classList } = document.documentElement;
    style.colorScheme = theme;
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
    classList.toggle('presenting', display.presentation.value);
    classList.toggle('embedded', display.embed.value);
  });
}

function followMedia(query: string, matches: Signal<boolean>): void {
  const list = matchMedia(query);
  matches.value = list.matches;
  list.addEventListener('change', () => (matches.value = list.matches));
}

/** Trouble with these options is not worth a message: the defaults stand. */
function rememberPersonalOptions(): void {
  const stored = new URLSearchParams(readStored('local', STORAGE_KEY));
  for (const [key, option] of Object.entries<Option>(personal)) {
    try {
      option.value = readField(option.field, stored.get(key) ?? option.field.initial, key);
    } catch {
      continue;
    }
  }
  effect(() => {
    const pairs = Object.entries(valuesOf(personal)).map(([key, value]) => [key, String(value)]);
    store('local', STORAGE_KEY, new URLSearchParams(pairs).toString());
  });
}
