import { signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { Fingering } from '../../../model/guitar/fingering.ts';
import type { GuitarEvent, GuitarFrame } from '../../../model/guitar/types.ts';
import type { Seconds } from '../../../physics/units.ts';
import { clamp } from '../../../views/scale.ts';
/** Whose hand it is. */
interface Player {
  readonly shape: ReadonlySignal<Fingering>;
  readonly lastFret: ReadonlySignal<number>;
  readonly frame: ReadonlySignal<GuitarFrame | undefined>;
  readonly plucked: Signal<readonly number[]>;
  hold(shape: Fingering, played?: boolean): void;
  pluck(string: number): void;
  send(event: GuitarEvent): void;
  isWaking(): boolean;
}

/** A string that is pushed as far as its neighbour is a tone sharp, and the rise goes as the square. */
const SEMITONES_AT_NEIGHBOUR = 2;
const MOST_BEND = 4;
/** How long a finger takes: over a bend by key, to follow the pointer, and for each fret of a slide. */
const TIMES = { bend: 0.16, follow: 0.03, fret: 0.035 } satisfies Record<string, Seconds>;
/** Under this energy, in J, a string is as good as still. */
const STILL = 1e-6;

/** What the fretting hand does. Keys and buttons act on the string that was played last. */
export class LeftHand {
  /** Whether a fret that is pressed is hammered on or pulled off to, and not picked. */
  readonly legato = signal(false);
  /** Whether the fingers only rest on the strings. */
  readonly dead = signal(false);
  readonly bent = signal(false);
  readonly shaking = signal(false);
  private readonly player: Player;
  /** To which side each string was last pushed: 1 is toward the treble. */
  private readonly sides: number[] = [];
  /** The strings on which a key began a bend and a vibrato, which its release ends. */
  private readonly keyed = { bend: 0, vibrato: 0 };

  constructor(player: Player) {
    this.player = player;
  }

  /** How far a string lies aside for this bend, in the spaces between strings. A player pushes toward the middle of the neck. */
  pushed(string: number, semitones: number): number {
    const side = this.sides[string] ?? (string < this.player.shape.peek().length / 2 ? 1 : -1);
    return side * Math.sqrt(Math.max(0, semitones) / SEMITONES_AT_NEIGHBOUR);
  }

  /** A finger comes down behind a fret. */
  press(string: number, fret: number, legato: boolean = false): void {
    const { player } = this;
    const held = player.shape.peek()[string];
    if (legato || this.legato.peek())
      return this.move(string, fret, {
        type: held !== null && fret < held ? 'pull' : 'hammer',
        string,
        fret,
      });
    player.hold(player.shape.peek().with(string, fret));
    player.pluck(string);
  }

  push(string: number, spaces: number): void {
    if (spaces !== 0) this.sides[string] = Math.sign(spaces);
    this.sound(string);
    this.bend(string, Math.min(MOST_BEND, SEMITONES_AT_NEIGHBOUR * spaces ** 2), TIMES.follow);
  }

  straighten(string: number): void {
    this.bend(string, 0, TIMES.bend / 2);
  }

  slideTo(string: number, fret: number): void {
    const frets = Math.abs(fret - (this.player.shape.peek()[string] ?? 0));
    if (frets === 0) return;
    this.sound(string);
    this.move(string, fret, { type: 'slide', string, fret, time: frets * TIMES.fret });
  }

  /** By this many frets, by a slide or else by a hammer-on or a pull-off. */
  shift(frets: number, slide: boolean): void {
    const string = this.lastString();
    const fret = clamp((this.player.shape.peek()[string] ?? 0) + frets, 0, this.player.lastFret.peek());
    if (slide) this.slideTo(string, fret);
    else this.press(string, fret, true);
  }

  lift(): void {
    const string = this.lastString();
    this.move(string, 0, { type: 'lift', string });
  }

  /** By a tone. */
  setBent(on: boolean): void {
    if (on) this.sound((this.keyed.bend = this.lastString()));
    this.bent.value = on;
    this.bend(this.keyed.bend, on ? 2 : 0, TIMES.bend);
  }

  setShaking(on: boolean): void {
    if (on) this.sound((this.keyed.vibrato = this.lastString()));
    this.shaking.value = on;
    this.sendIfThere({ type: 'vibrato', string: this.keyed.vibrato, ...(!on && { depth: 0 }) });
  }

  private lastString(): number {
    const { plucked, shape } = this.player;
    return Math.min(plucked.peek().at(-1) ?? 3, shape.peek().length - 1);
  }

  private bend(string: number, semitones: number, time: Seconds): void {
    this.sendIfThere({ type: 'bend', string, semitones, time });
  }

  /** The guitar may have been changed for one with fewer strings while a key was down. */
  private sendIfThere(event: GuitarEvent & { string: number }): void {
    if (event.string < this.player.shape.peek().length) this.player.send(event);
  }

  /** Plucks a string that is still, on which the hand would do nothing that can be heard. */
  private sound(string: number): void {
    const { player } = this;
    if (player.isWaking() || (player.frame.peek()?.strings.at(string)?.energy ?? 0) > STILL) return;
    player.hold(player.shape.peek().with(string, player.shape.peek()[string] ?? 0));
    player.pluck(string);
  }

  private move(string: number, fret: number, event: GuitarEvent): void {
    const { player } = this;
    player.hold(player.shape.peek().with(string, fret), true);
    player.plucked.value = [string];
    player.send(event);
  }
}
