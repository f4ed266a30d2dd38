// Magnetic pickups. Each senses the string over a window, and its coil and cable resonate.
import { Biquad } from '../biquad.ts';
import type { Wire } from '../string-kinds.ts';
import type { Hertz, Metres, Seconds } from '../units.ts';

export interface Electrics {
  /** From the saddle. */
  readonly places: Readonly<Record<'neck' | 'middle' | 'bridge', Metres>>;
  /** Of a single coil, loaded by its controls and cable. */
  readonly resonance: Hertz;
  /** In volts for each m/s. */
  readonly output: number;
  /** The lowest and the highest that the cabinet gives. */
  readonly cabinet: readonly [Hertz, Hertz];
}

export interface PickupChoice {
  /** The names of those that are on, joined by "-". */
  readonly selector: string;
  readonly coils: 'single' | 'humbucker';
  /** The tone control, from 0 to 1. */
  readonly tone: number;
}

/** The standard deviation of a window that is 10 mm wide at half its height. */
const WIDTH: Metres = 0.01 / 2.355;
const HUMBUCKER = { apart: 0.018, resonance: 3000 / 4500, output: 1.4 };
const QUALITY = 1.4;
/** With the tone control down its capacitor sets the resonance. Half way, its resistance only damps the coil's own. */
const TONE_DOWN = { resonance: 600, quality: 1.1, damped: 0.55 };
/** The field's strength changes by its own size over this distance. */
const FIELD_DEPTH: Metres = 0.02;
/** In kg/m: that of a string which gives a pickup's stated output. */
const USUAL_DENSITY = 2e-3;

/** What a pickup senses of a displacement: the field is stronger on its side, so not quite in proportion. */
export function fluxOf(displacement: Metres): Metres {
  return displacement * (1 - displacement / FIELD_DEPTH);
}

export class Pickups {
  private readonly electrics: Electrics;
  private readonly step: Seconds;
  private readonly coil: Biquad;
  /** The middle of each window that is on. */
  private windows: readonly Metres[] = [];
  private output = 1;
  private lastFlux = 0;

  constructor(electrics: Electrics, step: Seconds) {
    this.electrics = electrics;
    this.step = step;
    this.coil = new Biquad('low', step);
  }

  choose({ selector, coils, tone }: PickupChoice): void {
    const { places, resonance } = this.electrics;
    const double = coils === 'humbucker';
    const offsets = double ? [-HUMBUCKER.apart / 2, HUMBUCKER.apart / 2] : [0];
    this.windows = Object.entries(places).flatMap(([name, place]) =>
      selector.split('-').includes(name) ? offsets.map((offset) => place + offset) : [],
    );
    this.output = double ? HUMBUCKER.output : 1;
    const open = resonance * (double ? HUMBUCKER.resonance : 1);
    const end = tone < 0.5 ? TONE_DOWN.quality : QUALITY;
    this.coil.tune(
      open * (TONE_DOWN.resonance / open) ** ((1 - tone) ** 1.5),
      TONE_DOWN.damped + (end - TONE_DOWN.damped) * (2 * tone - 1) ** 2,
    );
  }

  /** A thicker string has more steel to be sensed, though most of a wound one's is far from its core. */
  sensitivityTo({ density }: Wire): number {
    return (density / USUAL_DENSITY) ** 0.3;
  }

  /** Fills `weights` with what is sensed of each of the first `count` modes. Pickups in parallel give their mean. */
  weigh({ length }: { readonly length: Metres }, weights: Float64Array, count: number): void {
    const { windows } = this;
    for (let n = 1; n <= count; n++) {
      const waveNumber = (n * Math.PI) / length;
      let sum = 0;
      for (let i = 0; i < windows.length; i++)
        if (windows[i] < length) sum += Math.sin(waveNumber * windows[i]);
      weights[n - 1] = (this.output * sum * Math.exp(-((waveNumber * WIDTH) ** 2) / 2)) / windows.length;
    }
  }

  stop(): void {
    this.lastFlux = 0;
    this.coil.stop();
  }

  /** Fills volts[from…to) from the start of `flux`. */
  induce(flux: Float64Array, volts: Float64Array, from: number, to: number): void {
    const gain = this.electrics.output / this.step;
    for (let i = from; i < to; i++) {
      volts[i] = gain * (flux[i - from] - this.lastFlux);
      this.lastFlux = flux[i - from];
    }
    this.coil.filter(volts, from, to);
  }
}
