// tests/app/sitar-lessons.test.ts measures every figure that these lessons give.
import type { StringLesson } from '../../string/lessons.ts';
import type { SitarValues } from './lab.ts';

export const SITAR_LESSONS = {
  missingHarmonic: {
    question: 'Why does the missing harmonic come back?',
    settings: { preset: 'sitar', bridge: 'curved' },
    options: { partial: 5, duration: 1.5 },
    plots: ['modulation', 'flow', 'spectrograms'],
    look: 'A pluck at a fifth leaves mode 5 out, and on a rigid bridge it stays out. The curved bridge changes the length within each swing, which feeds it from the others: it has 1 % of the energy after 0.1 s, and is soon as loud as its neighbours.',
    listen: 'Switch between the bridges. The curved one fills the hollow in the tone.',
  },
  energyClimbs: {
    question: 'Where does the energy go?',
    settings: { preset: 'sitar', bridge: 'curved' },
    options: { partial: 8, duration: 1.5 },
    plots: ['flow', 'shares', 'spectrograms'],
    look: 'Upward. The modes above the fourth start with 12 % of the energy and have 46 % after half a second. On the rigid bridge they only fade, to 6 %.',
    listen: 'A guitar note is brightest as it starts. This one opens up afterwards.',
  },
  locked: {
    question: 'Is there a state in which the energy stays put?',
    settings: {
      preset: 'sitar',
      bridge: 'wrapped',
      wrappedStart: 'locked',
      bridgeModes: 10,
      depth: 0.3,
      damping: 0,
      friction: 0,
    },
    options: { partial: 1 },
    plots: ['flow', 'shares', 'modulation'],
    task: 'Watch the shares. Then set the starting state to Pluck.',
    look: 'In the mode-locked state every mode is present and each gets what it gives, so the shares hold, from 16 % down to 4 %. Their evenness is 0.97, and nears 1 with more modes. A pluck does not settle into this state: its shares keep moving.',
    listen: 'A steady, reedy buzz.',
  },
  stiffness: {
    question: 'What has stiffness to do with the buzz?',
    settings: { preset: 'tanpura', bridge: 'curved' },
    options: { duration: 1.5 },
    plots: ['spectrograms', 'modulation', 'flow'],
    task: 'Hear it. Then, under String, set the stiffness to 0 and hear it again.',
    look: 'Stiffness sends short waves ahead of the kink, and the bridge feeds them. They make a bright band that slides down, from about 1.9 kHz at 0.1 s to 1.2 kHz at 1 s. Without stiffness the note starts brighter, but dies 12 dB further in that second.',
    listen: 'The falling “jawari”, like a slow vowel. Without stiffness it is a short rasp.',
  },
} satisfies Record<string, StringLesson<SitarValues>>;
