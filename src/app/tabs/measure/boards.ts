// What stands where other tabs have only their stage: the choice of job, the tables, and the tuner.
import { computed, effect } from '@preact/signals-core';
import { TUNER_PARTIALS } from '../../../analysis/measure/tuner.ts';
import { element } from '../../../views/dom.ts';
import { tunerFigure } from '../../../views/measure/tuner-figure.ts';
import type { StageContent } from '../../stage/stage.ts';
import { look } from '../../state/preferences.ts';
import { button, segmented } from '../../widgets/button.ts';
import { createGuitarBoard } from './guitar-board.ts';
import type { MeasureLab } from './lab.ts';
import { MEASURE_OPTIONS, type Job } from './options.ts';
import { createPianoBoard } from './piano-board.ts';
import { sourceButtons } from './transport.ts';

export function jobChooser(lab: MeasureLab): HTMLElement {
  const { label, choices } = MEASURE_OPTIONS.job;
  const buttons = (Object.keys(choices) as Job[]).map((job) =>
    button({ id: `job-${job}`, text: choices[job], pressed: () => lab.options.job.value === job }, () =>
      lab.takeUp(job),
    ),
  );
  const chooser = segmented(label, ...buttons);
  chooser.classList.add('jobs');
  return chooser;
}

/** The parts of the scene that are shown. styles/measure.css hides the others. */
function shownParts({ options, table, listener, recording }: MeasureLab): string[] {
  const job = options.job.value;
  const hasRows = table.rows.value.length + table.removals.value.length > 0;
  const plots = table.rows.value.length > 0 ? ['plots'] : [];
  const tuner = listener.hearing.value ? ['stage'] : [];
  if (job === 'tuner') return ['stage', ...(options.addPlucks.value ? ['notes', ...plots] : [])];
  if (job === 'guitar') return ['guitar', ...tuner, ...plots];
  if (job === 'piano')
    return [...(hasRows ? ['notes'] : []), ...(tuner.length > 0 ? tuner : ['piano']), ...plots];
  const beside = options.modelString.value ? ['stage'] : recording.value ? ['recording'] : [];
  if (hasRows) return ['notes', ...beside, ...plots];
  return options.modelString.value ? beside : ['welcome'];
}

export function createBoards(lab: MeasureLab, noteTable: HTMLElement): HTMLElement {
  const [record, open, example] = sourceButtons(lab, 'first-');
  const offer = (control: HTMLElement, words: string): HTMLElement =>
    element('div', {}, control, element('p', {}, words));
  const welcome = element(
    'section',
    { class: 'welcome' },
    element('h2', {}, 'How does your string ring?'),
    element(
      'p',
      {},
      'Find its pitch, its stiffness and how long each partial lasts. Compare old with new, or key with key.',
    ),
    element(
      'div',
      { class: 'offers' },
      offer(record, 'Pluck one note, or many in a row.'),
      offer(open, 'Or drop them here, as many as you like.'),
      offer(example, 'An old string beside a new one.'),
    ),
    element('p', {}, 'Nothing leaves your machine.'),
  );
  const boards = element(
    'div',
    { class: 'boards' },
    welcome,
    noteTable,
    createGuitarBoard(lab),
    createPianoBoard(lab),
  );
  effect(() => void (boards.dataset.shown = shownParts(lab).join(' ')));
  return boards;
}

/** The tuner, or else the fitted string, which moves only while it is seen. */
export function measureStage(lab: MeasureLab, string: StageContent): StageContent {
  const { options, listener } = lab;
  const showsString = computed(() => options.modelString.value && options.job.value === 'notes');
  const waiting = (): string =>
    listener.hearing.value ? 'Listening. Play one note.' : 'Press Listen, and play one note.';
  return {
    ...string,
    picture: computed(() =>
      showsString.value
        ? string.picture.value
        : tunerFigure(look.value, listener.view.value, TUNER_PARTIALS, waiting()),
    ),
    flat: computed(() => !showsString.value),
    run: (elapsed) => showsString.peek() && string.run(elapsed),
  };
}
