// Options that hold for the whole page.
import { computed, signal } from '@preact/signals-core';
import { toggle } from '../../model/schema/field.ts';
import type { Schema } from '../../model/schema/schema.ts';
import { COLOURS, type Look } from '../../views/look.ts';
import { createOptions } from './options.ts';

const PRESENTATION_SCALE = 1.5;

/** Links carry these. */
export const DISPLAY_OPTIONS = {
  view: {
    label: 'View',
    choices: { '3d': '3D', '2d': '2D' },
    initial: '3d',
    help: 'The instrument, or a flat figure of the same string.',
  },
  quality: {
    label: 'Quality',
    choices: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
    initial: 'auto',
    help: 'Sharpness of the 3D picture. Automatic steps down on a slow graphics card.',
  },
  presentation: toggle(
    'Presentation',
    false,
    'Large type, thick lines and no panel, for a projector. Key: F.',
  ),
  hideTheory: toggle(
    'Hide theory',
    false,
    "Leaves only the solver's results, so that students must measure. Links carry it.",
  ),
  embed: toggle('Embedded', false, 'No header and no panel, for a frame in a course page.'),
} satisfies Schema;

export const display = createOptions(DISPLAY_OPTIONS);

/** These belong to the person and the room, so the browser keeps them and links do not. */
export const personal = createOptions({
  theme: {
    label: 'Theme',
    choices: { auto: 'As the system', light: 'Light', dark: 'Dark' },
    initial: 'auto',
    help: 'Light or dark.',
  },
  volume: { label: 'Volume', unit: '', min: 0, max: 1, initial: 0.8, help: 'Loudness of playback.' },
  muted: toggle('Mute', false, 'Silences playback. Key: S.'),
  shortcuts: toggle('Single-key shortcuts', true, 'Turn them off if speech input sets them off.'),
});

export const systemIsDark = signal(false);

/** The window is so small that one plot shows at a time. */
export const compact = signal(false);

export const look = computed((): Look => {
  const chosen = personal.theme.value;
  const theme = chosen === 'auto' ? (systemIsDark.value ? 'dark' : 'light') : chosen;
  return { theme, colours: COLOURS[theme], scale: display.presentation.value ? PRESENTATION_SCALE : 1 };
});

/** Why the 3D view cannot be shown just now, if it cannot. */
export const sceneTrouble = signal<string | undefined>(undefined);

/** Whether what is on the stage has no 3D picture. */
export const onlyFlat = signal(false);

export const viewInUse = computed(() => (sceneTrouble.value || onlyFlat.value ? '2d' : display.view.value));
