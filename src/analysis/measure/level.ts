import type { Signal } from '../partial.ts';

type Samples = Signal['samples'];

/** Samples in a band this deep below the extreme count as touching it. */
const CEILING_BAND = 0.03;
const BANDS_BELOW = 3;
/** How many times fuller than those below the top band must be. A steady sine reaches 3, and a fading note about 1. */
const PILE_UP = 5;
const FEWEST_CLIPPED = 24;

export function meanOf(samples: Samples): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i];
  return sum / samples.length;
}

/** The rms level, without any DC offset. */
export function levelOf(samples: Samples): number {
  const mean = meanOf(samples);
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += (samples[i] - mean) ** 2;
  return Math.sqrt(sum / samples.length);
}

/** Whether samples pile up against a ceiling or a floor. It need not be full scale: a clipped take can be turned down. */
export function isClipped(samples: Samples): boolean {
  let floor = Infinity, ceiling = -Infinity, sum = 0; // prettier-ignore
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i];
    sum += sample;
    if (sample < floor) floor = sample;
    if (sample > ceiling) ceiling = sample;
  }
  const mean = sum / samples.length;
  return pilesUp(samples, floor, mean) || pilesUp(samples, ceiling, mean);
}

function pilesUp(samples: Samples, extreme: number, mean: number): boolean {
  const bandsPerUnit = 1 / (CEILING_BAND * (extreme - mean));
  let touching = 0, below = 0; // prettier-ignore
  for (let i = 0; i < samples.length; i++) {
    const bandsDown = (extreme - samples[i]) * bandsPerUnit;
    if (bandsDown < 1) touching++;
    else if (bandsDown < 1 + BANDS_BELOW) below++;
  }
  return touching >= FEWEST_CLIPPED && touching > (PILE_UP * below) / BANDS_BELOW;
}

/**
 * The loudest channel. A mix would cancel the partials that reach two microphones out of phase.
 * @example
 * const [left, right] = [Float32Array.of(0.1, -0.1), Float32Array.of(0.5, -0.5)];
 * toMono([left, right]) === right; // true
 */
export function toMono(channels: Float32Array[]): Float32Array {
  const levels = channels.map((samples) => levelOf(samples) || 0);
  return channels[levels.indexOf(Math.max(...levels))] ?? new Float32Array();
}
