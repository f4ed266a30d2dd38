// From a lab's state to the picture that the views draw.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { againstString } from '../../analysis/frets/against-string.ts';
import { SHAPE_INTERVALS } from '../../model/picture/frame.ts';
import { reach } from '../../physics/excitation.ts';
import type { Metres } from '../../physics/units.ts';
import { plainWireOf, wireDiameter } from '../../physics/wire.ts';
import { niceCeiling } from '../../views/look.ts';
import { extent } from '../../views/plots/figure.ts';
import type { FretMark, StagePicture } from '../../views/stage/picture.ts';
import { formatPlace } from '../panel/controls.ts';
import { shownGuitar } from '../state/guitar.ts';
import type { Lab } from '../state/lab.ts';
import { look } from '../state/preferences.ts';
import { curvesOf } from './curves.ts';
import { followClock } from './motion.ts';

/** The swing is never drawn wider than this share of the length; the factor shown then says so. */
const MAX_DRAWN_SWING = 0.3;
const STILL = new Float32Array(SHAPE_INTERVALS + 1);

export interface Composition extends StagePicture {
  readonly theoryOutdated: boolean;
}

export function compose(lab: Lab): ReadonlySignal<Composition> {
  const { options, clock } = lab;
  const blur = followClock(lab);
  const widest = widestSwing(lab);
  const frets = computed((): FretMark[] => {
    const { length } = lab.settings.value;
    const guitar = lab.guitarString.value && shownGuitar.value;
    return guitar
      ? againstString(guitar.report, length).frets.map(({ fret, distance, error }) => ({
          fret,
          error,
          along: length - distance,
        }))
      : [];
  });

  return computed(() => {
    const settings = lab.settings.value;
    const { length, excite, position, pickupPosition } = settings;
    const soundingLength = lab.string.value.length;
    const shot = lab.shot.value;
    const { curves, outdated } = shot
      ? curvesOf(lab, shot, clock.state.value === 'resting')
      : { curves: [], outdated: false };
    const span = options.span.value;
    return {
      look: look.value,
      length,
      soundingLength,
      radius: (plainWireOf(settings)?.diameter ?? wireDiameter('steel', settings.density)) / 2,
      guitarString: lab.guitarString.value,
      frets: frets.value,
      fret: settings.fret,
      shape: shot?.frame.shape ?? STILL,
      sweep: shot?.frame.sweep,
      blur: shot?.frame.sweep ? blur.value : 0,
      exaggeration: Math.min(
        options.exaggeration.value,
        Math.max(1, Math.floor((MAX_DRAWN_SWING * length) / widest.value)),
      ),
      span: widest.value > 1.01 * span ? niceCeiling(widest.value) : span,
      curves,
      theoryOutdated: outdated,
      pluck:
        options.pluckPoint.value && excite !== 'mode'
          ? {
              along: position * soundingLength,
              label: `${excite === 'strike' ? 'Strike' : 'Pluck'} ${formatPlace(position)}`,
            }
          : undefined,
      pickup:
        options.pickupPoint.value && settings.pickup !== 'bridge'
          ? { along: pickupPosition * length, label: `Pickup ${formatPlace(pickupPosition)}` }
          : undefined,
      nodes: options.nodes.value ? options.chosenMode.value : 0,
      layers: {
        restLine: options.restLine.value,
        envelope: options.envelope.value,
        fretNumbers: options.fretNumbers.value,
        fretErrors: options.fretErrors.value,
        ruler: options.ruler.value,
      },
    };
  });
}

/** The furthest that the string has swung since it was started, so that the scale never pumps with the swing. */
function widestSwing(lab: Lab): ReadonlySignal<Metres> {
  let take = NaN;
  let widest = 0;
  return computed(() => {
    if (!lab.shot.value) return 0;
    const { frame, setup } = lab.shot.value;
    if (frame.take !== take) widest = reach(setup.settings, setup.settings);
    take = frame.take;
    const [low, high] = extent(frame.shape, frame.sweep?.low ?? [], frame.sweep?.high ?? []);
    return (widest = Math.max(widest, -low, high));
  });
}
