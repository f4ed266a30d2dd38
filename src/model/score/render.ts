import type { Hertz, Seconds } from '../../physics/units.ts';
import { createGuitar } from '../guitar/create-guitar.ts';
import { DEFAULT_SAMPLE_RATE } from '../simulation.ts';
import { faded, stereoChunksOf, type Stereo } from '../sound/chunks.ts';
import type { FretRatios } from '../sounding-string.ts';
import type { Arrangement } from './arrange.ts';

/** After the last note has been let go, the body and the room ring for less than this. */
const TAIL: Seconds = 1;

/** How a piece is rendered. */
export interface RenderOptions {
  readonly sampleRate?: Hertz;
  /** 0.5 takes twice as long, at the same pitch. */
  readonly speed?: number;
  readonly frets?: FretRatios;
}

export type Rendered = Pick<Arrangement, 'settings' | 'cues' | 'duration'>;

export function soundDuration({ duration }: Rendered, speed: number = 1): Seconds {
  return duration / speed + TAIL;
}

/**
 * A piece's sound in stereo, made chunk by chunk as it is taken. It goes on for a second after the piece.
 * @example
 * const notes = [{ time: 0, duration: 1, pitch: 57, velocity: 0.8 }];
 * const piece = arrangeScore({ title: '', tracks: [{ name: '', notes }], bars: [], duration: 1 });
 * [...renderPiece(piece)].reduce((samples, [left]) => samples + left.length, 0); // 96000
 */
export function renderPiece(piece: Rendered, options: RenderOptions = {}): Generator<Stereo, void> {
  const { sampleRate = DEFAULT_SAMPLE_RATE, speed = 1, frets } = options;
  const guitar = createGuitar(piece.settings, sampleRate, { frets });
  guitar.setPlayback({ playing: true, speed }, piece);
  const duration = soundDuration(piece, guitar.playback.speed);
  return faded(stereoChunksOf(guitar, duration), duration, guitar.sampleRate, { fadeIn: 1e-9, fadeOut: 0.3 });
}
