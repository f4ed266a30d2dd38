import { Color, Group, type Vector3 } from 'three';
import type { DrawnString, StagePicture } from '../stage/picture.ts';
import { BlurRibbon } from './blur-ribbon.ts';
import { STILL_COLOUR, STRING_COLOUR, type RestLine } from './live-string.ts';
import { StringTube } from './string-tube.ts';

/** Thinner than this, in CSS pixels, a string would break up. */
const MIN_RADIUS_PIXELS = 0.7;
/** A string that swings this far, in m, has the solver's colour in full. */
const GLOWING_SWING = 4e-4;

/** One of six strings: a wire where it is still, and the blur of its sweep where it rings. */
export class PlayedStringMesh {
  readonly root = new Group();
  private readonly sounding = new StringTube(2);
  private readonly behindFret = new StringTube(2);
  private readonly ribbon = new BlurRibbon();

  constructor() {
    this.root.add(this.sounding.mesh, this.behindFret.mesh, this.ribbon.mesh);
    for (const tube of [this.sounding, this.behindFret]) tube.setColour(STILL_COLOUR, 0.15);
  }

  /** `pixelAt` gives the size of a CSS pixel at a point, in metres. */
  update(
    { sweep, radius }: DrawnString,
    { exaggeration }: StagePicture,
    { saddle, stop, nut }: RestLine,
    pixelAt: (point: Vector3) => number,
  ): void {
    const radiusAt = (centre: Vector3): number => Math.max(radius, MIN_RADIUS_PIXELS * pixelAt(centre));
    this.behindFret.mesh.visible = stop.x < nut.x;
    if (stop.x < nut.x) this.behindFret.lay(stop, nut, () => 0, radiusAt);
    this.sounding.mesh.visible = !sweep;
    this.ribbon.mesh.visible = sweep !== undefined;
    if (!sweep) return this.sounding.lay(saddle, stop, () => 0, radiusAt);
    this.ribbon.lay(saddle, stop, sweep, exaggeration, radiusAt);
    const glow = Math.min(1, Math.sqrt(Math.max(...sweep.high) / GLOWING_SWING));
    this.ribbon.mesh.material.color.set(STILL_COLOUR).lerp(new Color(STRING_COLOUR), glow || 0);
  }
}
