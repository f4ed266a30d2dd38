// One for each switch. tests/app/play-lessons.test.ts measures every figure that they give.
import type { Playing } from '../../../model/guitar/settings.ts';
import type { GuitarEvent } from '../../../model/guitar/types.ts';
import type { LessonText } from '../../lessons/lesson.ts';

/** What is played, with the switch on and with it off. */
export type PlayLesson = LessonText & {
  readonly options?: Partial<Playing> & { readonly tuning?: string };
  readonly events: readonly GuitarEvent[];
};

const HIGH_E = { type: 'pluck', string: 5, fret: 0, strength: 0.5, position: 0.15 } as const;

export const PLAY_LESSONS = {
  body: {
    question: 'What does the body do to a note?',
    plots: ['energies', 'spectrum', 'spectrogram'],
    events: [{ ...HIGH_E, fret: 9 }],
    look: 'It takes the string’s energy and gives it to the air, most of all near its own resonances. This C♯ lies on one, at 554 Hz, and falls 20 dB in its first second. On a rigid saddle it falls 11 dB.',
    listen: 'With the body, a woody knock and a short note. Without it, an even, electric ring.',
  },
  sympathy: {
    question: 'Why does a guitar ring on when the string is stopped?',
    plots: ['energies', 'spectrogram', 'spectrum'],
    events: [HIGH_E, { type: 'damp', string: 5, delay: 0.8 }],
    look: 'The high E is plucked, then damped. Its 330 Hz is also partial 4 of the low E and partial 3 of the A, so the saddle has set those two going, and they are left with 99 % of the energy that remains.',
    listen: 'A faint E hangs in the air. Without sympathy there is silence.',
  },
  polarisations: {
    question: 'Why does a note fade fast, and then slowly?',
    options: { sympathy: false },
    plots: ['energies', 'spectrogram', 'spectrum'],
    events: [{ ...HIGH_E, string: 3 }],
    look: 'The swing into the top drives the body and is soon spent; the swing along it lasts. So this G falls 15 dB in the first second and 2 dB in the third. With one polarisation it still falls 10 dB in the third.',
    listen: 'A strong attack, and then a long, singing tail.',
  },
  tensionModulation: {
    question: 'Why does a hard pluck twang?',
    options: { tuning: 'drop-d' },
    plots: ['spectrogram', 'spectrum', 'energies'],
    events: [{ type: 'pluck', string: 0, fret: 0, strength: 1, position: 0.2 }],
    look: 'A wide swing stretches the string, and raises its tension. This slack low D starts 17 cents sharp, and is within 5 cents after two seconds.',
    listen: 'The pitch sags as the note fades. Without it, the note is steady.',
  },
} satisfies Record<string, PlayLesson>;
