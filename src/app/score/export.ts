// Saving a piece as a WAV file, which a worker renders faster than it plays.
import { signal } from '@preact/signals-core';
import { render } from '../../engine/score/scores.ts';
import { wavPieces } from '../../io/wav.ts';
import type { GuitarSettings } from '../../model/guitar/settings.ts';
import { soundDuration } from '../../model/score/render.ts';
import { DEFAULT_SAMPLE_RATE } from '../../model/simulation.ts';
import { element } from '../../views/dom.ts';
import { openDialog } from '../dialogs/dialog.ts';
import { download, fileWord } from '../files/download.ts';
import { showError } from '../state/notice.ts';
import { button, group } from '../widgets/button.ts';
import { shownWhen } from '../widgets/text.ts';
import { frets } from '../workshop/state.ts';
import type { Piece } from './piece.ts';

/** So many pieces of the file go into each Blob, which the browser may keep on disk. */
const PIECES_AT_ONCE = 50;

/** Closing the dialog cancels it. */
export function openWavExport(piece: Piece, settings: GuitarSettings): void {
  const arrangement = piece.arrangement.peek();
  if (!arrangement) return;
  const speed = piece.options.pace.peek();
  const progress = element('progress', { max: '1', value: '0', 'aria-label': 'Rendered' });
  const working = signal(false);

  const save = async (bitDepth: 16 | 24): Promise<void> => {
    working.value = true;
    const { cues, duration, title } = arrangement;
    const order = { piece: { cues, duration, settings }, speed, frets: frets.peek() };
    const samples = Math.round(soundDuration(order.piece, speed) * DEFAULT_SAMPLE_RATE);
    const blobs: Blob[] = [];
    let [parts, bytes]: [Uint8Array<ArrayBuffer>[], number] = [[], 0];
    for await (const part of wavPieces(render(order), samples, DEFAULT_SAMPLE_RATE, bitDepth)) {
      if (!dialog.open) return;
      if (parts.push(part) === PIECES_AT_ONCE) [blobs[blobs.length], parts] = [new Blob(parts), []];
      progress.value = (bytes += part.length) / ((samples * bitDepth) / 4);
    }
    download(`${fileWord(title) || 'piece'}.wav`, new Blob([...blobs, ...parts]));
  };

  const choice = (bitDepth: 16 | 24): HTMLElement =>
    button(
      { id: `wav-${bitDepth}`, text: `${bitDepth} bit`, class: bitDepth === 16 ? 'primary' : '' },
      () => {
        save(bitDepth)
          .catch(showError)
          .finally(() => dialog.close());
        cancel.focus();
      },
    );
  const cancel = button({ id: 'cancel-wav', text: 'Cancel' }, () => dialog.close());
  const dialog = openDialog(
    'Save the piece as a WAV file',
    'save-piece',
    element(
      'p',
      {},
      `All of it, in stereo at 48 kHz, as it sounds now${speed === 1 ? '' : `: at ${Math.round(100 * speed)} % of its speed`}.`,
    ),
    shownWhen(() => !working.value, group('', choice(16), choice(24))),
    shownWhen(() => working.value, group('', progress, cancel)),
  );
}
