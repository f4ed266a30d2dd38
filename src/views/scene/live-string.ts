import { Group, Mesh, MeshStandardMaterial, TorusGeometry, Vector3 } from 'three';
import { SHAPE_INTERVALS } from '../../model/picture/frame.ts';
import type { StagePicture } from '../stage/picture.ts';
import { BRASS } from '../stage/ring.ts';
import { BlurRibbon } from './blur-ribbon.ts';
import { StringTube } from './string-tube.ts';

/** However far away, the sounding string is this many CSS pixels in radius. */
const MIN_RADIUS_PIXELS = 1.8;
const GLOW = 0.55;
/** It must stand out on spruce and on ebony alike, so it is the same in both themes. */
export const STRING_COLOUR = '#ff5a0a';
export const STILL_COLOUR = '#b9a27a';

/** The string at rest, in world space: it bends where a finger stops it. */
export interface RestLine {
  readonly saddle: Vector3;
  readonly stop: Vector3;
  readonly nut: Vector3;
}

/** The sounding string in the scene: sharp or blurred, with its still part behind the fret. */
export class LiveStringMesh {
  readonly root = new Group();
  private readonly sounding = new StringTube(SHAPE_INTERVALS + 1);
  private readonly still = new StringTube(2);
  private readonly ribbon = new BlurRibbon();
  /** On a free end, for a string of length 1. */
  private readonly ring = new Mesh(
    new TorusGeometry(0.008, 0.0028, 10, 24),
    new MeshStandardMaterial({ color: BRASS, metalness: 0.7, roughness: 0.3, transparent: true }),
  );

  constructor() {
    this.root.add(this.still.mesh, this.sounding.mesh, this.ribbon.mesh, this.ring);
    this.sounding.setColour(STRING_COLOUR, GLOW);
    this.still.setColour(STILL_COLOUR, 0);
    this.ribbon.mesh.material.color.set(STRING_COLOUR);
  }

  /** `pixelAt` gives the size of a CSS pixel at a point, in metres. */
  update(picture: StagePicture, { saddle, stop, nut }: RestLine, pixelAt: (point: Vector3) => number): void {
    const { shape, sweep, exaggeration, radius, look } = picture;
    // An upright string lies along the X axis, about which its swing is turned from −Z to +Y.
    this.root.rotation.x = picture.upright ? Math.PI / 2 : 0;
    const blur = sweep ? picture.blur : 0;
    const radiusAt = (centre: Vector3): number =>
      Math.max(radius, MIN_RADIUS_PIXELS * look.scale * pixelAt(centre));
    this.sounding.mesh.visible = blur < 1;
    this.sounding.mesh.material.opacity = 1 - blur;
    if (blur < 1) this.sounding.lay(saddle, stop, (ring) => exaggeration * shape[ring], radiusAt);
    this.ribbon.mesh.visible = blur > 0;
    this.ribbon.mesh.material.opacity = blur;
    if (sweep && blur > 0) this.ribbon.lay(saddle, stop, sweep, exaggeration, radiusAt);
    this.ring.visible = picture.farEnd === 'free';
    this.ring.material.opacity = 1 - blur;
    this.ring.scale.setScalar(picture.length);
    this.ring.position.copy(stop).z -= exaggeration * shape[SHAPE_INTERVALS];
    this.still.mesh.visible = picture.fret > 0;
    if (picture.fret > 0)
      this.still.lay(
        stop,
        nut,
        () => 0,
        () => radius,
      );
  }
}
