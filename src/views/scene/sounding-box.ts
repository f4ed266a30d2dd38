import { BoxGeometry, Mesh, MeshStandardMaterial, type Object3D } from 'three';

/** A wooden monochord for a string that runs from (0, 0, 0) to (1, 0, 0). */
export function createSoundingBox(): Object3D {
  const box = new BoxGeometry(1.2, 0.08, 0.18).translate(0.5, -0.065, 0);
  return new Mesh(box, new MeshStandardMaterial({ color: 0xe0b878, roughness: 0.5 }));
}
