// Theme and presentation, on the page's root; and the personal options, in the browser's storage.
import { effect } from '@preact/signals-core';
import { readOption, valuesOf, type Option } from '../state/options.ts';
import { display, look, personal, systemIsDark } from '../state/preferences.ts';

const STORAGE_KEY = 'monochord.personal';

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

/** Storage can be forbidden or full, and these options are not worth a message. */
function rememberPersonalOptions(): void {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Record<string, unknown>;
    for (const [key, option] of Object.entries<Option>(personal)) {
      if (key in stored) option.value = readOption(option.row, stored[key], key);
    }
  } catch {
    // The defaults stand.
  }
  effect(() => {
    const text = JSON.stringify(valuesOf(personal));
    try {
      localStorage.setItem(STORAGE_KEY, text);
    } catch {
      // They last until the page is closed.
    }
  });
}
