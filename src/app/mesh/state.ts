// The guitar's mesh, the 3D model that is shown: Monochord's own, or one that the user has opened.
import { computed, signal } from '@preact/signals-core';
import { againstString } from '../../analysis/mesh/against-string.ts';
import type { MeasuredMesh } from '../../engine/mesh/mesh-worker.ts';

export const ownMesh = signal<MeasuredMesh | undefined>(undefined);
export const openedMesh = signal<MeasuredMesh | undefined>(undefined);

/** Says what is being loaded and how far it has come. */
export const meshProgress = signal<string | undefined>(undefined);

/** Our string runs from our guitar's measured nut to its saddle, and over the best-fitting scale of an opened one, which may lack them. */
export const shownMesh = computed((): MeasuredMesh | undefined => {
  const opened = openedMesh.value;
  return opened
    ? { ...opened, report: { ...opened.report, nut: { offset: 0 }, saddle: { offset: 0 } } }
    : ownMesh.value;
});

export const fretRatios = computed(
  () => shownMesh.value && againstString(shownMesh.value.report, 1).soundingRatios,
);
