// tests/app/waves-lessons.test.ts measures every figure that these lessons give.
import type { ValuesOf } from '../../../model/schema/schema.ts';
import { resolveSettings, type SettingsInput } from '../../../model/settings/resolve.ts';
import type { Pulse } from '../../../model/waves/hand-motion.ts';
import type { Lesson, LessonText } from '../../lessons/lesson.ts';
import { ropeControl } from './controls.ts';
import type { WavesLab } from './lab.ts';
import { LONG_ROPE, type RopeKey, type WAVES_OPTIONS } from './options.ts';

interface RopeLesson extends LessonText {
  /** Changes to the rope that the tab opens with, which has no damping here. */
  readonly settings: SettingsInput;
  readonly pulses?: readonly Pulse[];
  readonly options?: Partial<ValuesOf<typeof WAVES_OPTIONS>>;
  /** The settings that it asks to be changed, shown with it. */
  readonly controls?: readonly RopeKey[];
}

export const WAVES_LESSONS = {
  biggerPulse: {
    question: 'Does a bigger pulse go faster?',
    settings: { farEnd: 'absorbing', pickupPosition: 0.9 },
    pulses: [
      { time: 0, size: 0.35 },
      { time: 0.8, size: 1 },
    ],
    controls: ['tension'],
    plots: ['rope', 'bead', 'energy'],
    task: 'A big pulse chases a small one. Does it catch up? Then set the tension to 4 N, and replay.',
    look: 'No. They leave 0.8 s apart and reach the bead 0.8 s apart, and their stripes in the picture are parallel. Both go at 2 m/s. Only the rope sets the speed: four times the tension makes it 4 m/s.',
  },
  whichWayUp: {
    question: 'Which way up does it come back?',
    settings: { pickupPosition: 0.5 },
    options: { referenceLine: true },
    plots: ['bead', 'rope', 'energy'],
    task: 'Guess first. Then try the clamp, the ring and the endless rope.',
    look: 'The clamp pulls the rope down as the pulse pulls it up, so the echo is upside down: −1. Nothing holds the ring down, so it flies to 40 cm, twice the pulse, and the echo is upright: +1. From the endless rope nothing comes back.',
  },
  cancelling: {
    question: 'Where is the energy when two pulses cancel?',
    settings: { pickupPosition: 0.5, pulseWidth: 0.6 },
    pulses: [
      { time: 0, size: 1 },
      { time: 2, size: 1 },
    ],
    options: { travelling: true, speed: 0.5 },
    plots: ['energy', 'rope', 'bead'],
    task: 'The first pulse comes back upside down, and meets the second in the middle. Pause near 3.3 s, and step through.',
    look: 'At 3.3 s the rope is flat, but it is not still. The potential energy is gone, and 100 % of the energy is kinetic. That motion builds both pulses again, and the total does not change.',
  },
  knot: {
    question: 'What happens at a knot?',
    settings: { farEnd: 'absorbing', densityRatio: 4 },
    controls: ['densityRatio'],
    plots: ['rope', 'energy', 'bead'],
    task: 'Watch the pulse meet a rope four times as heavy. Then tie on the light one.',
    look: 'The pulse splits. An echo of −0.33 comes back, and a pulse of +0.67 goes on, at half the speed and with 89 % of the energy. A light rope is more like a ring: the echo is +0.33, and +1.33 goes on, though again with 89 %.',
  },
  standing: {
    question: 'How does a travelling wave become a standing one?',
    settings: { excite: 'shake', driveFrequency: 1, height: 0.1, pickupPosition: 0.75 },
    options: { travelling: true, speed: 0.5 },
    controls: ['driveFrequency', 'damping'],
    plots: ['rope', 'bead', 'energy'],
    task: 'Watch the marked bead before and after the echo reaches it. Then try the endless rope.',
    look: 'Until the echo comes, every bead swings by 10 cm in its turn. Where the echo overlaps the wave, the two always cancel at places 1 m apart, half a wavelength: the marked bead stops at 2.5 s. Midway between those places they add to 20 cm. The hand keeps in step with the echo, so each round trip adds more.',
  },
} satisfies Record<string, RopeLesson>;

export function ropeLesson(lesson: RopeLesson): Lesson<WavesLab> {
  return {
    ...lesson,
    setUp: (lab) =>
      lab.restore(
        resolveSettings({ damping: 0, ...lesson.settings }, LONG_ROPE),
        lesson.options,
        lesson.pulses,
      ),
    panel: (lab) => (lesson.controls ?? []).map((key) => ropeControl(lab, key)),
  };
}
