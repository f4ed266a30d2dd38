// Checks on the coupled guitar: each switch against its own formula, and the energy.
import { measurePartial } from '../../analysis/partial.ts';
import type { GuitarBuild } from '../../physics/guitar/design.ts';
import { soundingLength, stoppedString, type GuitarWire } from '../../physics/guitar/fretted-string.ts';
import { FULL_PLUCK } from '../../physics/guitar/pick.ts';
import { forcedResponse } from '../../physics/oscillator.ts';
import { angularFrequency, decayRate, modeFrequency } from '../../physics/string.ts';
import { centsBetween, type Seconds } from '../../physics/units.ts';
import { guitarBuild } from '../guitar/build.ts';
import { parseChord, strumEvents } from '../guitar/chord.ts';
import type { LiveGuitar } from '../guitar/live-guitar.ts';
import { DEFAULT_GUITAR, type GuitarInput } from '../guitar/settings.ts';
import { record, type Check, type Subject } from './check.ts';

const { wires, planes, bodyModes, heardModes } = guitarBuild(DEFAULT_GUITAR);
const [, A_STRING, , , B_STRING, HIGH_E] = wires;
const [OPEN_A, OPEN_B] = [A_STRING, B_STRING].map((wire) => stoppedString(wire, 0));
const ALL_OFF = { seed: 0, body: false, sympathy: false, polarisations: false, tensionModulation: false };
const PLUCK = { type: 'pluck', string: 0, fret: 0, strength: 0.5, position: 0.2 } as const;
const SYMPATHY_TIME: Seconds = 1;

/** The guitar with only these strings and these switches on. */
function strungWith(
  { createGuitar }: Subject,
  strings: GuitarWire[],
  on: GuitarInput,
  changes?: Partial<GuitarBuild>,
): LiveGuitar {
  return createGuitar({ ...ALL_OFF, ...on }, undefined, {
    raw: true,
    rebuild: (build) => ({ ...build, wires: strings, ...changes }),
  });
}

function lossless(wire: GuitarWire): GuitarWire {
  return { ...wire, damping: 0, friction: 0 };
}

const LOSSLESS_PLANES = { ...planes, acrossDamping: 0, singleDamping: 0 };

export const bodyPeaks: Check = {
  name: 'Peaks of the body',
  method:
    "Largest distance of the tones at the microphones from the body's three narrowest low modes, each by itself, after the knock of a very high note.",
  unit: 'cents',
  measure(subject) {
    const narrowest = heardModes
      .filter(({ frequency }) => frequency < 500)
      .toSorted((a, b) => b.quality - a.quality);
    const errors = narrowest.slice(0, 3).map((mode) => {
      const guitar = strungWith(
        subject,
        [HIGH_E],
        { body: true },
        { heardModes: [mode, mode], bodyModes: [] },
      );
      guitar.send({ ...PLUCK, fret: 20 });
      record(guitar, 0.08);
      return centsBetween(
        measurePartial(record(guitar, 0.12), mode.frequency, 0.1).frequency,
        mode.frequency,
      );
    });
    return { measured: Math.max(...errors.map(Math.abs)), expected: 0, tolerance: 2 };
  },
};

/** The energy of a second B string at this fret over that of the first, in their first modes. */
function sympathyAt(subject: Subject, fret: number): number {
  const guitar = strungWith(subject, [B_STRING, B_STRING], { body: true, sympathy: true });
  guitar.send({ type: 'fret', string: 1, fret }, { ...PLUCK, position: 0.5 });
  record(guitar, SYMPATHY_TIME);
  const [plucked, listening] = guitar
    .strings()
    .map(
      ({ displacement, velocity, frequencies }) =>
        velocity[0] ** 2 + (2 * Math.PI * frequencies[0] * displacement[0]) ** 2,
    );
  return listening / plucked;
}

export const tunedSympathy: Check = {
  name: 'Sympathy of a string in tune',
  method:
    "The energy in the first mode of an unplucked B string over that of its plucked twin after one second, against |tanh(T Y t / L)|², where Y is the body's admittance.",
  unit: '%',
  measure(subject) {
    const omega = angularFrequency(OPEN_B, 1);
    const scale = (2 * OPEN_B.tension * SYMPATHY_TIME * omega) / OPEN_B.length;
    let [loss, turn] = [0, 0];
    for (const { frequency, quality, mass } of bodyModes) {
      const rate = (Math.PI * frequency) / quality;
      const { re, im } = forcedResponse(
        { decayRate: rate, ringingSquared: (2 * Math.PI * frequency) ** 2 - rate ** 2 },
        omega,
      );
      loss -= (scale * im) / mass;
      turn += (scale * re) / mass;
    }
    const expected = (100 * (Math.cosh(loss) - Math.cos(turn))) / (Math.cosh(loss) + Math.cos(turn));
    return { measured: 100 * sympathyAt(subject, 0), expected, tolerance: 0.05 * expected };
  },
};

export const detunedSympathy: Check = {
  name: 'No sympathy a semitone away',
  method: 'The same with the unplucked string stopped at the first fret.',
  unit: '%',
  measure: (subject) => ({ measured: 100 * sympathyAt(subject, 1), expected: 0, tolerance: 0.005 }),
};

export const twoDecayRates: Check = {
  name: 'Two decay rates',
  method:
    "Largest error in the two planes' decay rates of an A string's fundamental. The sum of an upward and a downward stroke holds one plane, and their difference the other.",
  unit: '%',
  measure(subject) {
    const [down, up] = ([1, -1] as const).map((direction) => {
      const guitar = strungWith(subject, [A_STRING], { polarisations: true });
      guitar.send({ ...PLUCK, direction });
      record(guitar, 0.1);
      return record(guitar, 0.3);
    });
    const errorOf = (sign: number, extraDamping: number): number => {
      const samples = down.samples.map((value, i) => value + sign * up.samples[i]);
      const measured = measurePartial({ ...down, samples }, modeFrequency(OPEN_A, 1), 0.25).decayRate;
      return Math.abs(measured / (decayRate(OPEN_A, 1) + extraDamping) - 1);
    };
    return {
      measured: 100 * Math.max(errorOf(1, planes.acrossDamping), errorOf(-1, 0)),
      expected: 0,
      tolerance: 1,
    };
  },
};

export const pitchGlide: Check = {
  name: 'Pitch glide',
  method:
    'How sharp a lossless A string sounds when plucked 2 mm at 1/5, against Δf/f = (EA/T) h² / 8L²p(1 − p).',
  unit: 'cents',
  measure(subject) {
    const guitar = strungWith(
      subject,
      [lossless(A_STRING)],
      { tensionModulation: true },
      { planes: LOSSLESS_PLANES },
    );
    guitar.send(PLUCK);
    const [{ axialStiffness }, { tension }, length] = [A_STRING, OPEN_A, soundingLength(A_STRING, 0)];
    const { strength, position } = PLUCK;
    const rise =
      ((axialStiffness / tension) * (strength * FULL_PLUCK) ** 2) /
      (8 * length ** 2 * position * (1 - position));
    const expected = centsBetween(1 + rise, 1);
    const pitch = modeFrequency(OPEN_A, 1);
    const measured = centsBetween(measurePartial(record(guitar, 0.3), pitch, 0.25).frequency, pitch);
    return { measured, expected, tolerance: 0.1 * expected };
  },
};

export const guitarEnergy: Check = {
  name: 'Energy of the whole guitar',
  method:
    'The energy of six lossless strings in two planes and a lossless body, over that 0.3 s earlier, in a chord so hard that they strike the frets, without tension modulation.',
  unit: '',
  measure(subject) {
    const guitar = strungWith(
      subject,
      wires.map(lossless),
      { body: true, sympathy: true, polarisations: true },
      { planes: LOSSLESS_PLANES, bodyModes: bodyModes.map((mode) => ({ ...mode, quality: Infinity })) },
    );
    guitar.send(...strumEvents(parseChord('022100'), { strength: 1 }));
    // Until the hand has let go altogether.
    record(guitar, 0.3);
    const earlier = guitar.energy();
    record(guitar, 0.3);
    const buzzes = guitar.strings().some(({ buzzing }) => buzzing);
    return { measured: buzzes ? guitar.energy() / earlier : NaN, expected: 1, tolerance: 1e-9 };
  },
};
