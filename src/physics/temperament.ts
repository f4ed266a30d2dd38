import { centsBetween, type Cents, type Hertz } from './units.ts';

export const CONCERT_A: Hertz = 440;
/** Semitones from C0 to concert A. */
const CONCERT_A_STEP = 57;
const NAMES = ['C', 'C♯', 'D', 'E♭', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'B♭', 'B'];

/** The share of the open string that still sounds when it is stopped at a fret, in 12-tone equal temperament. */
export function equalTemperedRatio(fret: number): number {
  return 2 ** (-fret / 12);
}

/**
 * The frequency of a note such as "A2", "f#3" or "B♭1"; NaN if the text is not one.
 * @example
 * noteFrequency('E2'); // 82.41
 */
export function noteFrequency(name: string): Hertz {
  const match = /^([a-g])\s*([#♯b♭]?)\s*(-?\d)$/i.exec(name);
  if (!match) return NaN;
  const [, letter, accidental, octave] = match;
  const shift = accidental === '' ? 0 : '#♯'.includes(accidental) ? 1 : -1;
  return stepFrequency(12 * Number(octave) + NAMES.indexOf(letter.toUpperCase()) + shift);
}

/**
 * The nearest note, and how far above it the frequency lies.
 * @example
 * nearestNote(445).name; // 'A4'
 */
export function nearestNote(frequency: Hertz): { name: string; cents: Cents } {
  const step = noteNumber(frequency);
  const octave = Math.floor(step / 12);
  return {
    name: `${NAMES[step - 12 * octave]}${octave}`,
    cents: centsBetween(frequency, stepFrequency(step)),
  };
}

/** Semitones above C0, to the nearest. */
export function noteNumber(frequency: Hertz): number {
  return CONCERT_A_STEP + Math.round(centsBetween(frequency, CONCERT_A) / 100);
}

export function stepFrequency(step: number): Hertz {
  return CONCERT_A * 2 ** ((step - CONCERT_A_STEP) / 12);
}

/** MIDI counts from an octave under C0, so that middle C is 60. */
export function midiNumber(frequency: Hertz): number {
  return noteNumber(frequency) + 12;
}

export function midiFrequency(number: number): Hertz {
  return stepFrequency(number - 12);
}

export function midiName(number: number): string {
  return nearestNote(midiFrequency(number)).name;
}
