// The line of tablature on the page. A click goes to a note, and a drag chooses a passage to loop.
import { computed, effect, signal } from '@preact/signals-core';
import { countBy } from '../../model/score/sounding.ts';
import type { Seconds } from '../../physics/units.ts';
import { clearedCanvas, element } from '../../views/dom.ts';
import { drawTabLine, paceFor } from '../../views/score/tab-line.ts';
import { look } from '../state/preferences.ts';
import type { Piece } from './piece.ts';

/** The cursor stands at this share of the width. */
const CURSOR = 0.24;
/** A pointer that moves further than this, in pixels, drags. */
const SLIP = 10;

export function tabStrip(piece: Piece): HTMLElement {
  const canvas = element('canvas', {
    role: 'img',
    'aria-label': 'The tablature at the cursor',
    title: 'Click to go to a note. Drag to loop a passage.',
  });
  const strip = element('div', { class: 'tab-line' }, canvas);
  const size = signal({ width: 0, height: 0 });
  new ResizeObserver(
    ([{ contentRect }]) => (size.value = { width: contentRect.width, height: contentRect.height }),
  ).observe(strip);
  const pace = computed(() =>
    piece.arrangement.value ? paceFor(piece.arrangement.value) * look.value.scale : 1,
  );
  /** While a pointer is down the line stands still. */
  const drag = signal<{ from: Seconds; start: number; now: number } | undefined>(undefined);
  const from = computed(
    () => drag.value?.from ?? piece.position.value - (CURSOR * size.value.width) / pace.value,
  );

  /** When the note that is nearest to this place begins, and the one after it. */
  const noteAt = (x: number): [Seconds, Seconds] => {
    const { notes = [], duration = 0 } = piece.arrangement.peek() ?? {};
    const time = from.peek() + x / pace.peek();
    const after = (when: Seconds): number => countBy(notes, when, (note) => note.time);
    const [earlier, later] = [notes[after(time) - 1]?.time ?? 0, notes[after(time)]?.time ?? Infinity];
    const nearest = time - earlier < later - time ? earlier : later;
    return [nearest, notes[after(nearest)]?.time ?? duration];
  };
  const passage = (): [Seconds, Seconds] | undefined => {
    const { start = 0, now = 0 } = drag.value ?? {};
    return Math.abs(now - start) > SLIP
      ? [noteAt(Math.min(start, now))[0], noteAt(Math.max(start, now))[1]]
      : undefined;
  };

  canvas.addEventListener('pointerdown', ({ button, pointerId, offsetX }) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    drag.value = { from: from.peek(), start: offsetX, now: offsetX };
  });
  canvas.addEventListener('pointermove', ({ offsetX }) => {
    const held = drag.peek();
    if (held) drag.value = { ...held, now: offsetX };
  });
  canvas.addEventListener('pointerup', ({ offsetX }) => {
    const chosen = passage();
    if (chosen) piece.setLoop(chosen);
    else if (drag.peek()) piece.seek(noteAt(offsetX)[0]);
  });
  canvas.addEventListener('lostpointercapture', () => (drag.value = undefined));

  effect(() => {
    const arrangement = piece.arrangement.value;
    const { width, height } = size.value;
    if (!arrangement) return;
    strip.style.setProperty('--strings', String(arrangement.settings.guitar.strings.length));
    if (width < 1) return;
    const line = {
      arrangement,
      position: piece.position.value,
      loop: passage() ?? piece.loop.value,
      from: from.value,
      pace: pace.value,
    };
    drawTabLine(clearedCanvas(canvas, width, height), line, look.value, width, height);
  });
  return strip;
}
