import { expect, it } from 'vitest';
import { ANALYSIS_RATE, highestFrequency, resample } from '../../../src/analysis/measure/resample.ts';
import { largestDifference } from '../../support/strings.ts';

it.each([8000, 22_050, 44_100, 44_101, 47_999.7, 96_000])(
  'keeps a tone through resampling from %d Hz',
  (sampleRate) => {
    const frequency = 10 * Math.round(0.08 * highestFrequency(sampleRate));
    const tone = (rate: number) =>
      new Float64Array(Math.round(0.2 * rate)).map((_, i) => Math.sin((2 * Math.PI * frequency * i) / rate));
    const middle = (samples: Float64Array) => samples.subarray(100, 4700);
    const resampled = resample({ samples: tone(sampleRate), sampleRate });
    expect(largestDifference(middle(tone(ANALYSIS_RATE)), middle(resampled))).toBeLessThan(1e-4);
  },
);
