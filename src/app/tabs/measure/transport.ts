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

/** Record, open and the example. */
export function sourceButtons({ sources }: MeasureLab, prefix: string = ''): HTMLElement[] {
  const record = {
    id: `${prefix}record`,
    text: () => (sources.take.value ? 'Stop recording' : 'Record'),
    label: `From the microphone, for up to ${LONGEST_TAKE / 60} minutes`,
    class: prefix ? 'primary' : 'record',
    pressed: () => sources.take.value !== undefined,
  };
  return [
    button(record, () => void sources.toggleTake().catch(showError)),
    button({ id: `${prefix}open-file`, text: 'Open files…', class: 'strong' }, () =>
      chooseFiles((files) => sources.openFiles(files), true),
    ),
    button({ id: `${prefix}example`, text: 'Try an example', once: true }, () => sources.openExample()),
  ];
}

export function measureTransport(lab: MeasureLab): HTMLElement[] {
  const hasSound = (): boolean => lab.recording.value !== undefined;
  const hasResult = (): boolean => lab.measurement.value !== undefined;
  const hasModel = (): boolean => lab.fitted.value.settings !== undefined;
  const job = lab.options.job;
  const isNotes = (): boolean => job.value === 'notes';
  const useString = (): void => {
    location.hash = linkText({
      tab: 'pluck',
      preset: lab.preset.peek(),
      ...lab.settings.peek(),
      ...valuesOf(display),
    });
  };
  const [record, open, example] = sourceButtons(lab);
  const isListening = (): boolean => lab.listener.hearing.value !== undefined;
  const listen = button(
    {
      id: 'listen',
      text: () => (isListening() ? 'Stop listening' : 'Listen'),
      label: 'Through the microphone',
      class: 'primary',
      shown: () => !isNotes(),
    },
    () => (isListening() ? lab.listener.stop() : lab.listen()),
  );
  const { addPlucks } = lab.options;
  const add = button(
    {
      id: 'addPlucks',
      text: addPlucks.field.label,
      label: addPlucks.field.help,
      icon: () => (addPlucks.value ? 'check' : undefined),
      pressed: () => addPlucks.value,
      shown: () => job.value === 'tuner',
    },
    () => (addPlucks.value = !addPlucks.peek()),
  );
  return [
    group(
      'input',
      listen,
      add,
      shownWhen(() => job.value !== 'tuner', open),
      shownWhen(() => isNotes() || lab.sources.take.value !== undefined, record),
      shownWhen(isNotes, example),
      button(
        { id: 'cancel-reading', text: 'Cancel', shown: () => lab.sources.busy.value && !isListening() },
        () => lab.sources.cancel(),
      ),
    ),
    shownWhen(
      () => hasResult() && isNotes(),
      group(
        'listening',
        button(
          {
            id: 'hear-both',
            text: 'Hear both',
            icon: 'play',
            class: 'primary',
            label: 'The recording, then the fitted model (H)',
            shown: () => hasModel() && hasSound(),
          },
          () => compare(lab, ['recording', 'model']),
        ),
        segmented(
          'Hear one',
          button({ id: 'hear-recording', text: 'Recording', shown: hasSound }, () =>
            compare(lab, ['recording']),
          ),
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
        shown: () => hasModel() && isNotes(),
      },
      useString,
    ),
    shownWhen(() => isNotes() && lab.options.modelString.value, group('', pauseButton(lab))),
  ];
}
