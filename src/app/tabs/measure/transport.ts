// Getting a note in, hearing it beside the model, and taking the fitted string away.
import { streamNote } from '../../../engine/solving/jobs.ts';
import { chooseFiles } from '../../files/choose-files.ts';
import { muteButton, pauseButton, stopButton } from '../../stage/transport.ts';
import { freshState, type Lab } from '../../state/lab.ts';
import { writeLink } from '../../state/link.ts';
import { complain } from '../../state/notice.ts';
import { valuesOf } from '../../state/options.ts';
import { display } from '../../state/preferences.ts';
import { play, speaker } from '../../state/sound.ts';
import { group, button, segmented } from '../../widgets/button.ts';
import { shownWhen } from '../../widgets/text.ts';
import { pluckTab } from '../pluck/tab.ts';
import { fitted } from './fitted-settings.ts';
import {
  lastTake,
  LONGEST_TAKE,
  measurement,
  openExample,
  openLastTake,
  openRecording,
  recording,
  take,
  toggleTake,
} from './state.ts';

type Source = 'recording' | 'model';

/** The analysis starts just after the attack, which belongs to what is heard. In s. */
const LEAD_IN = 0.1;

export function openFirst([file]: readonly File[]): void {
  void openRecording(file.name, file);
}

/** Plays the sources in turn, each for the note's length. */
export function compare(lab: Lab, sources: readonly Source[]): void {
  const found = measurement.peek();
  if (!found) return;
  const { sampleRate } = speaker.wake().context;
  const duration = lab.options.duration.peek();
  const { from } = found;
  const sound = recording.peek()?.sound;
  const setup = fitted.peek().settings && lab.setup.peek();
  async function* chunks(): AsyncGenerator<Float32Array<ArrayBuffer>> {
    for (const source of sources) {
      if (source === 'model' && setup) yield* streamNote({ setup, sampleRate, duration });
      if (source === 'recording' && sound)
        yield await sound.excerpt(Math.max(0, from - LEAD_IN), from + duration, sampleRate);
    }
  }
  play(chunks());
}

export function measureTransport(lab: Lab): HTMLElement[] {
  const hasResult = (): boolean => measurement.value !== undefined;
  const hasModel = (): boolean => fitted.value.settings !== undefined;
  const hasOtherTake = (): boolean =>
    !take.value && lastTake.value !== undefined && lastTake.value !== recording.value?.sound;
  const useString = (): void => {
    const state = freshState(pluckTab, lab.preset.peek(), lab.settings.peek());
    location.hash = writeLink({ tab: pluckTab.id, lab: state, display: valuesOf(display) });
  };
  const record = {
    text: () => (take.value ? 'Stop recording' : 'Record'),
    label: `From the microphone, for up to ${LONGEST_TAKE} s`,
    class: 'record',
    pressed: () => take.value !== undefined,
  };
  return [
    group(
      'input',
      button({ text: 'Open a file…', class: 'strong' }, () => chooseFiles(openFirst)),
      button(record, () => void toggleTake().catch(complain)),
      button(
        { text: 'Last take', label: 'Open the last take from the microphone', shown: hasOtherTake },
        openLastTake,
      ),
      button({ text: 'Try an example' }, () => void openExample()),
    ),
    shownWhen(
      hasResult,
      group(
        'listening',
        button(
          {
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
          button({ text: 'Recording' }, () => compare(lab, ['recording'])),
          button({ text: 'Model', shown: hasModel }, () => compare(lab, ['model'])),
        ),
        stopButton(),
        muteButton(),
      ),
    ),
    button(
      { text: 'Use this string', label: 'Send it to the Pluck tab', class: 'strong use', shown: hasModel },
      useString,
    ),
    pauseButton(lab),
  ];
}
