// Pulses on a rope with no loss or stiffness, as pickups along it see them; and the partials of a free end.
import { measurePartial } from '../../analysis/partial.ts';
import type { FarEnd } from '../../physics/ends.ts';
import { partialFrequency, waveSpeed } from '../../physics/string.ts';
import { centsBetween, type Fraction, type Hertz, type Seconds } from '../../physics/units.ts';
import { END_ECHOES, knotEcho } from '../../physics/waves/rope.ts';
import { resolveSettings, type SettingsInput } from '../settings/resolve.ts';
import { record, type Check, type Subject } from './check.ts';

const ROPE = resolveSettings({
  preset: 'slack-rope',
  stiffness: 0,
  damping: 0,
  friction: 0,
  excite: 'pulse',
  pulseWidth: 0.15,
});
const RATE: Hertz = 8000;
/** From the hand to the far end. */
const CROSSING: Seconds = ROPE.length / waveSpeed(ROPE);
/** A pulse is looked for this long before it is due, and after it should have passed. */
const MARGIN: Seconds = 0.05;
const RATIOS = [1 / 9, 1 / 4, 4, 9];
const AT_KNOTS = 'over density ratios of 1/9, 1/4, 4 and 9';

interface Passage {
  /** Its furthest displacement, over the hand's. */
  readonly size: number;
  readonly time: Seconds;
  /** ∫v² dt, which times the impedance is its energy. */
  readonly flow: number;
}

/** What passes the place `at` around each of these times, which are in crossings of the first rope. */
function passages(
  { createString }: Subject,
  changes: SettingsInput,
  at: Fraction,
  due: readonly number[],
): Passage[] {
  const string = createString({ ...ROPE, ...changes, pickupPosition: at }, RATE);
  string.pluck();
  const { samples } = record(string, Math.max(...due) * CROSSING + ROPE.pulseWidth + MARGIN);
  return due.map((crossings) => {
    const first = Math.round((crossings * CROSSING - MARGIN) * RATE);
    const last = Math.min(samples.length, first + (ROPE.pulseWidth + 2 * MARGIN) * RATE);
    let [peak, flow] = [first, 0];
    for (let i = first + 1; i < last; i++) {
      if (Math.abs(samples[i]) > Math.abs(samples[peak])) peak = i;
      flow += (samples[i] - samples[i - 1]) ** 2 * RATE;
    }
    return { size: samples[peak] / ROPE.height, time: peak / RATE, flow };
  });
}

export function endEcho(farEnd: FarEnd): Check {
  return {
    name: `Echo from the ${farEnd} end`,
    method:
      'The size of the echo over that of the 0.15 s pulse that was sent, in the middle of the slack rope with no loss or stiffness.',
    unit: '',
    measure(subject) {
      const [sent, echo] = passages(subject, { farEnd }, 0.5, [0.5, 1.5]);
      return { measured: echo.size / sent.size, expected: END_ECHOES[farEnd], tolerance: 0.01 };
    },
  };
}

export const pulseSpeed: Check = {
  name: 'Speed of a pulse',
  method: "From the times at which that pulse's peak passes 0.1 and 0.9 of the rope, against √(T/μ).",
  unit: 'm/s',
  measure(subject) {
    const [near, far] = [0.1, 0.9].map((at) => passages(subject, { farEnd: 'absorbing' }, at, [at])[0].time);
    const expected = waveSpeed(ROPE);
    return { measured: (0.8 * ROPE.length) / (far - near), expected, tolerance: 0.005 * expected };
  },
};

/** The pulse that is sent, its echo from a knot in the middle, and the wave that goes on. */
function atKnot(subject: Subject, densityRatio: number): Passage[] {
  const tied = { farEnd: 'absorbing', junction: 0.5, densityRatio } as const;
  return [
    ...passages(subject, tied, 0.25, [0.25, 0.75]),
    ...passages(subject, tied, 0.6, [0.5 + 0.1 * Math.sqrt(densityRatio)]),
  ];
}

export const knotSizes: Check = {
  name: 'Echo and onward wave at a knot',
  method: `Largest error in their sizes against r = (Z₁ − Z₂)/(Z₁ + Z₂) and 1 + r, ${AT_KNOTS}.`,
  unit: '',
  measure(subject) {
    const errors = RATIOS.flatMap((ratio) => {
      const [sent, echo, onward] = atKnot(subject, ratio);
      return [echo.size / sent.size, onward.size / sent.size - 1].map((r) => Math.abs(r - knotEcho(ratio)));
    });
    return { measured: Math.max(...errors), expected: 0, tolerance: 0.01 };
  },
};

export const knotEnergy: Check = {
  name: 'Energy at a knot',
  method: `Largest difference between the energy that is sent and that of the echo and the onward wave, each as Z ∫v² dt, ${AT_KNOTS}.`,
  unit: '%',
  measure(subject) {
    const errors = RATIOS.map((ratio) => {
      const [sent, echo, onward] = atKnot(subject, ratio);
      return Math.abs((echo.flow + Math.sqrt(ratio) * onward.flow) / sent.flow - 1);
    });
    return { measured: 100 * Math.max(...errors), expected: 0, tolerance: 0.1 };
  },
};

export const freeEndPartials: Check = {
  name: 'Partials with a free end',
  method:
    'Largest error in the first twelve partials of the steel A string, measured in its sound, against the stretched odd harmonics.',
  unit: 'cents',
  measure({ createString }) {
    const settings = resolveSettings({ farEnd: 'free', position: 0.07, pickup: 'bridge' });
    const string = createString(settings);
    string.pluck();
    const signal = record(string, 1);
    const errors = Array.from({ length: 12 }, (_, i) => {
      const expected = partialFrequency(settings, i + 1);
      return Math.abs(centsBetween(measurePartial(signal, expected, 0.5).frequency, expected));
    });
    return { measured: Math.max(...errors), expected: 0, tolerance: 1 };
  },
};
