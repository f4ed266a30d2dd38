// A piece's buttons under the stage, and its rows in the panel.
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { formatMinutes } from '../../model/format.ts';
import type { GuitarSettings } from '../../model/guitar/settings.ts';
import { ARRANGING_SETTINGS } from '../../model/score/arrange.ts';
import { barAt } from '../../model/score/sounding.ts';
import { element } from '../../views/dom.ts';
import { clamp } from '../../views/scale.ts';
import { optionControl, type Section } from '../panel/controls.ts';
import { muteButton } from '../stage/sound-buttons.ts';
import { button, group } from '../widgets/button.ts';
import { slider } from '../widgets/inputs.ts';
import { liveText, shownWhen } from '../widgets/text.ts';
import { openWavExport } from './export.ts';
import type { Piece } from './piece.ts';
import { tabStrip } from './strip.ts';

const SPEEDS = { least: 0.25, most: 1.5, steps: 25 };
const USUAL_TRACKS = 'usual';

export function pieceTitle({ arrangement, source }: Piece): string | undefined {
  const opened = source.value;
  return (
    arrangement.value &&
    (arrangement.value.title || (opened && 'file' in opened ? opened.file.name : 'Tablature'))
  );
}

/** Goes to the start of a bar, this many from the cursor's. */
export function moveByBars(piece: Piece, count: number): void {
  const { bars = [], duration = 0 } = piece.arrangement.peek() ?? {};
  piece.seek(bars.at(Math.max(0, barAt(bars, piece.position.peek()) + count)) ?? duration);
}

export function pieceRows(piece: Piece, settings: ReadonlySignal<GuitarSettings>): HTMLElement {
  const { arrangement, playing, position, loop } = piece;
  const { pace: speed } = piece.options;
  const duration = (): number => arrangement.value?.duration ?? 1;
  const clock = computed(() => `${formatMinutes(position.value)} / ${formatMinutes(duration())}`);
  const percent = (): string => `${Math.round(100 * speed.value)} %`;
  const bars = (): readonly number[] => arrangement.value?.bars ?? [];
  const loopBars = (first: number, last: number): void =>
    piece.setLoop([bars()[first] ?? 0, bars()[last + 1] ?? duration()]);
  const loopedBars = (): number[] =>
    (loop.value ?? [0, 0]).map((time, end) => barAt(bars(), time - end * 1e-3));

  const barField = (end: 0 | 1): HTMLElement => {
    const label = end ? 'The loop’s last bar' : 'The loop’s first bar';
    const input = element('input', {
      type: 'number',
      min: '1',
      'data-id': `loop-${end ? 'to' : 'from'}`,
      'aria-label': label,
      title: label,
    });
    const show = (): void => void (input.value = String(loopedBars()[end] + 1));
    effect(show);
    input.addEventListener('change', () => {
      const [first, last] = loopedBars();
      const bar = clamp(Math.round(input.valueAsNumber) - 1, 0, bars().length - 1);
      if (bar >= 0) loopBars(end ? Math.min(first, bar) : bar, end ? bar : Math.max(last, bar));
      show();
    });
    return input;
  };

  const buttons = [
    group(
      'playing',
      button(
        {
          id: 'play-piece',
          text: () => (playing.value ? 'Pause' : 'Play'),
          icon: () => (playing.value ? 'pause' : 'play'),
          class: 'primary',
          label: 'Space',
        },
        () => piece.toggle(),
      ),
      button({ id: 'rewind', label: 'Back to the start (Home)', icon: 'replay' }, () =>
        piece.seek(loop.peek()?.[0] ?? 0),
      ),
      slider(
        {
          id: 'seek',
          label: 'Place in the piece',
          steps: () => Math.ceil(duration()),
          share: () => position.value / duration(),
          text: () => clock.value,
        },
        (share) => piece.seek(share * duration()),
      ),
      liveText('place', () => clock.value),
    ),
    group(
      'looping',
      button(
        {
          id: 'loop',
          text: 'Loop',
          label: 'Repeat some bars, or drag over the tablature',
          pressed: () => loop.value !== null,
        },
        () => {
          const bar = barAt(bars(), position.peek());
          if (loop.peek()) piece.setLoop(null);
          else loopBars(bar, bar + 1);
        },
      ),
      shownWhen(() => loop.value !== null, group('', 'bars', barField(0), 'to', barField(1))),
    ),
    group(
      'pace',
      'Speed',
      slider(
        {
          id: 'piece-speed',
          label: 'Speed',
          steps: SPEEDS.steps,
          share: () => (speed.value - SPEEDS.least) / (SPEEDS.most - SPEEDS.least),
          text: percent,
        },
        (share) => (speed.value = Number((SPEEDS.least + share * (SPEEDS.most - SPEEDS.least)).toFixed(2))),
      ),
      liveText('percent', percent),
    ),
    group(
      '',
      muteButton('mute-piece'),
      button({ id: 'save-piece', text: 'WAV…', label: 'Save the piece as a WAV file' }, () =>
        openWavExport(piece, settings.peek()),
      ),
      button({ id: 'close-piece', label: 'Close the piece, and go back to the chords', icon: 'close' }, () =>
        piece.close(),
      ),
    ),
  ];
  const remarks = liveText('remarks', () => arrangement.value?.remarks.join(' ') || undefined);
  remarks.role = 'status';
  return shownWhen(
    () => arrangement.value !== undefined,
    element('div', { class: 'piece' }, tabStrip(piece), ...buttons, remarks),
  );
}

export function pieceSection(piece: Piece): Section {
  const score = computed(() => piece.opened.value?.score);
  const choices = computed(() => ({
    ...Object.fromEntries(
      (score.value?.tracks ?? []).flatMap(({ name, notes }, i) =>
        notes.length > 0 ? [[`track-${i + 1}`, `${i + 1}: ${name || 'no name'}, ${notes.length} notes`]] : [],
      ),
    ),
    [USUAL_TRACKS]: 'The guitar’s',
  }));
  return {
    title: 'Piece',
    open: true,
    controls: [
      {
        id: 'track',
        field: {
          label: ARRANGING_SETTINGS.track.label,
          help: 'By default, the one that is most like a guitar, with others of the same instrument.',
          get choices(): Record<string, string> {
            return choices.value;
          },
        },
        read: () => (piece.track.value ? `track-${piece.track.value}` : USUAL_TRACKS),
        write: (given) =>
          piece.chooseTrack(given === USUAL_TRACKS ? undefined : Number(String(given).split('-')[1])),
        shown: () => Object.keys(choices.value).length > 2,
      },
      optionControl(piece.options.transpose, { shown: () => score.value !== undefined }),
    ],
  };
}
