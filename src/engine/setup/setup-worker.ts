// The worker for the Set-up tab's slow work: the buzz map, and its sounds.
import { expose } from 'comlink';
import { createGuitar } from '../../model/guitar/create-guitar.ts';
import type { GuitarDescription } from '../../model/guitar/description.ts';
import type { GuitarEvent } from '../../model/guitar/types.ts';
import type { CleanPluck } from '../../model/setup/clean-pluck.ts';
import { buzzMap } from '../../model/setup/report.ts';
import { chunksOf, faded } from '../../model/sound/chunks.ts';
import type { FretRatios } from '../../model/sounding-string.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { serveStreams } from '../threads/serve-streams.ts';

export interface BuzzOrder {
  readonly guitar: GuitarDescription;
  readonly frets: FretRatios;
}

export interface SoundOrder extends BuzzOrder {
  readonly events: readonly GuitarEvent[];
  readonly duration: Seconds;
  readonly sampleRate: Hertz;
}

type Item = CleanPluck[] | Float32Array<ArrayBuffer>;

function sound({ guitar, frets, events, duration, sampleRate }: SoundOrder): Iterator<Item, void> {
  // Exact strokes, so that before and after differ only by the set-up.
  const live = createGuitar({ guitar, seed: 0 }, sampleRate, { frets });
  live.sendAll(events);
  return faded(chunksOf(live, duration), duration, sampleRate);
}

const api = serveStreams((order: BuzzOrder | SoundOrder, taken): Iterator<Item, void> => {
  const items = 'events' in order ? sound(order) : buzzMap(order.guitar, order.frets);
  for (let i = 0; i < taken; i++) items.next();
  return items;
});

export type SetupApi = typeof api;
expose(api);
