// An acoustic body favours some notes by over 10 dB. A player makes up for that by ear; this does so by theory.
import { pluckAmplitude } from '../pluck.ts';
import { decayRate, modeFrequency, type StiffString } from '../string.ts';
import type { Hertz, Seconds } from '../units.ts';
import type { BodyMode } from './body.ts';
import type { HeardMode } from './microphones.ts';
import { PICK_ANGLE, shapePluck, USUAL_PLACE } from './pick.ts';

/** A note's loudness is its mean square over this long, from the partials up to this frequency. */
const HEARD = { time: 0.3 as Seconds, top: 4000 as Hertz };
/** The most by which a stroke is made stronger or weaker. */
const MOST_CHANGE = 2.5;
/** The share of the mean loudness that every note has from the knock of the body and the scrape of the pick. */
const KNOCK = 0.03;

export interface Sounder {
  readonly bodyModes: readonly BodyMode[];
  readonly heardModes: readonly HeardMode[];
  readonly planes: { readonly acrossDamping: number; readonly alongCoupling: number };
}

/** For each string at each fret, the factor on a stroke's strength that makes it as loud as the others. Pickups need none. */
export function eveningFactors(strings: readonly (readonly StiffString[])[], guitar: Sounder): number[][] {
  if (guitar.heardModes.length === 0) return strings.map((frets) => frets.map(() => 1));
  const loudness = strings.map((frets) => frets.map((string) => meanSquare(string, frets[0].length, guitar)));
  const all = loudness.flat();
  const usual = Math.exp(all.reduce((sum, each) => sum + Math.log(each), 0) / all.length);
  const factor = (each: number): number => Math.sqrt(usual / (each + KNOCK * usual));
  return loudness.map((frets) =>
    frets.map((each) => Math.min(MOST_CHANGE, Math.max(1 / MOST_CHANGE, factor(each)))),
  );
}

function meanSquare(string: StiffString, openLength: number, guitar: Sounder): number {
  const { bodyModes, heardModes, planes } = guitar;
  const pluck = { position: 0, height: 0, softness: 0 };
  shapePluck({ strength: 1, position: USUAL_PLACE, width: 0.0015 }, { openLength }, string, pluck);
  const left = (rate: number): number => -Math.expm1(-2 * rate * HEARD.time) / (2 * rate * HEARD.time);
  let sum = 0;
  for (let n = 1; n === 1 || modeFrequency(string, n) < HEARD.top; n++) {
    const frequency = modeFrequency(string, n);
    const force = (string.tension * n * Math.PI * pluckAmplitude(pluck, n)) / string.length;
    const toBody = (string.tension / string.length) * conductance(bodyModes, frequency);
    const across = Math.sin(PICK_ANGLE) ** 2 * gainSquared(heardModes, frequency, false);
    const along =
      (Math.cos(PICK_ANGLE) * planes.alongCoupling) ** 2 * gainSquared(heardModes, frequency, true);
    const own = decayRate(string, n);
    sum += force ** 2 * (across * left(own + planes.acrossDamping + toBody) + along * left(own));
  }
  return sum;
}

/** The part of the saddle's velocity that is in step with a force, in m/s per N. */
function conductance(modes: readonly BodyMode[], frequency: Hertz): number {
  let sum = 0;
  for (const { frequency: own, quality, mass } of modes) {
    const detuning = quality * (frequency / own - own / frequency);
    sum += quality / (2 * Math.PI * own * mass * (1 + detuning ** 2));
  }
  return sum;
}

function gainSquared(modes: readonly HeardMode[], frequency: Hertz, isAlong: boolean): number {
  let [real, imaginary] = [0, 0];
  for (const { frequency: own, quality, along, mid } of modes) {
    const [a, b] = [1 - (own / frequency) ** 2, own / (frequency * quality)];
    const size = (mid * (isAlong ? along : 1)) / (a * a + b * b);
    real += size * a;
    imaginary += size * b;
  }
  return real ** 2 + imaginary ** 2;
}
