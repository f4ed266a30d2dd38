// The driven string's steady response: theory's curve, and points that the solver measures.
import { tonePhasor } from '../../analysis/partial.ts';
import { halfWaves } from '../../physics/ends.ts';
import type { Phasor } from '../../physics/oscillator.ts';
import {
  halfPowerWidth,
  nearestMode,
  settlingTime,
  steadyResponse,
} from '../../physics/resonance/response.ts';
import { BAND_LIMIT } from '../../physics/solver/accuracy.ts';
import type { SampledString } from '../../physics/solver/sampled-string.ts';
import { modeFrequency, type StiffString } from '../../physics/string.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { Setup } from '../settings/table.ts';
import { lowModeSolver } from '../simulation.ts';
import { soundingPickup, soundingString } from '../sounding-string.ts';

/** The curve and the sweep cover this many resonances, or those under 10 kHz. */
const RESONANCES = 10;
/** Steps to a period of the highest tuned mode. Between the peaks the modes above it count too, so the grid must be fine. */
const STEPS_PER_TOP_PERIOD = 9;
const MEASURED_PERIODS = 12;
/** About 12 ms of stepping. A string that takes longer to settle leaps first, and is then stepped for this long. */
const MAX_POINT_STEPS = 3.5e6;
const CURVE_POINTS = 360;
const DIP_PASSES = 6;
/** Around each peak, in half-power widths: for theory's curve, and for the sweep. */
const CURVE_OFFSETS = [0.08, 0.17, 0.28, 0.4, 0.55, 0.75, 1, 1.4, 2, 3, 5, 9, 17, 35, 80, 200];
const SWEEP_OFFSETS = [0.25, 0.5, 1.5];

/** The pickup's steady signal for each newton at the coil. */
export interface ResponsePoint {
  readonly frequency: Hertz;
  readonly amplitude: number;
  /** How far it lags the force, from −90° to 270°. */
  readonly lag: number;
}

export function resonanceCount(string: StiffString): number {
  return Math.max(1, Math.min(RESONANCES, nearestMode(string, BAND_LIMIT) - 1));
}

/** Where the curve ends: halfway from the last resonance to the next. */
export function topFrequency(string: StiffString): Hertz {
  return Math.min(BAND_LIMIT, modeFrequency(string, resonanceCount(string) + 0.5));
}

/** Theory's curve, with points crowded on each peak so that it has its true height however narrow it is. */
export function responseCurve({ settings, frets }: Setup): ResponsePoint[] {
  const string = soundingString(settings, frets);
  const top = topFrequency(string);
  const response = steadyResponse(string, settings, soundingPickup(settings, frets));
  const even = Array.from({ length: CURVE_POINTS }, (_, i) => ((i + 1) * top) / CURVE_POINTS);
  const pointAt = (frequency: Hertz): ResponsePoint => pointOf(frequency, response(frequency));
  // The sweep's frequencies too, so that solver and theory can be read at the very same ones.
  let curve = withPeaks(string, [...even, ...sweepFrequencies(string)], CURVE_OFFSETS, 0.5).map(pointAt);
  // The dips, where modes cancel, can be as narrow as the peaks, but must be searched for.
  for (let pass = 0; pass < DIP_PASSES; pass++) {
    curve = curve.flatMap((point, i, all) => {
      if (!(point.amplitude < all[i - 1]?.amplitude && point.amplitude < all[i + 1]?.amplitude))
        return [point];
      const [before, after] = [all[i - 1], all[i + 1]].map(({ frequency }) =>
        pointAt((frequency + point.frequency) / 2),
      );
      return [before, point, after];
    });
  }
  return curve;
}

/** Ten frequencies for each resonance: seven on the peak, and three on the way up to it. */
export function sweepFrequencies(string: StiffString): Hertz[] {
  const between = Array.from({ length: resonanceCount(string) }, (_, i) =>
    [0.3, 0.5, 0.7].map((share) =>
      modeFrequency(string, i + 1 - (1 - share) * Math.min(1, halfWaves(string, i + 1))),
    ),
  );
  return withPeaks(string, between.flat(), SWEEP_OFFSETS, 0.25, true);
}

/** A solver for the driven string, at rest. Only the modes up to the drive need be in tune, which makes it quick. */
export function drivenSolver(setup: Setup): { solver: SampledString; sampleRate: Hertz } {
  const string = soundingString(setup.settings, setup.frets);
  const band = Math.max(RESONANCES, nearestMode(string, setup.settings.driveFrequency)) + 2;
  return lowModeSolver(setup, band, STEPS_PER_TOP_PERIOD);
}

/** Drives the solver from rest until it has settled, and measures its signal. The string must have some loss. */
export function measureResponse({ settings, frets }: Setup, frequency: Hertz): ResponsePoint {
  const setup = {
    frets,
    settings: { ...settings, excite: 'drive' as const, driveFrequency: frequency, driveForce: 1 },
  };
  const { solver, sampleRate } = drivenSolver(setup);
  const wait: Seconds = settlingTime(soundingString(settings, frets));
  const affordable = MAX_POINT_STEPS / (solver.stencil.intervals * solver.stencil.oversampling);
  if (wait * sampleRate > affordable) solver.setModes(solver.modesAfter(solver.getModes(), wait));
  solver.render(new Float32Array(Math.min(affordable, Math.ceil(wait * sampleRate))));

  const phase = solver.getModes().memory?.phase;
  const samples = new Float64Array(Math.ceil((MEASURED_PERIODS * sampleRate) / frequency));
  solver.render(samples);
  return pointOf(
    frequency,
    tonePhasor({ samples, sampleRate }, frequency, 0, samples.length / sampleRate),
    phase,
  );
}

/** Adds each resonance and points to either side of it, as far as `reach` of the way to the next. */
function withPeaks(
  string: StiffString,
  others: Hertz[],
  offsets: readonly number[],
  reach: number,
  squeeze = false,
): Hertz[] {
  const peaks = Array.from({ length: resonanceCount(string) }, (_, i) => {
    const centre = modeFrequency(string, i + 1);
    const room = reach * (centre - modeFrequency(string, i));
    // A lossless peak has no width, and no top to stand on.
    const natural = Math.max(halfPowerWidth(string, i + 1), 1e-6 * centre);
    const width = squeeze ? Math.min(natural, room / Math.max(...offsets)) : natural;
    const sides = offsets
      .filter((offset) => offset * width <= room * (1 + 1e-9))
      .flatMap((offset) => [centre - offset * width, centre + offset * width]);
    return halfPowerWidth(string, i + 1) > 0 ? [centre, ...sides] : sides;
  });
  return [...new Set([...others, ...peaks.flat()])].sort((a, b) => a - b);
}

function pointOf(frequency: Hertz, { re, im }: Phasor, forcePhase = 0): ResponsePoint {
  const lag = ((forcePhase - Math.atan2(im, re)) * 180) / Math.PI;
  return { frequency, amplitude: Math.hypot(re, im), lag: ((((lag + 90) % 360) + 360) % 360) - 90 };
}
