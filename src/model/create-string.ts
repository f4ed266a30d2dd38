import { InputError } from '../physics/input-error.ts';
import { carryMotion } from '../physics/slow-change.ts';
import { bandSize, poleAccuracy, type Accuracy } from '../physics/solver/accuracy.ts';
import { SampledString } from '../physics/solver/sampled-string.ts';
import type { Solver } from '../physics/solver/solver.ts';
import type { StiffString } from '../physics/string.ts';
import type { Hertz } from '../physics/units.ts';
import { lighterString } from '../physics/waves/rope.ts';
import { checkKeys, readNumberField, type NumberField } from './schema/field.ts';
import { resolveSettings, type SettingsInput } from './settings/resolve.ts';
import { bridgeOf, type Settings } from './settings/table.ts';
import {
  holdingOf,
  DEFAULT_SAMPLE_RATE,
  solvedString,
  solverFor,
  startFor,
  swingFrequency,
} from './simulation.ts';
import { checkFretRatios, soundingString, type FretRatios } from './sounding-string.ts';

export const SAMPLE_RATE_FIELD: NumberField = {
  label: 'Sample rate',
  unit: 'Hz',
  min: 8000,
  max: 384_000,
  integer: true,
  help: 'Samples a second.',
};

/** The pitch must lie under this share of the sample rate. */
const PITCH_SHARE_OF_RATE = 0.45;

export function checkBlock(block: unknown): void {
  if (!ArrayBuffer.isView(block))
    throw new InputError('render needs a Float32Array or a Float64Array to fill.');
}

/** What a string is made with, besides its settings. */
export interface StringOptions {
  /** For each fret, 0 first, the share of the open string that sounds. Equal-tempered by default. */
  readonly frets?: FretRatios;
}

/**
 * A string that can be plucked, changed while it rings, and asked for its pickup's signal.
 * @example
 * const string = createString({ preset: 'steel-a' });
 * string.pluck();
 * string.set({ pitch: 'B2' });
 * string.settings.tension; // 167.8
 */
export class LiveString {
  readonly sampleRate: Hertz;
  /** Where the frets are, if they are not equal-tempered. */
  readonly frets: FretRatios;
  private started = false;
  private current: { settings: Settings; solver: Solver };

  constructor(settings: SettingsInput, sampleRate: Hertz, options: StringOptions) {
    const { frets } = options;
    checkKeys(options, ['frets'], 'A string has no option');
    this.sampleRate = readNumberField(SAMPLE_RATE_FIELD, sampleRate, 'sampleRate');
    checkFretRatios(frets);
    this.frets = frets;
    this.current = this.build(resolveSettings(settings, undefined, undefined, frets));
  }

  get settings(): Settings {
    return this.current.settings;
  }

  /** The part that sounds, once the fret is applied: what theory's functions should be given. */
  get sounding(): StiffString {
    return soundingString(this.settings, this.frets);
  }

  /** The model of the string on its bridge, for its modes. A change of settings replaces it. */
  get solver(): Solver {
    return this.current.solver;
  }

  /**
   * The solver as a grid, for the points and the stencil of the one that it is on now.
   * @throws InputError on a wrapped bridge, whose string has modes but no grid.
   */
  get grid(): SampledString {
    if (this.solver instanceof SampledString) return this.solver;
    throw new InputError(`A string on a ${bridgeOf(this.settings).words.name} bridge has no grid.`);
  }

  /** Why the string has stopped, if its model could not follow it. It is then silent until it is plucked again. */
  get trouble(): string | undefined {
    return this.solver.trouble;
  }

  /** How far this string's partials lie from theory, leaving out what a curved bridge, a knot or an absorbing end does to them. */
  get accuracy(): Accuracy {
    const string = lighterString(solvedString(this.settings, this.frets), this.settings);
    const most = bridgeOf(this.settings).modal?.count(this.settings) ?? Infinity;
    return poleAccuracy(string, this.solver.poles, Math.min(most, bandSize(string, this.sampleRate)));
  }

  /** Starts the string afresh in the way that `excite` names (a coil starts on a string at rest), after making any `changes`. */
  pluck(changes?: SettingsInput): void {
    if (changes) this.set(changes);
    this.started = true;
    this.solver.setModes(startFor(this, this.solver));
  }

  /**
   * Changes settings as a slow hand would: each mode keeps its phase, and its energy over its frequency.
   * A ringing string that is given another bridge, far end or knot is plucked afresh.
   * @throws InputError, having changed nothing.
   */
  set(changes: SettingsInput): void {
    const { settings, solver, sounding, trouble } = this;
    this.current = this.build(resolveSettings(changes, settings, undefined, this.frets));
    // A coil that was never switched on stays off, and a string that had to stop stays silent.
    if (!this.started || trouble) return;
    if (!solver.atRest && holdingOf(settings) !== holdingOf(this.settings)) return this.pluck();
    carryMotion(
      solver.getModes(),
      { string: sounding, solver },
      { string: this.sounding, solver: this.solver },
    );
  }

  /** Fills `block` with the next samples, in the pickup's own unit. Allocates nothing. */
  render(block: Float32Array | Float64Array): void {
    checkBlock(block);
    this.current.solver.render(block);
  }

  private build(settings: Settings): { settings: Settings; solver: Solver } {
    const setup = { settings, frets: this.frets };
    const pitch = swingFrequency(setup);
    if (pitch > PITCH_SHARE_OF_RATE * this.sampleRate) {
      throw new InputError(
        `A sample rate of ${this.sampleRate} Hz is too low for a pitch of ${pitch.toFixed(0)} Hz.`,
      );
    }
    return { settings, solver: solverFor(setup, this.sampleRate) };
  }
}

/**
 * A string at rest, until it is plucked.
 * @throws InputError if a setting is unknown or out of range.
 * @example
 * const string = createString({ preset: 'steel-a', position: '1/7' }, 48000);
 * string.pluck();
 * string.render(new Float32Array(128));
 * string.settings.position; // 0.1429
 */
export function createString(
  settings: SettingsInput = {},
  sampleRate: Hertz = DEFAULT_SAMPLE_RATE,
  options: StringOptions = {},
): LiveString {
  return new LiveString(settings, sampleRate, options);
}
