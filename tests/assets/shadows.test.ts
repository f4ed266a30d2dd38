import { CircleGeometry } from 'three';
import { expect, it } from 'vitest';
import { measureDaylight } from '../../assets/guitar/shadows/daylight.ts';

it('shades a point the more, the closer it lies under a roof', () => {
  // The second disc only stretches the scene down to the probes.
  const discs = [10, -10].flatMap((y) => [
    ...new CircleGeometry(20)
      .rotateX(-Math.PI / 2)
      .translate(0, y, 0)
      .toNonIndexed().attributes.position.array,
  ]);
  const probes = { positions: [0, 10, 0, 0, -9, 0, 0, 9, 0], normals: [0, 1, 0, 0, 1, 0, 0, 1, 0] };
  const [[onTop, farBelow, justBelow]] = measureDaylight(Float32Array.from(discs), [probes]);
  expect(onTop).toBeGreaterThan(0.95);
  expect(farBelow).toBeGreaterThan(0.3);
  expect(farBelow).toBeLessThan(0.8);
  expect(justBelow).toBeLessThan(0.02);
});
