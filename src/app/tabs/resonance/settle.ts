import { effect, untracked } from '@preact/signals-core';
import { settlingTime } from '../../../physics/resonance/response.ts';
import type { Seconds } from '../../../physics/units.ts';
import { clamp } from '../../../views/scale.ts';
import type { ResonanceLab } from './lab.ts';
import { hasSteadyState } from './sweeps.ts';

/** The frame worker steps through this much at a time. */
const SETTLING_STRIDE: Seconds = 0.3;

/** Runs the clock ahead until the start has died away, a stride for each frame that comes back. */
export function settle(lab: ResonanceLab): void {
  if (!hasSteadyState(lab)) return;
  const { clock, snapshot, settleProgress } = lab;
  if (clock.state.peek() === 'resting') clock.restart();
  const [setup, take] = [lab.setup.peek(), clock.take.peek()];
  const total = settlingTime(lab.string.peek());
  const strides = clamp(Math.ceil(total / SETTLING_STRIDE), 8, 240);
  let done = 0;
  let lastSnapshot: unknown;
  settleProgress.value = 0;
  const stop = effect(() => {
    const isOver =
      settleProgress.value === undefined || lab.setup.value !== setup || clock.take.value !== take;
    if (!isOver && snapshot.value === lastSnapshot) return;
    lastSnapshot = snapshot.value;
    untracked(() => {
      if (isOver || done === strides) {
        settleProgress.value = undefined;
        return stop();
      }
      settleProgress.value = done++ / strides;
      clock.advance(total / strides);
    });
  });
}
