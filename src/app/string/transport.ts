// The groups of buttons under the stage that tabs share.
import type { ReadonlySignal } from '@preact/signals-core';
import { exciterOf } from '../../model/exciters/excitation.ts';
import { formatNumber } from '../../model/format.ts';
import type { NumberField } from '../../model/schema/field.ts';
import type { Seconds } from '../../physics/units.ts';
import { fromSlider, toSlider } from '../panel/slider-scale.ts';
import { muteButton, stopButton } from '../stage/sound-buttons.ts';
import type { Clock } from '../state/clock.ts';
import type { Option } from '../state/options.ts';
import { prepare } from '../state/sound.ts';
import { button, group, segmented } from '../widgets/button.ts';
import { slider } from '../widgets/inputs.ts';
import { liveText } from '../widgets/text.ts';
import {
  BY_FINGER,
  hearKept,
  hearPresent,
  pluckAndHear,
  rest,
  step,
  toggleKept,
  togglePause,
} from './actions.ts';
import type { StringLab } from './lab.ts';

import { FRACTIONS } from './places.ts';
import { formatSpeed } from './sections.ts';

/** A button that will play the present note has it started as soon as it is pressed. */
function preparing(lab: StringLab, control: HTMLElement): HTMLElement {
  control.addEventListener('pointerdown', () => prepare(lab.setup.peek(), lab.options.duration.peek()));
  return control;
}

export function pauseButton(lab: Pick<StringLab, 'clock'>): HTMLElement {
  const { clock } = lab;
  return button(
    {
      id: 'pause',
      label: () => (clock.running.value ? 'Pause (Space)' : 'Run (Space)'),
      icon: () => (clock.running.value ? 'pause' : 'play'),
    },
    () => togglePause(lab),
  );
}

export function keepButton(lab: StringLab): HTMLElement {
  const text = (): string => (lab.kept.value ? 'Forget' : 'Keep');
  return button(
    {
      id: 'keep',
      text,
      label: 'Keep for comparison: freezes the curves and the sound',
      class: 'keep',
      once: true,
    },
    () => toggleKept(lab),
  );
}

export function listeningGroup(lab: StringLab, ...more: HTMLElement[]): HTMLElement {
  const { clock, options, kept } = lab;
  const hearIt = button({ id: 'hear', text: 'Hear it', icon: 'play', class: 'primary' }, () => {
    // In real time the picture can keep step with the sound; and a string that is heard must not lie still.
    const inStep = options.speed.peek() === 1 && !exciterOf(lab.settings.peek()).sustains;
    if (inStep || lab.snapshot.peek()?.frame.atRest) clock.restart();
    hearPresent(lab);
  });
  return group(
    'listening',
    button(
      {
        id: 'hear-kept',
        text: 'Hear kept',
        icon: 'play',
        class: 'kept',
        shown: () => kept.value !== undefined,
      },
      () => hearKept(lab),
    ),
    preparing(lab, hearIt),
    stopButton(),
    muteButton(),
    ...more,
  );
}

/** `gain` is the factor by which the swing is drawn. */
export function watchingGroup(lab: StringLab, gain: ReadonlySignal<number>): HTMLElement {
  return playbackGroup(gain, {
    clock: lab.clock,
    speed: lab.options.speed,
    time: () => formatTime(lab.snapshot.value?.frame.time ?? 0),
    stepLabel: 'Step a twelfth of a period (.)',
    replay: () => lab.clock.restart(),
    step: () => step(lab),
    rest: () => rest(lab),
  });
}

/** What the buttons that run a clock work on. */
interface Playback {
  readonly clock: Clock;
  readonly speed: Option<number>;
  readonly time: () => string;
  readonly stepLabel: string;
  readonly replay: () => void;
  readonly step: () => void;
  readonly rest: () => void;
}

export function playbackGroup(gain: ReadonlySignal<number>, playback: Playback): HTMLElement {
  const { speed } = playback;
  const range = speed.field as NumberField;
  const factor = liveText('gain', () => `×${formatNumber(gain.value, gain.value < 100 ? 2 : 3)}`);
  factor.title = 'The swing is drawn this many times its true size';
  return group(
    'watching',
    button({ id: 'replay', label: 'Replay', icon: 'replay', class: 'replay' }, playback.replay),
    pauseButton(playback),
    button({ id: 'step', label: playback.stepLabel, icon: 'step' }, playback.step),
    button({ id: 'rest', label: 'Return to rest (R)', icon: 'rest', class: 'rest' }, playback.rest),
    slider(
      {
        id: 'speed',
        label: 'Playback speed',
        steps: 100,
        share: () => toSlider(range, speed.value),
        text: () => formatSpeed(speed.value),
      },
      (share) => (speed.value = fromSlider(range, share)),
    ),
    liveText('speed', () => (speed.value === 1 ? 'real time' : `${formatSpeed(speed.value)} speed`)),
    liveText('clock', () => `t = ${playback.time()}`),
    factor,
  );
}

function formatTime(time: Seconds): string {
  return time < 1 ? `${(1000 * time).toFixed(2)} ms` : `${time.toFixed(time < 100 ? 4 : 1)} s`;
}

/** The pluck points of the keys 1, 2 and 3. */
export const QUICK_PLUCKS = ['1/2', '1/3', '1/10'];

export function quickPluck(lab: StringLab, index: number): void {
  pluckAndHear(lab, { ...BY_FINGER, position: FRACTIONS.get(QUICK_PLUCKS[index]) });
}

/** `forShapes` are buttons that show themselves while the start is a shape, in place of the quick plucks. */
export function startingGroup(lab: StringLab, ...forShapes: HTMLElement[]): HTMLElement {
  const shown = (): boolean => lab.settings.value.excite !== 'shape';
  const text = (): string => exciterOf(lab.settings.value).words.button;
  const quick = QUICK_PLUCKS.map((name, i) =>
    button({ id: `pluck-at-${name}`, text: name, label: `Pluck at ${name} (key ${i + 1})`, shown }, () =>
      quickPluck(lab, i),
    ),
  );
  return group(
    'starting',
    segmented(
      'Pluck',
      preparing(
        lab,
        button({ id: 'start', text, class: 'strong' }, () => pluckAndHear(lab)),
      ),
      ...quick,
      ...forShapes,
    ),
  );
}
