// Text tablature has no rhythm but its spacing. This says how long each column lasts.
import type { Seconds } from '../../../physics/units.ts';
import type { Heading } from './heading.ts';

/** The commonest gap between notes is an eighth note, at this tempo if none is given. */
const USUAL_TEMPO = 110;

/** Notes that are played together, and the columns that their figures cover. */
export interface Onset {
  readonly column: number;
  readonly end: number;
}

/** The time at which each column begins, and one for the end. `bars` holds each bar's first column, and the last one's end. */
export function columnTimes(
  onsets: readonly Onset[],
  bars: readonly number[],
  heading: Heading,
  barred: boolean,
): Float64Array {
  const even = new Uint8Array(bars[bars.length - 1]).fill(1);
  // Some writers let a second figure take the place of a dash, and some add it.
  const narrowed = even.slice();
  for (const { column, end } of onsets) narrowed.fill(0, column + 1, end);
  const [wide, narrow] = [even, narrowed].map((widths) => commonest(gapsOf(onsets, sums(widths))));
  const widths = narrow.count > wide.count ? narrowed : even;
  const margin = marginOf(onsets, bars, sums(widths));
  for (const start of bars) widths.fill(0, start, start + margin);
  const places = sums(widths);
  const beat: Seconds = 60 / (heading.tempo ?? USUAL_TEMPO);
  const bar = commonest(bars.slice(1).map((end, i) => places[end] - places[bars[i]]));
  const perColumn =
    heading.tempo && barred
      ? (heading.beats * beat) / bar.value
      : beat / 2 / commonest(gapsOf(onsets, places)).value;
  return places.map((place) => place * perColumn);
}

/** The dashes that every bar begins with only to be legible, and that would make the beat limp. */
function marginOf(onsets: readonly Onset[], bars: readonly number[], places: Float64Array): number {
  let [lead, trail, gap, bar] = [Infinity, Infinity, Infinity, 0];
  onsets.forEach(({ column }, i) => {
    while (bars[bar + 1] <= column) bar++;
    lead = Math.min(lead, column - bars[bar]);
    trail = Math.min(trail, places[bars[bar + 1]] - places[column]);
    if (i > 0 && onsets[i - 1].column >= bars[bar])
      gap = Math.min(gap, places[column] - places[onsets[i - 1].column]);
  });
  return Math.max(0, Math.min(lead, lead + trail - gap));
}

function sums(widths: Uint8Array): Float64Array {
  const places = new Float64Array(widths.length + 1);
  widths.forEach((width, i) => (places[i + 1] = places[i] + width));
  return places;
}

function gapsOf(onsets: readonly Onset[], places: Float64Array): number[] {
  return onsets.slice(1).map(({ column }, i) => places[column] - places[onsets[i].column]);
}

/** The smaller, of two that are as common. */
function commonest(values: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) if (value > 0) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [value, count] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).at(0) ?? [2, 0];
  return { value, count };
}
