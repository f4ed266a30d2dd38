import type { CoupledGuitar } from '../../physics/guitar/coupled-guitar.ts';
import type { Pick } from '../../physics/guitar/pick.ts';
import { Seeded } from '../../physics/seeded.ts';
import type { Metres } from '../../physics/units.ts';
import { pickWidth } from './build.ts';
import type { GuitarSettings } from './settings.ts';
import type { GuitarEvent } from './types.ts';

/** The most by which a stroke differs from what was asked for, as shares of that. */
const SCATTER = { strength: 0.025, position: 0.04, width: 0.3 };

/** Plays events on the strings, and never quite the same way twice. It allocates nothing. */
export class Hands {
  private readonly guitar: CoupledGuitar;
  private readonly pick: Pick = { strength: 0.5, position: 0.5, width: 0.5 };
  private width: Metres = 0;
  private seed = 0;
  private random = new Seeded(0);

  constructor(guitar: CoupledGuitar) {
    this.guitar = guitar;
  }

  configure(settings: GuitarSettings): void {
    this.width = pickWidth(settings);
    if (settings.seed !== this.seed) this.random = new Seeded(settings.seed);
    this.seed = settings.seed;
  }

  play(event: Required<GuitarEvent>): void {
    if (event.type === 'palm') {
      this.guitar.conditions.palm = event.on;
      return;
    }
    const string = this.guitar.strings[event.string];
    switch (event.type) {
      case 'pluck':
        return string.pluck(event.fret, this.stroke(event), event.direction);
      case 'dead':
        string.pluck(string.fret, this.stroke(event), event.direction);
        return string.damp(false);
      case 'hammer':
        return string.hammerOn(event.fret, event.strength * this.scatter(SCATTER.strength));
      case 'pull':
        return string.pullOff(event.fret, event.strength * this.scatter(SCATTER.strength));
      case 'fret':
        return string.stopAt(event.fret);
      case 'slide':
        return string.slide(event.fret, event.time);
      case 'bend':
        return string.finger.bend(event.semitones, event.time);
      case 'vibrato':
        return string.finger.vibrate(event.depth, event.rate);
      case 'lift':
        return string.lift();
      case 'damp':
        return string.damp(event.hold);
      case 'touch':
        return string.touch(event.harmonic);
    }
  }

  private stroke({ strength, position }: { readonly strength: number; readonly position: number }): Pick {
    const { pick } = this;
    pick.strength = strength * this.scatter(SCATTER.strength);
    pick.position = position * this.scatter(SCATTER.position);
    pick.width = this.width * this.scatter(SCATTER.width);
    if (this.guitar.conditions.body) this.guitar.scrape.start(pick);
    return pick;
  }

  private scatter(most: number): number {
    return this.seed === 0 ? 1 : 1 + most * this.random.next();
  }
}
