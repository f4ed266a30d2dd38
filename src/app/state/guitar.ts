// The guitar that is shown: Monochord's own, or one that the user has opened.
import { computed, signal } from '@preact/signals-core';
import { againstString } from '../../analysis/frets/against-string.ts';
import type { MeasuredGuitar } from '../../engine/files/model-worker.ts';
import { onFittedScale } from '../../model/readings/fretboard.ts';

export const ownGuitar = signal<MeasuredGuitar | undefined>(undefined);
export const guestGuitar = signal<MeasuredGuitar | undefined>(undefined);

/** Says what is being loaded and how far it has come. */
export const guitarProgress = signal<string | undefined>(undefined);

/** Our string runs from our guitar's measured nut to its saddle, and over a guest's best-fitting scale. */
export const shownGuitar = computed((): MeasuredGuitar | undefined => {
  const guest = guestGuitar.value;
  return guest ? { ...guest, report: onFittedScale(guest.report) } : ownGuitar.value;
});

export const fretRatios = computed(
  () => shownGuitar.value && againstString(shownGuitar.value.report, 1).soundingRatios,
);
