import { ExtrudeGeometry, Mesh, MeshStandardMaterial, Shape, Vector2 } from 'three';
import { bridgeOutline } from '../stage/bridge.ts';
import type { StagePicture } from '../stage/picture.ts';

/** As shares of the string's length: the block's width, and how far the sounding box's top lies under the string. */
const WIDTH = 0.075;
const TOP_BELOW = 0.024;
const BONE = '#efe4cb';

/** The curved bridge under the string, its heights exaggerated as the string's are. */
export class BridgeBlock {
  readonly mesh = new Mesh(new ExtrudeGeometry(), new MeshStandardMaterial({ color: BONE, roughness: 0.35 }));
  private built = '';

  update({ bridge, exaggeration, length, radius }: StagePicture): void {
    this.mesh.visible = bridge !== undefined;
    const key = [bridge?.surface, exaggeration, length].join();
    if (!bridge || key === this.built) return;
    this.built = key;
    const floor = -TOP_BELOW * length;
    const outline = bridgeOutline(bridge, exaggeration, floor).map(
      ([x, y]) => new Vector2(x, Math.max(floor, y - radius)),
    );
    this.mesh.geometry.dispose();
    this.mesh.geometry = new ExtrudeGeometry(new Shape(outline), {
      depth: WIDTH * length,
      bevelEnabled: false,
    }).translate(0, 0, (-WIDTH * length) / 2);
  }
}
