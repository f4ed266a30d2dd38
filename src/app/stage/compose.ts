// From a lab's state to the picture that the views draw.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { againstString } from '../../analysis/frets/against-string.ts';
import { SHAPE_INTERVALS } from '../../model/picture/frame.ts';
import type { Settings } from '../../model/settings/table.ts';
import { reach } from '../../physics/excitation.ts';
import type { Metres } from '../../physics/units.ts';
import { plainWireOf, wireDiameter } from '../../physics/wire.ts';
import { niceCeiling } from '../../views/look.ts';
import { extent } from '../../views/plots/figure.ts';
import type { FretMark, StagePicture } from '../../views/stage/picture.ts';
import { formatPlace } from '../panel/controls.ts';
import { ROUND_STEPS } from '../state/fit-view.ts';
import { shownGuitar } from '../state/guitar.ts';
import type { Lab, Shot } from '../state/lab.ts';
import { look, viewInUse } from '../state/preferences.ts';
import { curvesOf } from './curves.ts';
import { followClock } from './motion.ts';

/** The swing is never drawn wider than this share of the length; the factor shown then says so. */
const MAX_DRAWN_SWING = 0.2;
const START_LABELS = { pluck: 'Pluck', strike: 'Strike', drive: 'Coil' };
const OUTDATED = 'The string has changed since the pluck: pluck again to compare it with theory.';
const STILL = new Float32Array(SHAPE_INTERVALS + 1);

export interface Composition extends StagePicture {
  /** What the viewer should know about this picture. */
  readonly remark: string | undefined;
}

export function compose(lab: Lab): ReadonlySignal<Composition> {
  const { options, clock } = lab;
  followClock(lab);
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
    const fitting = 1 / niceCeiling(Math.max(widest.value, 1e-12) / (MAX_DRAWN_SWING * length), ROUND_STEPS);
    const exaggeration = Math.min(options.exaggeration.value, fitting);
    const span = widest.value > 1.01 * options.span.value ? niceCeiling(widest.value) : options.span.value;
    const rescaled =
      viewInUse.value === '3d' ? exaggeration < options.exaggeration.value : span > options.span.value;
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
      blur: shot?.frame.sweep ? lab.blur.value : 0,
      exaggeration,
      span,
      curves,
      bridge: shot?.frame.bridge,
      upright: lab.rules.bridges.length > 1,
      remark: shot?.frame.trouble ?? (outdated ? OUTDATED : rescaled ? rescaledRemark(settings) : undefined),
      driven: excite === 'drive',
      pluck:
        options.pluckPoint.value && excite !== 'mode'
          ? {
              along: position * soundingLength,
              label: `${START_LABELS[excite]} ${formatPlace(position)}`,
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
        ruler: options.ruler.value && viewInUse.value === '3d',
      },
    };
  });
}

function rescaledRemark({ excite, damping, friction }: Settings): string {
  const cause =
    excite === 'drive' && damping + friction === 0
      ? 'With no damping a resonance grows for ever'
      : 'The swing is wide';
  return `${cause}, so the picture has been rescaled to fit.`;
}

/** The furthest that the string has swung since it was started or changed, so that the scale never pumps with the swing. */
function widestSwing(lab: Lab): ReadonlySignal<Metres> {
  let last: Shot | undefined;
  let widest = 0;
  return computed(() => {
    if (!lab.shot.value) return 0;
    const { frame, setup } = lab.shot.value;
    if (frame.take !== last?.frame.take || setup !== last.setup)
      widest = reach(setup.settings, setup.settings);
    last = lab.shot.value;
    const [low, high] = extent(frame.shape, frame.sweep?.low ?? [], frame.sweep?.high ?? []);
    return (widest = Math.max(widest, -low, high));
  });
}
