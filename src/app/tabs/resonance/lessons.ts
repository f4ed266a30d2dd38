// tests/app/resonance-lessons.test.ts measures every figure that these lessons give.
import type { Lesson } from '../../lessons/lesson.ts';

export const RESONANCE_LESSONS = {
  fiveModes: {
    question: 'Can you find the first five modes?',
    settings: { preset: 'sonometer', driveFrequency: 80 },
    options: { notebookAxis: 'loops' },
    plots: ['resonance', 'buildup', 'notebook'],
    task: 'Clear the notebook. Turn the frequency up slowly. Each time the swing is at its widest, count the loops and press Record.',
    look: 'The modes lie near 94, 188, 282, 376 and 470 Hz, and mode n has n loops. Against n the rows make a line of slope 94 Hz, which is √(T/μ) / 2L.',
    listen: 'Each resonance is much louder than the frequencies between.',
  },
  coilAtNode: {
    question: 'What if the coil sits at a node?',
    settings: { preset: 'sonometer', position: 0.5, driveFrequency: 188.008, driveForce: 0.008 },
    plots: ['resonance', 'phase', 'buildup'],
    task: 'The frequency is that of mode 2. Drag the coil away from the middle, and back.',
    look: 'In the middle, where mode 2 stands still, the coil cannot feed it: there are no two loops, and every even peak is missing from the curve. At a quarter the swing is 38 times as wide.',
    listen: 'Faint with the coil in the middle, and loud with it anywhere else.',
  },
  damping: {
    question: 'What does damping do to a peak?',
    settings: { preset: 'sonometer', driveFrequency: 94.004 },
    against: { damping: 20 },
    options: { curveRange: 'peak' },
    plots: ['resonance', 'buildup', 'phase'],
    task: 'The kept curve has twice the damping. Press Sweep, which measures both, and read each peak’s width at 0.71 of its height with the cursors.',
    look: 'With half the damping the peak doubles in height, and its half-power width goes from 6.4 Hz to 3.2 Hz. The price is time: the build-up takes twice as long.',
    listen: 'With less damping the note swells more slowly.',
  },
  melde: {
    question: 'How did Melde do it, with one tuning fork?',
    settings: { preset: 'sonometer', driveFrequency: 200, mass: 2.263 },
    options: { notebookAxis: 'tension' },
    controls: ['mass'],
    plots: ['notebook', 'resonance', 'buildup'],
    task: 'Clear the notebook, leave the frequency at 200 Hz and record this row. Then lighten the hanging mass until there are 3, 4 and 5 loops, and record each.',
    look: 'The masses are 2.263, 1.006, 0.566 and 0.362 kg: they fall as 1/n². The frequency per loop against √T is a line of slope 21.2 Hz/√N, which is 1 / 2L√μ.',
    listen: 'Always the same note. The fork sets the pitch, and the string only the loudness.',
  },
} satisfies Record<string, Lesson>;
