import { batch, computed, effect, untracked } from '@preact/signals-core';
import { createFrameSource } from '../../engine/string/jobs.ts';
import { latestOnly } from '../../engine/threads/latest-only.ts';
import { exciterOf, strengthOf } from '../../model/exciters/excitation.ts';
import type { FrameRequest } from '../../model/picture/frame.ts';
import type { Setup } from '../../model/settings/table.ts';
import { swingFrequency } from '../../model/simulation.ts';
import type { Hertz } from '../../physics/units.ts';
import { blurOf, frameInterval } from '../stage/frame-rate.ts';
import type { StageContent } from '../stage/stage.ts';
import { showError } from '../state/notice.ts';
import type { Snapshot, StringLab } from './lab.ts';
import { MOST_BARS } from './options.ts';

/** A bar must change by this share before the plots are drawn again. */
const VISIBLE_CHANGE = 0.003;
/** Modes this far under the strongest are off every plot. */
const NEGLIGIBLE = 1e-5;

/**
 * Keeps a lab's snapshots in step with its clock and settings, with one request to the frame worker in flight.
 * It gives the function by which the stage runs that clock.
 */
export function followClock(lab: StringLab, strobeRate?: () => Hertz | undefined): StageContent['run'] {
  const { clock, options } = lab;
  const fetchFrame = createFrameSource();
  const flashRate = computed(() => (clock.running.value ? strobeRate?.() : undefined));
  const blur = computed(() => {
    const frequency = swingFrequency(lab.setup.value);
    // Under a stroboscope the eye sees only the beat between the string and the flashes.
    const seen = flashRate.value
      ? Math.abs(frequency - flashRate.value * Math.round(frequency / flashRate.value))
      : frequency;
    return clock.running.value ? blurOf(seen * options.speed.value, frameInterval.value) : 0;
  });
  blur.subscribe((value) => (lab.blur.value = value));

  /** The solver has yet to reach the clock's time, so the clock waits. */
  let behind = false;
  let newest: { setup: Setup; asked: FrameRequest };
  const request: (input: typeof newest) => void = latestOnly(async ({ setup, asked }: typeof newest) => {
    const frame = await fetchFrame({ ...asked, carried: lab.carried });
    // A solver that cannot leap gets there in several requests.
    behind = frame.time < asked.time - 1e-9;
    batch(() => {
      if (frame.take === clock.take.peek())
        lab.carriedIn.value = frame.carried && { take: frame.take, motion: frame.carried };
      lab.snapshot.value = { frame, setup };
      if (differsVisibly(lab.lastChanged.peek(), { frame, setup })) lab.lastChanged.value = { frame, setup };
    });
    if (behind) request(newest);
  }, showError);

  effect(() => {
    const setup = lab.setup.value;
    const { settings } = setup;
    const asked = {
      setup:
        clock.state.value === 'resting'
          ? { ...setup, settings: { ...settings, [strengthOf(settings)[0]]: 0 } }
          : setup,
      take: clock.take.value,
      time: flashRate.value
        ? Math.floor(clock.time.value * flashRate.value) / flashRate.value
        : clock.time.value,
      withSweep: blur.value > 0 || options.envelope.value || exciterOf(settings).drive !== undefined,
    };
    newest = { setup, asked };
    untracked(() => request(newest));
  });

  return (elapsed) => {
    const frame = lab.snapshot.peek()?.frame;
    if (frame?.atRest && frame.take === clock.take.peek()) return false;
    if (!behind) clock.advance(elapsed * options.speed.peek());
    return true;
  };
}

function differsVisibly(before: Snapshot | undefined, { setup, frame }: Snapshot): boolean {
  if (before?.setup !== setup || before.frame.take !== frame.take) return true;
  const floor = NEGLIGIBLE * Math.max(...before.frame.amplitudes);
  return frame.amplitudes
    .subarray(0, MOST_BARS)
    .some(
      (amplitude, i) =>
        Math.abs(amplitude - before.frame.amplitudes[i]) > VISIBLE_CHANGE * Math.max(amplitude, floor),
    );
}
