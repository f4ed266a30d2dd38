// The hardest pluck that does not buzz, from the solver. Until it touches a fret a string is linear, so one run gives it.
import { stepFor, type GuitarBuild } from '../../physics/guitar/design.ts';
import {
  designGrid,
  soundingLength,
  type GuitarGrid,
  type GuitarWire,
} from '../../physics/guitar/fretted-string.ts';
import { PICK_ANGLE, shapePluck, type Pick } from '../../physics/guitar/pick.ts';
import { pluckAmplitude, type Pluck } from '../../physics/pluck.ts';
import { LeapfrogString } from '../../physics/solver/leapfrog-string.ts';
import type { Metres, Seconds } from '../../physics/units.ts';
import { guitarBuild, pickWidth } from '../guitar/build.ts';
import { DEFAULT_STROKE } from '../guitar/chord.ts';
import type { GuitarDescription } from '../guitar/description.ts';
import { DEFAULT_SAMPLE_RATE } from '../simulation.ts';
import type { FretRatios } from '../sounding-string.ts';

/** Stiffness slowly brings the partials into new alignments, so the deepest swing need not be the first. By now the note has faded. */
const WATCHED = { periods: 30, most: 0.3 };

/** Where a string at one fret starts to buzz. */
export interface CleanPluck {
  /** As a pluck event's; more than 1 if none buzzes. */
  readonly strength: number;
  /** How far the pick then pulls the string. */
  readonly height: Metres;
  /** The fret that it strikes first. */
  readonly strikes: number;
}

/** A guitar with new strings, and the stroke that Play gives it by default. */
export interface Trial extends GuitarBuild {
  readonly step: Seconds;
  readonly stroke: Omit<Pick, 'strength'>;
}

export function trialOf(guitar: GuitarDescription, frets: FretRatios): Trial {
  const build = guitarBuild({ guitar, capo: 0, stringAge: 'new' }, frets);
  return {
    ...build,
    step: stepFor(build.wires, DEFAULT_SAMPLE_RATE),
    stroke: { position: DEFAULT_STROKE.position, width: pickWidth({ guitar, pluckWith: 'usual' }) },
  };
}

/** The plane across the top of one string at one fret, as Play starts it. */
export function pluckedAcross(
  wire: GuitarWire,
  fret: number,
  { step, planes, stroke }: Trial,
  strength: number,
): { design: GuitarGrid; string: LeapfrogString; pluck: Pluck; start: () => void } {
  const design = designGrid(wire, fret, step, 'fine');
  const string = new LeapfrogString(design);
  const pluck = { position: 0, height: 0, softness: 0 };
  shapePluck(
    { ...stroke, strength },
    { openLength: soundingLength(wire, 0) },
    { length: soundingLength(wire, fret) },
    pluck,
  );
  string.grid.adjust({ tension: 1, damping: planes.acrossDamping, loss: 0 });
  const displacement = design.modes.frequencies.map(
    (_, i) => Math.sin(PICK_ANGLE) * pluckAmplitude(pluck, i + 1),
  );
  return {
    design,
    string,
    pluck,
    start: () => string.setModes({ displacement, velocity: displacement.map(() => 0) }),
  };
}

/** Undefined at the last fret, which has none in front of it. */
export function cleanPluck(wire: GuitarWire, fret: number, trial: Trial): CleanPluck | undefined {
  if (fret === wire.ratios.length - 1) return undefined;
  const { design, string, pluck, start } = pluckedAcross(wire, fret, trial, 1);
  const { surface, numbers, first } = design.frets;
  const under = Int32Array.from(numbers.keys()).filter((k) => numbers[k] > 0);
  const perGap = Float64Array.from(under, (k) => 1 / Math.min(surface[k], -1e-9));
  const { grid } = string;
  let [deepest, at] = [0, 0];
  start();
  for (
    let time = Math.min(WATCHED.most, WATCHED.periods / design.modes.frequencies[0]);
    time > 0;
    time -= trial.step
  ) {
    grid.step(false);
    for (let i = 0; i < under.length; i++) {
      const depth = grid.pointAt(first + under[i]) * perGap[i];
      if (depth <= deepest) continue;
      deepest = depth;
      at = under[i];
    }
  }
  return { strength: 1 / deepest, height: pluck.height / deepest, strikes: numbers[at] };
}
