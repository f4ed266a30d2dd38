import FFT from 'fft.js';

/** Amplitude spectra of blocks of one size, a power of two. */
export class Spectrum {
  readonly size: number;
  private readonly fft: FFT;
  private readonly window: Float64Array;
  private readonly input: Float64Array;
  private readonly output: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.fft = new FFT(size);
    // sin⁴, scaled so that a steady tone reads its own amplitude. Its skirts fall fast enough to show a gap of 80 dB.
    this.window = new Float64Array(size);
    for (let i = 1; 2 * i <= size; i++)
      this.window[i] = this.window[size - i] = (Math.sin((Math.PI * i) / size) ** 2) ** 2 * (16 / 3 / size);
    this.input = new Float64Array(size);
    this.output = new Float64Array(2 * size);
  }

  /** The first `bins` amplitudes of the block that starts at `start`; bin k lies at k / size of the sample rate. */
  of(samples: Float64Array, start: number, bins: number, window = this.window): Float64Array {
    const { input, output } = this;
    for (let i = 0; i < input.length; i++) input[i] = window[i] * (samples[start + i] ?? 0);
    this.fft.realTransform(output, input);
    const amplitudes = new Float64Array(bins);
    for (let k = 0; k < bins; k++) amplitudes[k] = Math.sqrt(output[2 * k] ** 2 + output[2 * k + 1] ** 2);
    return amplitudes;
  }

  /** What `of` reads for a tone of amplitude 1 that fades by this many nepers a sample. */
  gainFor(decayPerSample: number): number {
    const stride = Math.max(1, this.size / 256);
    let sum = 0;
    for (let i = 0; i < this.size; i += stride) sum += this.window[i] * Math.exp(-decayPerSample * i);
    return (sum * stride) / 2;
  }
}

const cache = new Map<number, Spectrum>();

/** The smallest analyser that holds `samples`. They are kept, since making one costs more than using it. */
export function spectrumFor(samples: number): Spectrum {
  const size = 2 ** Math.ceil(Math.log2(samples));
  const spectrum = cache.get(size) ?? new Spectrum(size);
  cache.set(size, spectrum);
  return spectrum;
}

/**
 * The strongest tone within `reach` bins of `centre`, in amplitudes that `Spectrum.of` gave. Its place between the bins
 * and its full height follow from the window's shape. The bin is NaN if there is only a slope there and no peak.
 */
export function peakNear(
  levels: Float64Array,
  centre: number,
  reach: number,
): { bin: number; amplitude: number } {
  let top = Math.round(centre);
  for (let k = Math.max(1, Math.ceil(centre - reach)); k <= centre + reach && k < levels.length; k++) {
    if (levels[k] > levels[top]) top = k;
  }
  const [below, level, above] = [levels[top - 1], levels[top] ?? 0, levels[top + 1]];
  if (!(level > below && level >= above)) return { bin: NaN, amplitude: level };
  const offset = (3 * (above - below)) / (below + 2 * level + above);
  const sinc = offset === 0 ? 1 : Math.sin(Math.PI * offset) / (Math.PI * offset);
  return { bin: top + offset, amplitude: (level * (1 - offset ** 2) * (1 - offset ** 2 / 4)) / sinc };
}
