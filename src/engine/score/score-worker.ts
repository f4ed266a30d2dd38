// The worker that reads and arranges scores, and renders them to be saved.
import { expose } from 'comlink';
import { readScore } from '../../io/score/read-score.ts';
import { arrangeScore } from '../../model/score/arrange.ts';
import { renderPiece, type Rendered, type RenderOptions } from '../../model/score/render.ts';
import type { Stereo } from '../../model/sound/chunks.ts';
import { serveStreams } from '../threads/serve-streams.ts';

export interface RenderOrder extends RenderOptions {
  readonly piece: Rendered;
}

const api = {
  read: async (source: Blob | string, name: string) =>
    readScore(typeof source === 'string' ? source : await source.arrayBuffer(), name),
  arrange: arrangeScore,
  ...serveStreams<RenderOrder, Stereo>(({ piece, ...options }, taken) => {
    const chunks = renderPiece(piece, options);
    for (let i = 0; i < taken; i++) chunks.next();
    return chunks;
  }),
};

export type ScoreApi = typeof api;
expose(api);
// As it loads, alphaTab listens for messages of its own, and throws on ours.
addEventListener('message', (event) => event.stopImmediatePropagation());
