// The row of buttons under the stage.
import { effect, type ReadonlySignal } from '@preact/signals-core';
import { formatNumber } from '../../model/format.ts';
import type { Seconds } from '../../physics/units.ts';
import { element } from '../../views/dom.ts';
import { formatSpeed } from '../panel/common-sections.ts';
import { fromSlider, toSlider } from '../panel/slider-scale.ts';
import { button, liveText, segmented } from '../shell/widgets.ts';
import {
  FRACTIONS,
  hearPresent,
  pluck,
  rest,
  step,
  toggleKept,
  toggleMute,
  togglePause,
} from '../state/actions.ts';
import type { Lab } from '../state/lab.ts';
import { TAB_OPTIONS } from '../state/options.ts';
import { personal } from '../state/preferences.ts';
import { hear, prepare, sounding, speaker } from '../state/sound.ts';

/** The pluck points of the keys 1, 2 and 3. */
export const QUICK_PLUCKS = ['1/2', '1/3', '1/10'];

const START_WORDS = { pluck: 'Pluck', strike: 'Strike', mode: 'Start' };

function formatTime(time: Seconds): string {
  return time < 1 ? `${(1000 * time).toFixed(2)} ms` : `${time.toFixed(time < 100 ? 4 : 1)} s`;
}

/** `gain` is the factor by which the swing is drawn. */
export function createTransport(lab: Lab, gain: ReadonlySignal<number>): HTMLElement {
  const { clock, options, kept } = lab;
  const group = (className: string, ...children: HTMLElement[]): HTMLElement =>
    element('div', { class: `group ${className}` }, ...children);
  const quickPlucks = QUICK_PLUCKS.map((name, i) =>
    button({ text: name, label: `Pluck at ${name} (key ${i + 1})` }, () =>
      pluck(lab, { excite: 'pluck', position: FRACTIONS.get(name) }),
    ),
  );
  const row = element(
    'div',
    { class: 'transport' },
    group(
      'starting',
      segmented(
        'Pluck',
        button({ text: () => START_WORDS[lab.settings.value.excite], class: 'strong' }, () => pluck(lab)),
        ...quickPlucks,
      ),
    ),
    group(
      'listening',
      button({ text: 'Hear A', icon: 'play', class: 'kept', shown: () => kept.value !== undefined }, () => {
        if (kept.value) hear(kept.value.setup, options.duration.peek());
      }),
      button({ text: () => (kept.value ? 'Hear B' : 'Hear it'), icon: 'play', class: 'primary' }, () => {
        if (options.speed.peek() === 1) clock.restart();
        hearPresent(lab);
      }),
      button({ label: 'Stop the sound', icon: 'stop', class: 'stop', pressed: () => sounding.value }, () =>
        speaker.stop(),
      ),
      button(
        {
          label: 'Mute (S)',
          class: 'mute',
          icon: () => (personal.muted.value ? 'muted' : 'sound'),
          pressed: () => personal.muted.value,
        },
        toggleMute,
      ),
      button(
        {
          text: () => (kept.value ? 'Forget A' : 'Keep as A'),
          label: 'Keep for comparison: freezes the curves and the sound',
          class: 'keep',
        },
        () => toggleKept(lab),
      ),
    ),
    group(
      'watching',
      button({ label: 'Replay', icon: 'replay' }, () => clock.restart()),
      button(
        {
          label: () => (clock.running.value ? 'Pause (Space)' : 'Run (Space)'),
          icon: () => (clock.running.value ? 'pause' : 'play'),
        },
        () => togglePause(lab),
      ),
      button({ label: 'Step a twelfth of a period (.)', icon: 'step' }, () => step(lab)),
      button({ label: 'Return to rest (R)', icon: 'rest', class: 'rest' }, () => rest(lab)),
      speedSlider(lab),
      liveText('speed', () =>
        options.speed.value === 1 ? 'real time' : `${formatSpeed(options.speed.value)} speed`,
      ),
      liveText('clock', () => `t = ${formatTime(lab.shot.value?.frame.time ?? 0)}`),
      Object.assign(
        liveText('gain', () => `×${formatNumber(gain.value, gain.value < 100 ? 2 : 3)}`),
        { title: 'The swing is drawn this many times its true size' },
      ),
    ),
  );
  for (const control of row.querySelectorAll('.primary, .starting .strong')) {
    control.addEventListener('pointerdown', () => prepare(lab.setup.peek(), options.duration.peek()));
  }
  return row;
}

function speedSlider({ options: { speed } }: Lab): HTMLElement {
  const slider = element('input', {
    type: 'range',
    min: '0',
    max: '1',
    step: '0.01',
    'aria-label': 'Playback speed',
  });
  slider.addEventListener('input', () => (speed.value = fromSlider(TAB_OPTIONS.speed, slider.valueAsNumber)));
  effect(() => {
    slider.valueAsNumber = toSlider(TAB_OPTIONS.speed, speed.value);
    slider.ariaValueText = formatSpeed(speed.value);
  });
  return slider;
}
