// The buttons under the rope, the panel beside it, and its keys.
import { batch, type ReadonlySignal } from '@preact/signals-core';
import { hasKnot } from '../../../physics/waves/rope.ts';
import { optionControl, type Section, type ValueControl } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import type { Shortcut } from '../../shell/keyboard.ts';
import { togglePause } from '../../string/actions.ts';
import { sign } from '../../string/keys.ts';
import { playbackGroup } from '../../string/transport.ts';
import { button, group, segmented } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import type { WavesLab } from './lab.ts';
import { LONG_ROPE, ROPE_FIELDS, type RopeKey } from './options.ts';

const ENDS = [
  ['fixed', 'Clamp'],
  ['free', 'Ring'],
  ['absorbing', 'Endless'],
] as const;

const SECOND_ROPES = [
  { id: 'one-rope', text: 'One rope', label: 'No second rope', densityRatio: 1 },
  { id: 'lighter', text: '+ Light', label: 'Tie on a lighter rope', densityRatio: 0.25 },
  { id: 'heavier', text: '+ Heavy', label: 'Tie on a heavier rope', densityRatio: 4 },
];

export function wavesTransport(lab: WavesLab, gain: ReadonlySignal<number>): HTMLElement[] {
  const { settings, clock } = lab;
  const ends = ENDS.map(([farEnd, text]) =>
    button(
      {
        id: `end-${farEnd}`,
        text,
        label: ROPE_FIELDS.farEnd.choices[farEnd],
        pressed: () => settings.value.farEnd === farEnd,
      },
      () => lab.change({ farEnd }),
    ),
  );
  const ropes = SECOND_ROPES.map(({ densityRatio, ...look }) =>
    button(
      { ...look, pressed: () => Math.sign(settings.value.densityRatio - 1) === Math.sign(densityRatio - 1) },
      () => lab.change({ densityRatio }),
    ),
  );
  return [
    group(
      'sending',
      button({ id: 'pulse', text: 'Pulse', label: 'Send a pulse (P)', icon: 'crest', class: 'primary' }, () =>
        lab.sendPulse(1),
      ),
      button(
        { id: 'pulse-down', text: 'Down', label: 'Send a pulse the other way up (D)', icon: 'trough' },
        () => lab.sendPulse(-1),
      ),
      button(
        {
          id: 'shake',
          text: 'Shake',
          label: 'Shake, or stop (K)',
          icon: 'wave',
          pressed: () => settings.value.excite === 'shake',
        },
        () => lab.toggleShake(),
      ),
    ),
    group('holding', segmented('Far end', ...ends), segmented('Second rope', ...ropes)),
    playbackGroup(gain, {
      clock,
      speed: lab.options.speed,
      time: () => `${clock.time.value.toFixed(2)} s`,
      stepLabel: 'Step 0.02 s (.)',
      replay: () => lab.replay(),
      step: () => lab.step(),
      rest: () => lab.rest(),
    }),
  ];
}

function toggleStopwatch({ options, stopwatch: { running } }: WavesLab): void {
  options.stopwatch.value = true;
  running.value = !running.peek();
}

export function stopwatch(lab: WavesLab): HTMLElement {
  const { reading, running } = lab.stopwatch;
  const watch = group(
    'stopwatch',
    liveText('reading', () => `${reading.value.toFixed(2)} s`),
    button(
      {
        id: 'stopwatch-run',
        text: () => (running.value ? 'Stop' : 'Start'),
        label: 'Start or stop the stopwatch (T)',
      },
      () => toggleStopwatch(lab),
    ),
    button({ id: 'stopwatch-reset', text: 'Zero', label: 'Set the stopwatch back to zero' }, () =>
      lab.resetStopwatch(),
    ),
  );
  return shownWhen(() => lab.options.stopwatch.value, watch);
}

export function ropeControl(lab: WavesLab, key: RopeKey): ValueControl {
  const { settings } = lab;
  const conditions: Partial<Record<RopeKey, () => boolean>> = {
    pulseWidth: () => settings.value.excite === 'pulse',
    driveFrequency: () => settings.value.excite === 'shake',
    junction: () => hasKnot(settings.value),
  };
  return {
    id: key,
    field: ROPE_FIELDS[key],
    read: () => settings.value[key],
    write: (given) => lab.change({ [key]: given }),
    shown: conditions[key],
  };
}

export function wavesSections(lab: WavesLab): Section[] {
  const { options, viewing } = lab;
  const rows = (...keys: RopeKey[]): ValueControl[] => keys.map((key) => ropeControl(lab, key));
  const startOver = (): void =>
    batch(() => {
      viewing.restore({});
      lab.restore(LONG_ROPE);
    });
  return [
    { controls: [{ id: 'back-to-preset', label: 'Start over', run: startOver }] },
    { title: 'Hand', open: true, controls: rows('height', 'pulseWidth', 'driveFrequency') },
    { title: 'Rope', open: true, controls: rows('tension', 'density', 'damping', 'stiffness') },
    { title: 'Second rope', open: true, controls: rows('densityRatio', 'junction') },
    {
      title: 'Tools and layers',
      open: true,
      controls: [
        options.rulers,
        options.referenceLine,
        options.stopwatch,
        options.travelling,
        options.beads,
      ].map((option) => optionControl(option)),
    },
    {
      title: 'Where the tools are',
      controls: [
        ...rows('pickupPosition'),
        ...[
          options.levelRulerAlong,
          options.levelRulerHeight,
          options.uprightRulerAlong,
          options.uprightRulerHeight,
        ].map((option) => optionControl(option, { shown: () => options.rulers.value })),
        optionControl(options.referenceHeight, { shown: () => options.referenceLine.value }),
      ],
    },
    { title: 'More about the rope', controls: rows('length', 'friction') },
    displaySection(viewing, ['front', 'side', 'along']),
  ];
}

export function wavesShortcuts(lab: WavesLab): Shortcut[] {
  const nextEnd = (): void => {
    const present = ENDS.findIndex(([farEnd]) => farEnd === lab.settings.peek().farEnd);
    lab.change({ farEnd: ENDS[(present + 1) % ENDS.length][0] });
  };
  return [
    {
      keys: ['ArrowDown', 'ArrowUp'],
      shown: '↓  ↑',
      does: 'Move the hand',
      run: (index) => lab.nudgeHand(sign(index)),
      repeats: true,
    },
    {
      keys: ['d', 'p'],
      shown: 'P  D',
      does: 'Send a pulse, up or down',
      run: (index) => lab.sendPulse(index === 0 ? -1 : 1),
    },
    { keys: ['k'], shown: 'K', does: 'Shake, or stop', run: () => lab.toggleShake() },
    { keys: ['e'], shown: 'E', does: 'The next kind of far end', run: nextEnd },
    { keys: ['t'], shown: 'T', does: 'Start or stop the stopwatch', run: () => toggleStopwatch(lab) },
    { keys: [' '], shown: 'Space', does: 'Pause or run', run: () => togglePause(lab) },
    { keys: ['.'], shown: '.', does: 'Step 0.02 s', run: () => lab.step(), repeats: true },
    { keys: ['r'], shown: 'R', does: 'Return the rope to rest', run: () => lab.rest() },
  ];
}
