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

const TRIAL_TABLATURE = '|-0-2-|\n'.repeat(6);
const TRIAL_NOTATION = `<score-partwise><part-list><score-part id="1"/></part-list><part id="1"><measure><note><pitch><step>A</step><octave>3</octave></pitch><duration>1</duration></note></measure></part></score-partwise>`;

const api = {
  read: async (source: Blob | string, name: string) =>
    readScore(typeof source === 'string' ? source : await source.arrayBuffer(), name),
  arrange: arrangeScore,
  /** Loads what is likely to be needed, and runs it once so that it has been compiled. */
  async prepare(isNotation: boolean): Promise<void> {
    arrangeScore(await readScore(isNotation ? TRIAL_NOTATION : TRIAL_TABLATURE));
  },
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
