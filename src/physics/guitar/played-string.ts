import { MovingEnd, type Support } from '../interactions/moving-end.ts';
import { inharmonicity, waveSpeed } from '../string.ts';
import type { Joules, PerSecond, Seconds } from '../units.ts';
import type { Planes, StringDesign } from './design.ts';
import { FrettingFinger } from './fretting-finger.ts';
import { PICK_ANGLE, shapePluck, type Pick } from './pick.ts';
import type { Pickups } from './pickups.ts';
import { Polarisation } from './polarisation.ts';

/** About 80 dB under an ordinary pluck. */
export const SILENCE: Joules = 1e-11;

interface Loss {
  readonly damping: PerSecond;
  readonly friction: Seconds;
}

const FREE: Loss = { damping: 0, friction: 0 };
const PALM: Loss = { damping: 9, friction: 4e-7 };
const DAMPED: Loss = { damping: 60, friction: 4e-7 };
const DAMP_TIME: Seconds = 0.25;
const TOUCH_TIME: Seconds = 0.2;
/** A finger that lets go of a fret still lies on the string for this long. */
const LIFT_TIME: Seconds = 0.06;
/** And one that ends a note of a piece, which leaves it 60 dB down. */
const RELEASE_TIME: Seconds = 0.12;
/** The speed with which a finger of strength 1 brings the string down on a fret, over that of its waves. */
const HAMMER_SPEED = 0.0055;
/** A sliding finger meets each fret as a hammer-on of this strength. */
const SLIDE_KNOCK = 0.03;
/** How much of its swing a string keeps under a finger that lands or leaves, and under one that slides by a fret. */
const KEPT_IN_LEGATO = 0.6;
const KEPT_IN_SLIDE = 0.97;
/** A fretting finger plucks more weakly than a pick, with a fingertip's width, in m. */
const PULL_OFF = { strength: 0.75, width: 0.004 };

/** The simplifications that can be taken away, and the picking hand's palm. */
export interface Conditions {
  body: boolean;
  sympathy: boolean;
  polarisations: boolean;
  tensionModulation: boolean;
  palm: boolean;
}

/** What all of a guitar's strings share. */
export interface Shared {
  readonly planes: Planes;
  readonly saddle: Support;
  readonly conditions: Conditions;
  readonly pickups: Pickups | undefined;
}

/** One of the guitar's strings: two planes that share a tension, a fret and the player's fingers. */
export class PlayedString {
  readonly across: Polarisation;
  readonly along: Polarisation;
  readonly finger: FrettingFinger;
  /** Where it is stopped, counted from the capo. */
  fret = 0;
  private readonly design: StringDesign;
  private readonly planes: Planes;
  private readonly conditions: Conditions;
  private readonly shape = { position: 0.5, height: 0.5, softness: 0.5 };
  private readonly pulling: Pick = { strength: 0.5, position: 0.5, width: PULL_OFF.width };
  /** Whether it rings from a stroke of its own, and not only in sympathy. */
  private plucked = false;
  private dampLeft: Seconds = 0;
  private touchLeft: Seconds = 0;
  private lifting = false;
  private palmed = false;

  constructor(design: StringDesign, { planes, saddle, conditions, pickups }: Shared) {
    this.design = design;
    this.planes = planes;
    this.conditions = conditions;
    this.across = new Polarisation(design.frets, { end: new MovingEnd(saddle, 1), across: true, pickups });
    this.along = new Polarisation(design.frets, {
      end: new MovingEnd(saddle, planes.alongCoupling),
      across: false,
      pickups,
    });
    this.across.sensed = pickups?.sensitivityTo(design.wire) ?? 0;
    this.along.sensed = planes.alongCoupling * this.across.sensed;
    this.finger = new FrettingFinger(this.across.string.step);
  }

  /** As of the last `update`. */
  get energy(): Joules {
    return this.across.energy + this.along.energy;
  }

  /** Stops it, and starts it afresh. */
  pluck(fret: number, pick: Readonly<Pick>, direction: 1 | -1): void {
    this.across.lift();
    this.along.lift();
    this.startAt(fret, 0);
    this.palmed = pick.palm === true;
    this.pull(pick, direction);
  }

  /** The finger plucks the string as it leaves it for a lower fret. */
  pullOff(fret: number, strength: number): void {
    const { pulling, design } = this;
    pulling.strength = PULL_OFF.strength * strength;
    pulling.position =
      design.frets[Math.min(design.frets.length - 1, Math.max(this.fret, fret + 1))].length /
      design.openLength;
    this.startAt(fret, KEPT_IN_LEGATO);
    this.pull(pulling, 1);
  }

  hammerOn(fret: number, strength: number): void {
    this.startAt(fret, KEPT_IN_LEGATO);
    this.knock(strength);
  }

  /** Stops it at another fret at once, with the energy that it has. */
  stopAt(fret: number): void {
    this.finger.place(fret);
    this.freeFinger();
    if (fret !== this.fret) this.followFinger();
  }

  slide(fret: number, time: Seconds): void {
    this.freeFinger();
    this.finger.slide(fret, time);
  }

  damp(hold: boolean): void {
    this.dampLeft = hold ? Infinity : DAMP_TIME;
    this.plucked = false;
  }

  /** The finger damps the string as it lets go, and then leaves it open. */
  lift(): void {
    if (this.fret === 0) return this.stopAt(0);
    this.dampLeft = LIFT_TIME;
    this.lifting = true;
  }

  /** Ends its note, stopped or open, and leaves it open. */
  release(): void {
    this.dampLeft = RELEASE_TIME;
    this.lifting = true;
    this.plucked = this.palmed = false;
  }

  touch(harmonic: number): void {
    this.across.touch(harmonic);
    this.along.touch(harmonic);
    this.touchLeft = TOUCH_TIME;
  }

  /** Has each plane that rings take up a change in the pickups or the planes. */
  reload(): void {
    if (this.across.awake) this.across.regrid(this.across.gridName);
    if (this.along.awake) this.along.regrid('coarse');
  }

  /** Lets this many steps pass for the fingers. */
  wait(steps: number): void {
    const { across, along, finger } = this;
    const time = steps * across.string.step;
    this.dampLeft = Math.max(0, this.dampLeft - time);
    this.touchLeft = Math.max(0, this.touchLeft - time);
    across.unwantedFor += time;
    along.unwantedFor += time;
    if (this.touchLeft === 0) {
      across.lift();
      along.lift();
    }
    if (this.lifting && this.dampLeft === 0) this.leaveOpen();
    finger.wait(steps);
    if (finger.fret === this.fret) return;
    if (!this.plucked) return this.followFinger();
    this.moveTo(finger.fret, KEPT_IN_SLIDE);
    this.knock(SLIDE_KNOCK);
  }

  /** Measures the energy, and wakes each plane or puts it to sleep as the conditions say. */
  review(): void {
    const { polarisations } = this.conditions;
    const listens = this.listens();
    this.reviewPlane(this.across, listens);
    this.reviewPlane(this.along, listens && polarisations);
    if (this.energy < SILENCE) this.plucked = false;
  }

  /** Sets each plane's tension and loss, from the energy, the fingers and the conditions. */
  adjust(): void {
    const { across, along, planes } = this;
    const { polarisations, tensionModulation, palm } = this.conditions;
    const { sounding } = across.string;
    // Tension alone must raise the pitch, while stiffness adds what it did.
    const rise = this.finger.semitones === 0 ? 0 : 2 ** (this.finger.semitones / 6) - 1;
    const bent = 1 + rise * (1 + inharmonicity(sounding));
    const stretch = tensionModulation
      ? (this.design.wire.axialStiffness * this.energy) / (2 * sounding.length * bent * sounding.tension ** 2)
      : 0;
    across.adjustment.tension = bent + stretch;
    // Pitch goes as the root of tension.
    along.adjustment.tension = (bent + stretch) * (1 + 2 * planes.detuning);
    const free = this.dampLeft === 0 && (this.plucked || this.listens());
    const hand = palm || this.palmed ? PALM : FREE;
    this.adjustPlane(across, free ? hand : DAMPED);
    this.adjustPlane(along, free && polarisations ? hand : DAMPED);
  }

  /** The guitar has fallen silent, so whatever the fingers were doing is done. */
  stop(): void {
    this.across.sleep();
    this.along.sleep();
    this.plucked = false;
    if (this.lifting) this.leaveOpen();
    if (this.dampLeft !== Infinity) this.dampLeft = 0;
    this.touchLeft = 0;
    this.finger.finish();
    this.wait(0);
  }

  private listens(): boolean {
    return this.conditions.body && this.conditions.sympathy && this.dampLeft !== Infinity;
  }

  private leaveOpen(): void {
    this.finger.straighten();
    if (this.across.awake) this.across.regrid('coarse');
    this.stopAt(0);
  }

  private freeFinger(): void {
    this.dampLeft = 0;
    this.lifting = false;
  }

  private followFinger(): void {
    this.moveTo(this.finger.fret, 1);
    if (this.across.awake) this.across.load();
    if (this.along.awake) this.along.load();
  }

  private moveTo(fret: number, kept: number): void {
    this.fret = fret;
    this.across.moveTo(fret, this.across.gridName, kept);
    this.along.moveTo(fret, 'coarse', kept);
  }

  /** Readies both planes for a new note, which keeps this much of the old one. */
  private startAt(fret: number, kept: number): void {
    this.finger.place(fret);
    this.freeFinger();
    this.fret = fret;
    this.across.moveTo(fret, 'fine', kept);
    this.along.moveTo(fret, 'coarse', kept);
    this.plucked = true;
  }

  private pull(pick: Readonly<Pick>, direction: 1 | -1): void {
    const { across, along, shape, design } = this;
    const split = this.conditions.polarisations;
    shapePluck(pick, design, design.frets[this.fret], shape);
    // A single plane is the one in which the pick moves.
    across.towardFrets = split ? 1 : Math.sin(PICK_ANGLE);
    across.addPluck(shape, split ? Math.sin(PICK_ANGLE) : 1);
    across.load();
    if (!split) return along.sleep();
    along.addPluck(shape, direction * Math.cos(PICK_ANGLE));
    along.load();
  }

  /** The string comes down with the finger, turning about the saddle, until the fret stops its end. */
  private knock(strength: number): void {
    const { across, along } = this;
    const speed = (strength * HAMMER_SPEED * waveSpeed(across.string.sounding)) / across.towardFrets;
    for (let n = 1; n <= across.string.basis.count; n++)
      across.modes.velocity[n - 1] += ((n & 1 ? -2 : 2) * speed) / (n * Math.PI);
    across.load();
    if (along.awake) along.load();
  }

  private reviewPlane(plane: Polarisation, listens: boolean): void {
    if (listens) plane.wake();
    if (!plane.awake) return;
    plane.measure();
    const wanted = listens || (this.plucked && (plane === this.across || this.conditions.polarisations));
    if (wanted) plane.unwantedFor = 0;
    // The saddle keeps even a damped plane just moving, so that one is stopped by the clock.
    if (!listens && (plane.energy < SILENCE / 2 || plane.unwantedFor > DAMP_TIME)) plane.sleep();
  }

  private adjustPlane(plane: Polarisation, hand: Loss): void {
    if (!plane.awake) return;
    const { adjustment } = plane;
    const { tension } = adjustment;
    if (plane.gridName === 'fine' && (hand.friction > 0 || tension > plane.design.mostTension))
      plane.regrid('roomy');
    const { acrossDamping, singleDamping } = this.planes;
    const own = plane === this.along ? 0 : this.conditions.polarisations ? acrossDamping : singleDamping;
    const { restoring, step } = plane.string.stencil;
    adjustment.tension = tension;
    adjustment.damping = own + hand.damping;
    adjustment.loss = (2 * hand.friction * restoring[1]) / step;
    plane.adjust();
  }
}
