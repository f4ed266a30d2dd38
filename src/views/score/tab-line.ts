// A line of tablature that moves under a cursor.
import type { Arrangement } from '../../model/score/arrange.ts';
import { barAt, notesBetween } from '../../model/score/sounding.ts';
import type { PlacedNote } from '../../model/score/types.ts';
import { nearestNote } from '../../physics/temperament.ts';
import type { Seconds } from '../../physics/units.ts';
import { font, translucent, type Look } from '../look.ts';

/** In pixels, before the look's scale. */
const MARGINS = { labels: 26, top: 24, bottom: 11 };
const PACE = { gap: 30, least: 50, most: 420 };
/** The fret over each harmonic's first node. */
const NODE_FRETS = [0, 0, 12, 7, 5, 4, 3.2, 2.7, 2.4];

export interface TabLine {
  readonly arrangement: Arrangement;
  readonly position: Seconds;
  readonly loop: readonly [Seconds, Seconds] | null;
  /** The time at the left edge, and the pixels to a second. */
  readonly from: Seconds;
  readonly pace: number;
}

/** The pixels to a second at which most notes stand clear of each other. */
export function paceFor({ notes }: Arrangement): number {
  const gaps = notes
    .slice(1, 5000)
    .map(({ time }, i) => time - notes[i].time)
    .filter((gap) => gap > 0.04)
    .sort((a, b) => a - b);
  return Math.min(PACE.most, Math.max(PACE.least, PACE.gap / (gaps.at(gaps.length >> 2) ?? 0.5)));
}

export function drawTabLine(
  context: CanvasRenderingContext2D,
  line: TabLine,
  look: Look,
  width: number,
  height: number,
): void {
  const { arrangement, position, loop, from, pace } = line;
  const { colours, scale } = look;
  const { strings } = arrangement.settings.guitar;
  const [left, top, bottom] = [MARGINS.labels * scale, MARGINS.top * scale, height - MARGINS.bottom * scale];
  const xOf = (time: Seconds): number => (time - from) * pace;
  const yOf = (string: number): number =>
    Math.round(bottom - (string * (bottom - top)) / (strings.length - 1));
  const fill = (colour: string, x: number, y: number, w: number, h: number): void => {
    context.fillStyle = colour;
    context.fillRect(x, y, w, h);
  };
  const write = (text: string, colour: string, x: number, y: number, size: number, weight: number): void => {
    [context.font, context.fillStyle] = [font(look, size, weight), colour];
    context.fillText(text, x, y);
  };
  [context.textBaseline, context.textAlign] = ['middle', 'left'];
  fill(colours.card, 0, 0, width, height);
  const end = Math.min(width, xOf(arrangement.duration));
  const rule = translucent(colours.quiet, 0.4);
  strings.forEach((_, string) => fill(rule, 0, yOf(string), end, 1));
  const { bars } = arrangement;
  const inset = 11 * scale;
  for (let bar = barAt(bars, from); bar < bars.length && xOf(bars[bar]) < width + inset; bar++) {
    fill(colours.quiet, Math.round(xOf(bars[bar]) - inset), top, 1, bottom - top);
    write(String(bar + 1), colours.quiet, xOf(bars[bar]) - inset, 9 * scale, 9, 400);
  }
  fill(colours.quiet, end, top, 3, bottom - top + 1);
  const notes = notesBetween(arrangement.notes, from - 1, from + width / pace + 1);
  const isSounding = ({ time, duration }: PlacedNote): boolean =>
    position > 0 && time <= position + 1e-6 && position < time + duration;
  for (const note of notes.filter(isSounding))
    fill(translucent(colours.solver, 0.55), xOf(note.time), yOf(note.string) - 1, note.duration * pace, 3);
  fill(colours.solver, Math.round(xOf(position)) - 1, 3, 2, height - 6);
  for (const note of notes) {
    const [x, y, figure] = [xOf(note.time), yOf(note.string), figureOf(note)];
    const colour = isSounding(note) ? colours.solver : note.time < position ? colours.quiet : colours.text;
    context.font = font(look, 12, 700);
    const half = context.measureText(figure).width / 2;
    fill(colours.card, x - half - 1, y - 5 * scale, 2 * half + 2, 11 * scale);
    write(figure, colour, x - half, y + 1, 12, isSounding(note) ? 700 : 500);
    write(marksAfter(note), colour, x + half + 1, y - 3 * scale, 10, 500);
    if (note.mute === 'palm') write('•', colours.quiet, x - 2, top - 9 * scale, 10, 400);
    if (note.attack !== 'hammer') continue;
    // A slur, back toward the note that it comes from.
    context.beginPath();
    context.arc(x - half - 7 * scale, y + 3 * scale, 10 * scale, -0.72 * Math.PI, -0.28 * Math.PI);
    [context.strokeStyle, context.lineWidth] = [colour, 1.2];
    context.stroke();
  }
  if (loop) {
    const [start, stop] = loop.map((time) => Math.round(xOf(time) - inset));
    fill(translucent(colours.theory, 0.12), start, 0, stop - start, height);
    for (const x of [start, stop]) fill(colours.theory, x, 0, 2, height);
  }
  fill(colours.card, 0, 0, left, height);
  strings.forEach(({ pitch }, string) =>
    write(nearestNote(pitch).name.replace(/\d/, ''), colours.quiet, 8 * scale, yOf(string) + 1, 10, 400),
  );
}

function figureOf({ fret, mute, harmonic }: PlacedNote): string {
  if (mute === 'dead') return '×';
  if (!harmonic) return String(fret);
  return `${fret > 0 ? fret : ''}‹${fret + NODE_FRETS[harmonic]}›`;
}

function marksAfter({ bend = [], slide = [], vibrato }: PlacedNote): string {
  const bent = bend.reduce(
    (most, [, semitones]) => (Math.abs(semitones) > Math.abs(most) ? semitones : most),
    0,
  );
  const isReleased = Math.abs(bend.at(-1)?.[1] ?? 0) < Math.abs(bent) / 2;
  const slid = slide.at(-1)?.[1] ?? 0;
  return [
    Math.abs(bent) >= 0.25 && (bent > 0 ? `↑${isReleased ? '↓' : ''}` : `↓${isReleased ? '↑' : ''}`),
    slid !== 0 && (slid > 0 ? ' /' : ' \\'),
    vibrato && '~',
  ]
    .filter(Boolean)
    .join('');
}
