import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { createFrameSource } from '../../engine/solving/frames.ts';
import { latestOnly } from '../../engine/threads/latest-only.ts';
import type { FrameRequest } from '../../model/picture/frame.ts';
import { swingFrequency, type Setup } from '../../model/simulation.ts';
import { soundingString } from '../../model/sounding-string.ts';
import type { Lab, Shot } from '../state/lab.ts';
import { complain } from '../state/notice.ts';
import { TAB_OPTIONS } from '../state/options.ts';
import { blurOf } from './pace.ts';

/** A bar must change by this share before the plots are drawn again. */
const VISIBLE_CHANGE = 0.003;
const BARS = TAB_OPTIONS.modeCount.max;
/** Modes this far under the strongest are off every plot. */
const NEGLIGIBLE = 1e-5;

/** The time between frames, in seconds. */
export const frameInterval = signal(1 / 60);

/** Keeps a lab's shots in step with its clock and settings, with one request to the frame worker in flight. */
export function followClock(lab: Lab): void {
  const { clock, options } = lab;
  const fetchFrame = createFrameSource();
  const flashRate = computed(() =>
    options.strobe.value && clock.running.value ? options.strobeRate.value : undefined,
  );
  const blur = computed(() => {
    const frequency = swingFrequency(lab.setup.value);
    // Under a stroboscope the eye sees only the beat between the string and the flashes.
    const seen = flashRate.value
      ? Math.abs(frequency - flashRate.value * Math.round(frequency / flashRate.value))
      : frequency;
    return clock.running.value ? blurOf(seen * options.speed.value, frameInterval.value) : 0;
  });

  blur.subscribe((value) => (lab.blur.value = value));

  let newest: { setup: Setup; asked: FrameRequest };
  const request: (input: typeof newest) => void = latestOnly(
    async ({ setup, asked }: { setup: Setup; asked: FrameRequest }) => {
      const shot = { frame: await fetchFrame(asked), setup };
      batch(() => {
        const isFresh = shot.frame.time === 0 || shot.frame.take !== lab.shot.peek()?.frame.take;
        if (isFresh) lab.pluckedString.value = soundingString(setup.settings, setup.frets);
        // A solver that cannot leap gets there in several requests.
        lab.behind.value = shot.frame.time < asked.time - 1e-9;
        if (lab.behind.peek()) request(newest);
        lab.shot.value = shot;
        if (differsVisibly(lab.levels.peek(), shot)) lab.levels.value = shot;
      });
    },
    complain,
  );

  effect(() => {
    const setup = lab.setup.value;
    const moving =
      clock.state.value === 'resting'
        ? { ...setup, settings: { ...setup.settings, height: 0, impulse: 0, driveForce: 0 } }
        : setup;
    const asked = {
      setup: moving,
      take: clock.take.value,
      time: flashRate.value
        ? Math.floor(clock.time.value * flashRate.value) / flashRate.value
        : clock.time.value,
      withSweep: blur.value > 0 || options.envelope.value || setup.settings.excite === 'drive',
    };
    newest = { setup, asked };
    untracked(() => request(newest));
  });
}

function differsVisibly(before: Shot | undefined, { setup, frame }: Shot): boolean {
  if (before?.setup !== setup || before.frame.take !== frame.take) return true;
  const floor = NEGLIGIBLE * Math.max(...before.frame.amplitudes);
  return frame.amplitudes
    .subarray(0, BARS)
    .some(
      (amplitude, i) =>
        Math.abs(amplitude - before.frame.amplitudes[i]) > VISIBLE_CHANGE * Math.max(amplitude, floor),
    );
}
