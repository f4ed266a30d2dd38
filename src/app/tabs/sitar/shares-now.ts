import { energyShares } from '../../../model/readings/energy.ts';
import type { Settings } from '../../../model/settings/table.ts';
import { solvedString } from '../../../model/sounding-string.ts';
import type { Shot } from '../../state/lab.ts';

/** Of a real string's modes, this many are followed. */
const FOLLOWED = 20;

export function modesFollowed({ bridge, bridgeModes }: Settings): number {
  return bridge === 'wrapped' ? bridgeModes : FOLLOWED;
}

/** The followed modes' shares of the whole string's energy in a shot. */
export function sharesNow({ setup: { settings, frets }, frame }: Shot): number[] {
  const string = solvedString(settings, frets);
  return energyShares(string, frame.amplitudes).shares.slice(0, modesFollowed(settings));
}

/** Shares as parts of their own sum, which evenness needs. */
export function amongThemselves(shares: ArrayLike<number>): number[] {
  const list = Array.from(shares);
  const sum = list.reduce((total, share) => total + share, 0);
  return list.map((share) => share / sum);
}
