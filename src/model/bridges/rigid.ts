import type { Interaction } from '../../physics/interactions/interaction.ts';
import { pickupWeight, restLineWeight, type ModeWeight } from '../../physics/pickup.ts';
import { SampledString } from '../../physics/solver/sampled-string.ts';
import { tunedStencil } from '../../physics/solver/tuned.ts';
import { Grid } from '../../physics/solver/grid.ts';

import type { SampledStencil } from '../../physics/solver/stencil.ts';
import { textbookStencil } from '../../physics/solver/textbook.ts';
import type { Hertz } from '../../physics/units.ts';
import { ropeOnGrid } from '../../physics/waves/on-grid.ts';
import { lighterString } from '../../physics/waves/rope.ts';
import { exciterOf, leadingMode, strengthOf } from '../exciters/excitation.ts';
import { soundingPickup, soundingRope, soundingString } from '../sounding-string.ts';
import type { Bridge, BridgeSetup } from './bridge.ts';

/** A point that does not move. */
export const rigid: Bridge = {
  words: { label: 'Rigid', name: 'rigid', model: 'rigid bridge' },
  rows: {},
  mixesModes: false,
  solver: (setup, sampleRate) =>
    stringOnGrid(setup, rigidStencil(setup, sampleRate), { coarsens: setup.settings.scheme === 'tuned' }),
};

/** The stencil that the settings' scheme gives their string. A `band` narrower than usual is cheaper to tune. */
export function rigidStencil(
  { settings, frets }: BridgeSetup,
  sampleRate: Hertz,
  band?: number,
): SampledStencil {
  const string = lighterString(soundingString(settings, frets), settings);
  const tuned = settings.scheme === 'tuned' ? tunedStencil(string, sampleRate, band) : undefined;
  const modes = leadingMode(settings);
  // Under extreme loss no tuned grid may reach a high pure mode; the textbook's always can, with more steps.
  return tuned && tuned.intervals > modes ? tuned : textbookStencil(string, sampleRate, modes);
}

/** What a bridge adds to a string on a grid. */
export interface BridgeOnGrid {
  readonly interaction: Interaction;
  /** The force on it for a metre of mode n. */
  readonly force: (grid: Grid, n: number) => number;
}

/** A string at rest on this stencil, with what its exciter puts on it. Its samples are the pickup's signal. */
export function stringOnGrid(
  { settings, frets }: BridgeSetup,
  stencil: SampledStencil,
  { bridge, coarsens }: { readonly bridge?: BridgeOnGrid; readonly coarsens?: boolean } = {},
): SampledString {
  const sounding = soundingRope(settings, frets);
  const pickup = soundingPickup(settings, frets);
  const exciter = exciterOf(settings);
  const string = ropeOnGrid(sounding, stencil, (bare) => [
    strengthOf(settings)[1] === 0 ? undefined : exciter.interaction?.(bare, settings),
    bridge?.interaction,
  ]);
  const weightOf = (n: number): ModeWeight =>
    bridge && pickup.kind === 'bridge'
      ? { displacement: bridge.force(string.grid, n), velocity: 0 }
      : pickupWeight(sounding, pickup, n);
  const sampled = new SampledString(string, weightOf, coarsens);
  if (exciter.movesEnd) string.listenToRestLine(restLineWeight(sounding, pickup));
  return sampled;
}
