// Getting a note in, hearing it beside the model, and taking the fitted string away.
import { streamNote } from '../../../engine/string/jobs.ts';
import { chooseFiles } from '../../files/choose-files.ts';
import { linkText } from '../../links/text.ts';
import { muteButton, stopButton } from '../../stage/sound-buttons.ts';
import { showError } from '../../state/notice.ts';
import { valuesOf } from '../../state/options.ts';
import { display } from '../../state/preferences.ts';
import { play, speaker } from '../../state/sound.ts';
import { pauseButton } from '../../string/transport.ts';
import { group, button, segmented } from '../../widgets/button.ts';
import { shownWhen } from '../../widgets/text.ts';
import type { MeasureLab } from './lab.ts';
import { LONGEST_TAKE } from './sources.ts';

type Source = 'recording' | 'model';

/** The analysis starts just after the attack, which belongs to what is heard. In s. */
const LEAD_IN = 0.1;

export function openFirst(lab: MeasureLab, [file]: readonly File[]): void {
  lab.sources.openFile(file.name, file);
}

/** Plays the sources in turn, each for the note's length. */
export function compare(lab: MeasureLab, sources: readonly Source[]): void {
  const found = lab.measurement.peek();
  if (!found) return;
  const { sampleRate } = speaker.wake().context;
  const duration = lab.options.duration.peek();
  const { from } = found;
  const sound = lab.recording.peek()?.sound;
  const setup = lab.fitted.peek().settings && lab.setup.peek();
  async function* chunks(): AsyncGenerator<Float32Array<ArrayBuffer>> {
    for (const source of sources) {
      if (source === 'model' && setup) yield* streamNote({ setup, sampleRate, duration });
      if (source === 'recording' && sound)
        yield await sound.excerpt(Math.max(0, from - LEAD_IN), from + duration, sampleRate);
    }
  }
  play(chunks());
}

export function measureTransport(lab: MeasureLab): HTMLElement[] {
  const hasResult = (): boolean => lab.measurement.value !== undefined;
  const hasModel = (): boolean => lab.fitted.value.settings !== undefined;
  const hasOtherTake = (): boolean =>
    !lab.sources.take.value &&
    lab.sources.lastTake.value !== undefined &&
    lab.sources.lastTake.value !== lab.recording.value?.sound;
  const useString = (): void => {
    location.hash = linkText({
      tab: 'pluck',
      preset: lab.preset.peek(),
      ...lab.settings.peek(),
      ...valuesOf(display),
    });
  };
  const record = {
    id: 'record',
    text: () => (lab.sources.take.value ? 'Stop recording' : 'Record'),
    label: `From the microphone, for up to ${LONGEST_TAKE} s`,
    class: 'record',
    pressed: () => lab.sources.take.value !== undefined,
  };
  return [
    group(
      'input',
      button({ id: 'open-file', text: 'Open a file…', class: 'strong' }, () =>
        chooseFiles((files) => openFirst(lab, files)),
      ),
      button(record, () => void lab.sources.toggleTake().catch(showError)),
      button(
        {
          id: 'last-take',
          text: 'Last take',
          label: 'Open the last take from the microphone',
          shown: hasOtherTake,
        },
        () => lab.sources.openLastTake(),
      ),
      button({ id: 'example', text: 'Try an example' }, () => lab.sources.openExample()),
    ),
    shownWhen(
      hasResult,
      group(
        'listening',
        button(
          {
            id: 'hear-both',
            text: 'Hear both',
            icon: 'play',
            class: 'primary',
            label: 'The recording, then the fitted model (H)',
            shown: hasModel,
          },
          () => compare(lab, ['recording', 'model']),
        ),
        segmented(
          'Hear one',
          button({ id: 'hear-recording', text: 'Recording' }, () => compare(lab, ['recording'])),
          button({ id: 'hear-model', text: 'Model', shown: hasModel }, () => compare(lab, ['model'])),
        ),
        stopButton(),
        muteButton(),
      ),
    ),
    button(
      {
        id: 'use-string',
        text: 'Use this string',
        label: 'Send it to the Pluck tab',
        class: 'strong use',
        shown: hasModel,
      },
      useString,
    ),
    pauseButton(lab),
  ];
}
