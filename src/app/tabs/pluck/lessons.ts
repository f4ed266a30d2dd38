// tests/app/lessons.test.ts measures every figure that these lessons give.
import type { Lesson } from '../../lessons/lesson.ts';

export const PLUCK_LESSONS = {
  missingHarmonic: {
    question: 'Why does a pluck at a third have no third harmonic?',
    settings: { preset: 'node-pluck', pickup: 'bridge' },
    options: { chosenMode: 3, barQuantity: 'loudness' },
    plots: ['modes', 'spectrum', 'energy'],
    look: 'The finger is on a node of mode 3, where that mode does not move, so it cannot start it. Bars 3, 6 and 9 are 0, and the spectrum has gaps there.',
    listen:
      'Hear mode 3 alone, from the bars, and miss it in the note. Move the pluck point to a quarter and it is back.',
  },
  pluckPoint: {
    question: 'Why is a pluck near the saddle brighter than one in the middle?',
    settings: { preset: 'steel-a', position: 0.1, softness: 0.002, pickup: 'bridge' },
    against: { position: 0.5 },
    options: { barQuantity: 'energy', startShape: true },
    plots: ['modes', 'energy', 'spectrum'],
    look: 'In the middle the fundamental takes 81 % of the energy. At a tenth it takes 22 %, and the modes above the fourth take 30 %.',
    listen:
      'The kept one, in the middle, is round and hollow: it has no even harmonics. This one is thin and bright.',
  },
  pickupAtNode: {
    question: 'Can a harmonic be on the string, yet not be heard?',
    settings: { preset: 'steel-a', position: 0.13, pickupPosition: 0.25 },
    against: { pickupPosition: 0.13 },
    options: { chosenMode: 4, barQuantity: 'loudness' },
    plots: ['modes', 'spectrum', 'waveform'],
    look: 'Bar 4 is tall, but the pickup lies on a node of mode 4. Partials 4, 8 and 12 are missing from the spectrum. Drag the pickup and they return.',
    listen: 'The kept one is the very same pluck, with the pickup nearer the saddle.',
  },
  stiffness: {
    question: 'Why are stiff strings sharp, and pianos tuned stretched?',
    settings: { preset: 'piano' },
    against: { stiffness: 0 },
    plots: ['partials', 'waveform', 'spectrum'],
    look: 'Bending adds to the tension’s pull, and most for short waves: partial 10 is 32 cents sharp. Partial 2 lies 1 cent over a true octave, so the next C must be tuned that much sharp not to beat with it.',
    listen:
      'The kept string has no stiffness and sounds like a synthesiser. This one has the piano’s metallic edge.',
  },
  mellowing: {
    question: 'Why does a note mellow as it dies?',
    settings: { preset: 'steel-a', pickup: 'bridge', position: 0.13 },
    options: { modeCount: 32, speed: 1 / 4, barScale: 'db' },
    plots: ['modes', 'spectrogram', 'decay'],
    look: 'Friction grows with the square of frequency. Partial 1 takes 8.6 s to fall 60 dB, partial 30 only 0.9 s. The bars fall from the right.',
    listen: 'The zing is gone within a second, and a round tone is left.',
  },
  oldStrings: {
    question: 'Why do old strings sound dull?',
    settings: { preset: 'steel-a', friction: 4e-8, pickup: 'bridge', position: 0.13, softness: 0.004 },
    against: { friction: 1e-8 },
    plots: ['decay', 'waveform', 'spectrogram'],
    look: 'Dirt in the winding adds friction. Partial 20 lasts 2.5 s when new and 0.8 s when old, while the fundamental hardly changes.',
    listen:
      'The kept string is new and this one is old. They start alike, but the old one goes dull at once.',
  },
  thickAndShort: {
    question: 'Why does a thick, short string sound off?',
    settings: {
      preset: 'steel-high-e',
      length: 0.324,
      material: 'steel',
      diameter: 0.0006,
      pitch: 'E4',
      pickup: 'bridge',
    },
    against: { length: 0.648, material: 'steel', diameter: 0.0003, pitch: 'E4' },
    plots: ['partials', 'waveform', 'spectrum'],
    look: 'Both sound E4 at one tension, but this one is twice as thick and half as long as the kept one, which makes its inharmonicity 64 times as great. Its tenth partial is 94 cents sharp, nearly a semitone.',
    listen: 'The thin, long string is pure. This one clangs like a toy piano.',
  },
  strike: {
    question: 'How does a strike differ from a pluck?',
    settings: { preset: 'steel-a', excite: 'strike', position: 0.13, pickup: 'bridge' },
    against: { excite: 'pluck' },
    options: { barQuantity: 'loudness' },
    plots: ['modes', 'waveform', 'spectrum'],
    look: 'A struck string starts flat, and a plateau spreads from the hammer. Its amplitudes fall as 1/n, a pluck’s as 1/n², so against the fundamental mode 4 is 4 times as strong.',
    listen: 'The kept string is plucked, like a harp. This one is struck, and is brighter and harder.',
  },
  kink: {
    question: 'Where does the kink go?',
    settings: { preset: 'ideal-a', softness: 0.002 },
    options: { halfWaves: true, startShape: true, speed: 1 / 1000 },
    plots: ['waveform', 'modes', 'partials'],
    flat: true,
    look: 'It splits in two, and each half runs at 143 m/s and turns over at the ends. After 4.55 ms they meet, upside down; after 9.09 ms they are back. The string is the sum of the two grey waves.',
    listen: 'One round trip is one period: 110 of them a second make the note A2.',
  },
  rope: {
    question: 'Why can a slack rope be seen but not heard?',
    settings: { preset: 'slack-rope' },
    plots: ['waveform', 'modes', 'decay'],
    look: 'This is real time: the same equation, with waves at 5 m/s and a period of 1.6 s. Raise the damping past 4 a second and the rope creeps back without a swing.',
    listen: 'Next to nothing. The ear starts near 20 Hz.',
  },
  textbook: {
    question: 'How does a simulation go out of tune?',
    settings: {
      preset: 'steel-low-e',
      scheme: 'textbook',
      softness: 0.002,
      position: 0.13,
      pickup: 'bridge',
    },
    against: { scheme: 'tuned' },
    options: { modeCount: 50 },
    plots: ['partials', 'spectrum', 'waveform'],
    look: 'A grid slows short waves down. With the textbook’s weights partial 50 is 36 cents flat, and the points fall off the curve. With tuned weights, the kept points, it is within 1 cent.',
    listen:
      'The difference is slight, and lies in the shimmer of the attack. It is easier to measure than to hear.',
  },
} satisfies Record<string, Lesson>;
