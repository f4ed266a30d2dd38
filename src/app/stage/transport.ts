// The groups of buttons under the stage that tabs share.
import type { ReadonlySignal } from '@preact/signals-core';
import { formatNumber } from '../../model/format.ts';
import type { Seconds } from '../../physics/units.ts';
import { formatSpeed } from '../panel/common-sections.ts';
import { fromSlider, toSlider } from '../panel/slider-scale.ts';
import { hearKept, hearPresent, rest, step, toggleKept, toggleMute, togglePause } from '../state/actions.ts';
import type { Lab } from '../state/lab.ts';
import { TAB_OPTIONS } from '../state/options.ts';
import { personal } from '../state/preferences.ts';
import { prepare, sounding, speaker } from '../state/sound.ts';
import { button, group } from '../widgets/button.ts';
import { slider } from '../widgets/inputs.ts';
import { liveText } from '../widgets/text.ts';

/** A button that will play the present note has it started as soon as it is pressed. */
export function preparing(lab: Lab, control: HTMLElement): HTMLElement {
  control.addEventListener('pointerdown', () => prepare(lab.setup.peek(), lab.options.duration.peek()));
  return control;
}

export function pauseButton(lab: Lab): HTMLElement {
  const { clock } = lab;
  return button(
    {
      label: () => (clock.running.value ? 'Pause (Space)' : 'Run (Space)'),
      icon: () => (clock.running.value ? 'pause' : 'play'),
    },
    () => togglePause(lab),
  );
}

export function stopButton(): HTMLElement {
  return button({ label: 'Stop the sound', icon: 'stop', class: 'stop', pressed: () => sounding.value }, () =>
    speaker.stop(),
  );
}

export function muteButton(): HTMLElement {
  return button(
    {
      label: 'Mute (S)',
      class: 'mute',
      icon: () => (personal.muted.value ? 'muted' : 'sound'),
      pressed: () => personal.muted.value,
    },
    toggleMute,
  );
}

export function keepButton(lab: Lab): HTMLElement {
  const text = (): string => (lab.kept.value ? 'Forget' : 'Keep');
  return button(
    { text, label: 'Keep for comparison: freezes the curves and the sound', class: 'keep', once: true },
    () => toggleKept(lab),
  );
}

export function listeningGroup(lab: Lab, ...more: HTMLElement[]): HTMLElement {
  const { clock, options, kept } = lab;
  const hearIt = button({ text: 'Hear it', icon: 'play', class: 'primary' }, () => {
    // In real time the picture can keep step with the sound; and a string that is heard must not lie still.
    const inStep = options.speed.peek() === 1 && lab.settings.peek().excite !== 'drive';
    if (inStep || lab.shot.peek()?.frame.atRest) clock.restart();
    hearPresent(lab);
  });
  return group(
    'listening',
    button({ text: 'Hear kept', icon: 'play', class: 'kept', shown: () => kept.value !== undefined }, () =>
      hearKept(lab),
    ),
    preparing(lab, hearIt),
    stopButton(),
    muteButton(),
    ...more,
  );
}

/** `gain` is the factor by which the swing is drawn. */
export function watchingGroup(lab: Lab, gain: ReadonlySignal<number>): HTMLElement {
  const { clock } = lab;
  const { speed } = lab.options;
  const factor = liveText('gain', () => `×${formatNumber(gain.value, gain.value < 100 ? 2 : 3)}`);
  factor.title = 'The swing is drawn this many times its true size';
  return group(
    'watching',
    button({ label: 'Replay', icon: 'replay', class: 'replay' }, () => clock.restart()),
    pauseButton(lab),
    button({ label: 'Step a twelfth of a period (.)', icon: 'step' }, () => step(lab)),
    button({ label: 'Return to rest (R)', icon: 'rest', class: 'rest' }, () => rest(lab)),
    slider(
      {
        label: 'Playback speed',
        steps: 100,
        share: () => toSlider(TAB_OPTIONS.speed, speed.value),
        text: () => formatSpeed(speed.value),
      },
      (share) => (speed.value = fromSlider(TAB_OPTIONS.speed, share)),
    ),
    liveText('speed', () => (speed.value === 1 ? 'real time' : `${formatSpeed(speed.value)} speed`)),
    liveText('clock', () => `t = ${formatTime(lab.shot.value?.frame.time ?? 0)}`),
    factor,
  );
}

function formatTime(time: Seconds): string {
  return time < 1 ? `${(1000 * time).toFixed(2)} ms` : `${time.toFixed(time < 100 ? 4 : 1)} s`;
}
