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
    this.window = new Float64Array(size).map(
      (_, i) => (Math.sin((Math.PI * i) / size) ** 2) ** 2 * (16 / 3 / size),
    );
    this.input = new Float64Array(size);
    this.output = new Float64Array(2 * size);
  }

  /** The first `bins` amplitudes of the block that starts at `start`; bin k lies at k / size of the sample rate. */
  of(samples: Float64Array, start: number, bins: number): Float64Array {
    const { input, output, window } = this;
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
