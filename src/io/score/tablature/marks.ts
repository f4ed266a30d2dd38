// The notes along one string's line, with their marks. Places are columns; they become times later.
import { checkNoteCount } from '../../../model/score/limits.ts';
import type { ScoreNote } from '../../../model/score/types.ts';

type Points = [column: number, value: number][];

export interface Marked {
  readonly column: number;
  /** The column after its figures. */
  readonly end: number;
  readonly fret: number;
  readonly ghost: boolean;
  readonly dead: boolean;
  readonly harmonic?: number;
  attack?: ScoreNote['attack'];
  readonly bend: Points;
  readonly slide: Points;
  vibrato?: boolean;
}

/** The harmonic whose node lies over each fret. */
const NODES: Readonly<Record<number, number>> = { 12: 2, 7: 3, 19: 3, 5: 4, 24: 4, 4: 5, 9: 5, 16: 5, 3: 6 };
/** A slide from or to nowhere in particular goes this many frets. */
const FREE_SLIDE = 3;
/** A mark belongs to a note that is no more than this many columns away. */
const NEAR = 4;
/** Higher figures are two frets run together, as in 57. */
const FRET = String.raw`(?:1\d|2[0-7]|0?\d)`;
const TOKEN = new RegExp(
  String.raw`(?<bend>pb|b|r|\^(?!\d))(?:\(?(?<to>1/[24]|full|${FRET})\)?)?|(?<open>[<[(*]?)(?<fret>${FRET}|x)(?<close>[>\])*]?)|[^-\s=.:*o_]`,
  'gi',
);
const BEND_WORDS: Readonly<Record<string, number>> = { '1/4': 0.5, '1/2': 1, full: 2 };

/** Adds the marks that it does not know to `unknown`. */
export function marksAlong(line: string, unknown: Set<string>): Marked[] {
  const notes: Marked[] = [];
  /** A slur or a slide that waits for its note, and the column at which the last note's marks end. */
  let [pending, pendingAt, busyUntil] = ['', 0, -Infinity];
  const slideAway = (): void => {
    const last = notes.at(-1);
    if (last && '/\\'.includes(pending || '-') && pendingAt - busyUntil < NEAR)
      last.slide.push([pendingAt - 0.5, 0], [pendingAt + 1, pending === '/' ? FREE_SLIDE : -FREE_SLIDE]);
    pending = '';
  };
  for (const { 0: token, index, groups = {} } of line.matchAll(TOKEN)) {
    const last = notes.at(-1);
    if (pending && index - pendingAt > NEAR) slideAway();
    if (groups.fret) {
      const note = noteAt(index + groups.open.length, groups);
      if (pending) join(pendingAt - busyUntil < NEAR ? last : undefined, note, pending);
      checkNoteCount(notes.push(note));
      pending = '';
    } else if (groups.bend && last)
      bend(last, groups.bend.toLowerCase(), groups.to, index, index + token.length);
    else if (/[~v]/i.test(token) && last) last.vibrato = true;
    else if (/^[hpts^/\\]$/i.test(token)) {
      [pending, pendingAt] = [token.toLowerCase(), index];
      continue;
    } else unknown.add(token[0]);
    busyUntil = index + token.length;
  }
  slideAway();
  return notes;
}

function noteAt(column: number, { open, fret, close }: Record<string, string>): Marked {
  const dead = /x/i.test(fret);
  const harmonic = /[<[*]/.test(open) || close === '*' ? NODES[Number(fret)] : undefined;
  const end = column + fret.length;
  return {
    column,
    end,
    fret: dead || harmonic ? 0 : Number(fret),
    ghost: open === '(',
    dead,
    harmonic,
    bend: [],
    slide: [],
  };
}

function join(from: Marked | undefined, to: Marked, mark: string): void {
  if (!'/\\s'.includes(mark)) to.attack = 'hammer';
  else if (from && from.fret !== to.fret) {
    from.slide.push([Math.max(from.column + 0.7, to.column - 1.5), 0], [to.column, to.fret - from.fret]);
    to.attack = 'none';
  } else to.slide.push([to.column, mark === '\\' ? FREE_SLIDE : -FREE_SLIDE], [to.column + 0.7, 0]);
}

/** The figure after a bend is the fret whose pitch it reaches. With none it is a tone, and a release goes right back. */
function bend(note: Marked, mark: string, to: string | undefined, from: number, until: number): void {
  const rise = Number(to) - note.fret;
  const usual = mark === 'r' ? 0 : to === '1' ? 2 : (BEND_WORDS[to?.toLowerCase() ?? ''] ?? 2);
  const semitones = rise > 0 && rise <= 5 ? rise : usual;
  if (mark === 'pb') note.bend.push([note.column, semitones]);
  else {
    const [reached = note.column, was = 0] = note.bend.at(-1) ?? [];
    note.bend.push([Math.max(reached, from - 0.5), was], [Math.max(from + 0.5, until - 1), semitones]);
  }
}
