// The button that records a take and saves it.
import { signal } from '@preact/signals-core';
import { RECORDING_LIMIT } from '../../../engine/guitar/guitar-player.ts';
import { encodeWav } from '../../../io/wav.ts';
import { download } from '../../files/download.ts';
import { showError, showNotice } from '../../state/notice.ts';
import { askBeforeLeaving } from '../../state/unsaved.ts';
import { button } from '../../widgets/button.ts';
import type { Player } from './player.ts';

const MINUTES = RECORDING_LIMIT / 60;

export function recordButton(player: Player): HTMLElement {
  const recording = signal(false);
  /** A take that ended by itself waits here: a browser may refuse a download that no click asked for. */
  const waiting = signal<Uint8Array<ArrayBuffer> | undefined>(undefined);
  let wasStopped = false;
  askBeforeLeaving(() => recording.value || waiting.value !== undefined);

  const record = async (): Promise<void> => {
    const { sampleRate } = player.wake().context;
    recording.value = true;
    wasStopped = false;
    const take = await player
      .running()
      .then((engine) => engine.record())
      .finally(() => (recording.value = false));
    const file = await encodeWav(take, sampleRate, 16);
    if (wasStopped) return download('take.wav', file);
    waiting.value = file;
    showNotice(
      `The take has reached its limit of ${MINUTES} minutes and has ended. It is ready to be saved.`,
    );
  };

  const look = {
    id: 'record',
    text: () => (waiting.value ? 'Ended: save it' : recording.value ? 'Save the take' : 'Record'),
    label: `Record a take of up to ${MINUTES} minutes to a WAV file`,
    class: 'record',
    pressed: () => recording.value,
    once: true,
  };
  return button(look, () => {
    const file = waiting.peek();
    if (file) {
      download('take.wav', file);
      waiting.value = undefined;
    } else if (recording.peek()) {
      wasStopped = true;
      player.use((engine) => engine.stopRecording());
    } else record().catch(showError);
  });
}
