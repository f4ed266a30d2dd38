import { MovingEnd, type Support } from '../interactions/moving-end.ts';
import type { Fraction, Joules, Metres, Newtons, PerSecond, Seconds } from '../units.ts';
import type { GuitarWire, Planes, StringDesign } from './design.ts';
import { MAX_EXTRA_LOSS, MAX_STRETCH } from './fretted-string.ts';
import { Polarisation } from './polarisation.ts';

/** About 80 dB under an ordinary pluck. */
export const SILENCE: Joules = 1e-11;

/** Tension and loss are held for this many steps. */
export const STEPS_BETWEEN_UPDATES = 64;

interface Loss {
  readonly damping: PerSecond;
  readonly friction: Seconds;
}

const FREE: Loss = { damping: 0, friction: 0 };
const PALM: Loss = { damping: 9, friction: 4e-7 };
const DAMPED: Loss = { damping: 60, friction: 4e-7 };
const DAMP_TIME: Seconds = 0.25;
const TOUCH_TIME: Seconds = 0.2;
/** A pluck stays this far from either end of the part that sounds. */
const END_MARGIN: Fraction = 0.03;
/** p(1 − p) of a pluck at a fifth. Nearer an end, the same effort pulls the string less far. */
const EASY_PULL = 0.16;

/** The simplifications that can be taken away, and the picking hand's palm. */
export interface Conditions {
  body: boolean;
  sympathy: boolean;
  polarisations: boolean;
  tensionModulation: boolean;
  palm: boolean;
}

/** One of the guitar's strings: two planes that share a tension, a fret and the player's fingers. */
export class PlayedString {
  readonly across: Polarisation;
  readonly along: Polarisation;
  fret = 0;
  lastFret: number;
  private wire: GuitarWire;
  private readonly planes: Planes;
  private readonly conditions: Conditions;
  private readonly pick = { position: 0.5, height: 0.5, softness: 0.5 };
  /** Whether it rings from a pluck of its own, and not only in sympathy. */
  private plucked = false;
  private dampLeft: Seconds = 0;
  private touchLeft: Seconds = 0;

  constructor(design: StringDesign, planes: Planes, saddle: Support, conditions: Conditions) {
    this.wire = design.wire;
    this.lastFret = design.across.length - 1;
    this.planes = planes;
    this.conditions = conditions;
    this.across = new Polarisation(design.across, new MovingEnd(saddle, 1), false);
    this.along = new Polarisation(design.along, new MovingEnd(saddle, planes.alongCoupling), true);
  }

  /** As of the last `update`. */
  get energy(): Joules {
    return this.across.energy + this.along.energy;
  }

  restring({ wire, across, along }: StringDesign): void {
    this.wire = wire;
    this.lastFret = across.length - 1;
    this.fret = Math.min(this.fret, this.lastFret);
    this.across.restring(across, this.fret);
    this.along.restring(along, this.fret);
  }

  /** `position` and `height` are those on the open string. A stopped one is given the same energy. */
  pluck(fret: number, position: Fraction, height: Metres): void {
    const { pick, across, along, wire } = this;
    const split = this.conditions.polarisations;
    across.sleep();
    along.sleep();
    this.slideTo(fret);
    const ratio = across.string.sounding.length / wire.length;
    pick.position = Math.min(1 - END_MARGIN, Math.max(END_MARGIN, position / ratio));
    pick.height = height * Math.sqrt(ratio * Math.min(1, (pick.position * (1 - pick.position)) / EASY_PULL));
    pick.softness = wire.softness / ratio;
    // Whichever way a pick moves, it presses the string towards the top.
    across.pluck(pick, split ? Math.SQRT1_2 * Math.sign(height) : 1);
    if (split) along.pluck(pick, Math.SQRT1_2);
    this.plucked = true;
  }

  slideTo(fret: number): void {
    // An event may have waited while the neck was changed for a shorter one.
    this.fret = Math.min(fret, this.lastFret);
    this.dampLeft = 0;
    this.across.slideTo(this.fret);
    this.along.slideTo(this.fret);
  }

  damp(hold: boolean): void {
    this.dampLeft = hold ? Infinity : DAMP_TIME;
    this.plucked = false;
  }

  /** A finger that resists as much as the string itself does, √(Tμ), soon takes every mode that moves under it. */
  touch(harmonic: number): void {
    const resistance = Math.sqrt(this.wire.tension * this.wire.density);
    this.across.touch(harmonic, resistance);
    this.along.touch(harmonic, resistance);
    this.touchLeft = TOUCH_TIME;
  }

  saddleForce(): Newtons {
    const { across, along } = this;
    return (across.awake ? across.end.force : 0) + (along.awake ? along.end.force : 0);
  }

  /** Lets the time between two updates pass for the fingers. */
  wait(): void {
    const time = STEPS_BETWEEN_UPDATES * this.across.string.step;
    this.dampLeft = Math.max(0, this.dampLeft - time);
    this.touchLeft = Math.max(0, this.touchLeft - time);
    this.across.unwantedFor += time;
    this.along.unwantedFor += time;
    if (this.touchLeft === 0) this.liftFinger();
  }

  /** Measures the energy, and sets from it and from the conditions each plane's tension and loss. */
  update(): void {
    const { across, along, planes, wire } = this;
    const { body, sympathy, polarisations, tensionModulation } = this.conditions;
    const listens = body && sympathy && this.dampLeft !== Infinity;
    this.review(across, listens);
    this.review(along, listens && polarisations);
    if (this.energy < SILENCE) this.plucked = false;
    const { length } = across.string.sounding;
    const stretch = tensionModulation
      ? (wire.axialStiffness * this.energy) / (2 * length * wire.tension ** 2)
      : 0;
    const tension = 1 + Math.min(MAX_STRETCH, stretch);
    // Pitch goes as the root of tension, so the planes lie half of the detuning to either side of the note.
    const detuning = polarisations ? planes.detuning : 0;
    across.adjustment.tension = tension * (1 - detuning);
    along.adjustment.tension = tension * (1 + detuning);
    const free = this.dampLeft === 0 && (this.plucked || listens);
    const hand = this.conditions.palm ? PALM : FREE;
    this.adjust(across, free ? hand : DAMPED);
    this.adjust(along, free && polarisations ? hand : DAMPED);
  }

  /** A finger that was only to stop the string has done so, and lifts. */
  stop(): void {
    this.across.sleep();
    this.along.sleep();
    this.plucked = false;
    if (this.dampLeft !== Infinity) this.dampLeft = 0;
    this.liftFinger();
  }

  private liftFinger(): void {
    this.across.lift();
    this.along.lift();
  }

  /** Wakes a plane that should ring in sympathy, and puts to sleep one that has nothing more to give. */
  private review(plane: Polarisation, listens: boolean): void {
    if (listens) plane.wake();
    if (!plane.awake) return;
    plane.measure();
    const wanted = listens || (this.plucked && (plane === this.across || this.conditions.polarisations));
    if (wanted) plane.unwantedFor = 0;
    // The saddle keeps even a damped plane just moving, so that one is stopped by the clock.
    if (!listens && (plane.energy < SILENCE / 2 || plane.unwantedFor > DAMP_TIME)) plane.sleep();
  }

  private adjust(plane: Polarisation, hand: Loss): void {
    if (!plane.awake) return;
    const { acrossDamping, singleDamping } = this.planes;
    const own = plane === this.along ? 0 : this.conditions.polarisations ? acrossDamping : singleDamping;
    plane.adjustment.damping = own + hand.damping;
    const { restoring, step } = plane.string.stencil;
    plane.adjustment.loss = Math.min(MAX_EXTRA_LOSS, (2 * hand.friction * restoring[1]) / step);
    plane.adjust();
  }
}
