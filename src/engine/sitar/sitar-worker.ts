// The worker for the long runs behind the sitar's plots, which sound must not wait behind.
import { expose } from 'comlink';
import type { Setup } from '../../model/settings/table.ts';
import { shares } from '../../model/sitar/shares.ts';
import { tracks } from '../../model/sitar/tracks.ts';
import type { Shares, Tracks } from '../../model/sitar/types.ts';
import type { Seconds } from '../../physics/units.ts';
import { serveStreams } from '../threads/serve-streams.ts';

export interface RunResults {
  readonly shares: Shares;
  readonly tracks: Tracks;
}

export interface RunOrder<Name extends keyof RunResults = keyof RunResults> {
  readonly name: Name;
  readonly setup: Setup;
  readonly duration: Seconds;
}

// Each result holds all before it, so a run that is taken over simply starts again.
const api = serveStreams<RunOrder, Shares | Tracks>(({ name, setup, duration }) =>
  ({ shares, tracks })[name](setup, duration),
);

export type SitarApi = typeof api;
expose(api);
