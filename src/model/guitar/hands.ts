import type { CoupledGuitar } from '../../physics/guitar/coupled-guitar.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';
import type { Pick } from '../../physics/guitar/pick.ts';
import type { PlayedString } from '../../physics/guitar/played-string.ts';
import { Seeded } from '../../physics/seeded.ts';
import type { Metres } from '../../physics/units.ts';
import { pickWidth } from './build.ts';
import type { Cue } from './cues.ts';
import type { GuitarSettings } from './settings.ts';

/** The most by which a stroke differs from what was asked for, as shares of that. */
const SCATTER = { strength: 0.025, position: 0.04, width: 0.3 };

/** Plays cues on the strings, and never quite the same way twice. It allocates nothing. */
export class Hands {
  /** Notes that are not to begin. */
  readonly cancelled = new Set<number>();
  private readonly guitar: CoupledGuitar;
  private readonly design: GuitarDesign;
  /** The number of the note that has each string, or 0. */
  private readonly notes: Int32Array;
  private readonly pick: Pick = { strength: 0.5, position: 0.5, width: 0.5, palm: false };
  private width: Metres = 0;
  private seed = 0;
  private random = new Seeded(0);

  constructor(guitar: CoupledGuitar, design: GuitarDesign) {
    this.guitar = guitar;
    this.design = design;
    this.notes = new Int32Array(design.strings.length);
  }

  configure(settings: GuitarSettings): void {
    this.width = pickWidth(settings);
    if (settings.seed !== this.seed) this.random = new Seeded(settings.seed);
    this.seed = settings.seed;
  }

  /** The fingers move `speed` times as fast as the cue says. */
  play(cue: Cue, speed: number): void {
    const { type } = cue;
    if (type === 'hush') return this.hush();
    if (type === 'palm') {
      this.guitar.conditions.palm = cue.whole('on') === 1;
      return;
    }
    if (!this.gets(cue)) return;
    const string = this.guitar.strings[cue.whole('string')];
    const fret = cue.whole('fret');
    const direction = cue.whole('direction') < 0 ? -1 : 1;
    switch (type) {
      case 'pluck':
        return string.pluck(fret, this.stroke(cue), direction);
      case 'dead':
        string.pluck(string.fret, this.stroke(cue), direction);
        return string.damp(false);
      case 'hammer':
        return string.hammerOn(fret, this.strength(cue));
      case 'pull':
        return string.pullOff(fret, this.strength(cue));
      case 'fret':
        return string.stopAt(fret);
      case 'slide':
        return string.slide(fret, cue.number('time') / speed);
      case 'bend':
        return string.finger.bend(cue.number('semitones'), cue.number('time') / speed);
      case 'vibrato':
        return string.finger.vibrate(cue.number('depth'), cue.number('rate'));
      case 'lift':
        return cue.whole('note') === 0 ? string.lift() : this.end(string, cue.whole('string'));
      case 'damp':
        return string.damp(cue.whole('hold') === 1);
      case 'touch':
        return string.touch(cue.whole('harmonic'));
    }
  }

  /** Ends every note, and what rings in sympathy. */
  hush(): void {
    const { strings } = this.guitar;
    for (let i = 0; i < strings.length; i++) this.end(strings[i], i);
  }

  /** Whether the cue is to be played. One that begins a note takes the string from the note before. */
  private gets(cue: Cue): boolean {
    const { type } = cue;
    const index = cue.whole('string');
    const note = cue.whole('note');
    // A piece plays on for a moment after its guitar has been changed for a smaller one.
    if (index >= this.notes.length || cue.whole('fret') >= this.design.strings[index].frets.length)
      return false;
    if (type !== 'pluck' && type !== 'dead' && type !== 'hammer' && type !== 'pull' && type !== 'fret')
      return note === 0 || note === this.notes[index];
    if (this.cancelled.delete(note)) return false;
    if (note !== 0 || this.notes[index] !== 0) this.guitar.strings[index].finger.straighten();
    this.notes[index] = note;
    return true;
  }

  private end(string: PlayedString, index: number): void {
    this.notes[index] = 0;
    string.release();
  }

  /** A numbered note is played so as to be as loud as any other of its strength. */
  private strength(cue: Cue): number {
    const asked = cue.number('strength') * this.scatter(SCATTER.strength);
    if (cue.whole('note') === 0) return asked;
    return Math.min(1, asked * this.design.strings[cue.whole('string')].evening[cue.whole('fret')]);
  }

  private stroke(cue: Cue): Pick {
    const { pick } = this;
    pick.strength = this.strength(cue);
    pick.position = cue.number('position') * this.scatter(SCATTER.position);
    pick.width = this.width * this.scatter(SCATTER.width);
    pick.palm = cue.whole('palm') === 1;
    if (this.guitar.conditions.body) this.guitar.scrape.start(pick);
    return pick;
  }

  private scatter(most: number): number {
    return this.seed === 0 ? 1 : 1 + most * this.random.next();
  }
}
