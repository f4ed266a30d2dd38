import { personal } from '../state/preferences.ts';
import { sounding, speaker } from '../state/sound.ts';
import { button } from '../widgets/button.ts';

export function stopButton(): HTMLElement {
  return button(
    { id: 'stop', label: 'Stop the sound', icon: 'stop', class: 'stop', pressed: () => sounding.value },
    () => speaker.stop(),
  );
}

export function muteButton(id: string = 'mute'): HTMLElement {
  return button(
    {
      id,
      label: 'Mute (S)',
      class: 'mute',
      icon: () => (personal.muted.value ? 'muted' : 'sound'),
      pressed: () => personal.muted.value,
    },
    toggleMute,
  );
}

export function toggleMute(): void {
  personal.muted.value = !personal.muted.peek();
}
