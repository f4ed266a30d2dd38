// Theme and presentation, on the page's root; and the personal options, in the browser's storage.
import { effect } from '@preact/signals-core';
import { readOption, valuesOf, type Option } from '../state/options.ts';
import { display, look, personal, systemIsDark } from '../state/preferences.ts';
import { readStored, store } from '../state/storage.ts';

const STORAGE_KEY = 'personal';

export function applyAppearance(): void {
  rememberPersonalOptions();
  const dark = matchMedia('(prefers-color-scheme: dark)');
  systemIsDark.value = dark.matches;
  dark.addEventListener('change', () => (systemIsDark.value = dark.matches));
  effect(() => {
    const { theme, colours } = look.value;
    const { style, classList } = document.documentElement;
    style.colorScheme = theme;
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
    classList.toggle('presenting', display.presentation.value);
  });
}

/** Trouble with these options is not worth a message: the defaults stand. */
function rememberPersonalOptions(): void {
  const stored = new URLSearchParams(readStored('local', STORAGE_KEY));
  for (const [key, option] of Object.entries<Option>(personal)) {
    try {
      option.value = readOption(option.row, stored.get(key) ?? option.row.initial, key);
    } catch {
      continue;
    }
  }
  effect(() => {
    const pairs = Object.entries(valuesOf(personal)).map(([key, value]) => [key, String(value)]);
    store('local', STORAGE_KEY, new URLSearchParams(pairs).toString());
  });
}
