// The panel's sections that are not about the physics.
import { formatNumber } from '../../model/format.ts';
import { optionControl, type Section } from '../panel/controls.ts';
import { in3d } from '../panel/display-section.ts';
import { personal } from '../state/preferences.ts';
import type { StringLab } from './lab.ts';

/** Slow motion reads best as "1/400". */
export function formatSpeed(speed: number): string {
  return speed < 0.5 ? `1/${formatNumber(1 / speed, 3)}` : formatNumber(speed, 2);
}

export function playbackSection({ options }: StringLab): Section {
  return {
    title: 'Playback and sound',
    controls: [
      optionControl(options.speed, { format: formatSpeed }),
      optionControl(options.exaggeration, { shown: in3d }),
      optionControl(options.span, { shown: () => !in3d() }),
      optionControl(options.duration),
      optionControl(personal.volume),
      optionControl(personal.muted),
    ],
  };
}

export function layersSection({ options, guitarString }: StringLab): Section {
  const { pluckPoint, pickupPoint, restLine, envelope, ruler, fretNumbers, fretErrors, snap } = options;
  return {
    title: 'Layers',
    controls: [
      ...[pluckPoint, pickupPoint, restLine, envelope].map((option) => optionControl(option)),
      optionControl(ruler, { shown: in3d }),
      ...[fretNumbers, fretErrors].map((option) =>
        optionControl(option, { shown: () => guitarString.value !== undefined }),
      ),
      optionControl(snap),
    ],
  };
}
