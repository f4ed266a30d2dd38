// From a lab's state to the picture that the views draw.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { againstString } from '../../analysis/frets/against-string.ts';
import { SHAPE_INTERVALS } from '../../model/picture/frame.ts';
import { SETTINGS, type Settings } from '../../model/settings/table.ts';
import { reach } from '../../physics/excitation.ts';
import type { Fraction, Metres } from '../../physics/units.ts';
import { plainWireOf, wireDiameter } from '../../physics/wire.ts';
import { extent } from '../../views/plots/figure.ts';
import { niceCeiling, ROUND_STEPS } from '../../views/scale.ts';
import type { FretMark, Marker, StagePicture } from '../../views/stage/picture.ts';
import { shownGuitar } from '../state/guitar.ts';
import type { Lab, Shot } from '../state/lab.ts';
import { formatPlace } from '../state/places.ts';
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
  readonly remark?: string;
}

/** The instrument with its string at rest, and nothing drawn over it but the neck's marks. */
export function bareComposition(lab: Lab): ReadonlySignal<Composition> {
  const { options } = lab;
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
    return {
      look: look.value,
      length: settings.length,
      soundingLength: lab.string.value.length,
      radius: (plainWireOf(settings)?.diameter ?? wireDiameter('steel', settings.density)) / 2,
      guitarString: lab.guitarString.value,
      frets: frets.value,
      fret: settings.fret,
      shape: STILL,
      blur: 0,
      exaggeration: options.exaggeration.value,
      span: options.span.value,
      upright: lab.rules.bridges.length > 1,
      driven: settings.excite === 'drive',
      curves: [],
      nodes: 0,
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

/** The lab's one string as it moves, with its handles and layers. */
export function compose(lab: Lab): ReadonlySignal<Composition> {
  const { options, clock } = lab;
  followClock(lab);
  const still = bareComposition(lab);
  const widest = widestSwing(lab);
  return computed(() => {
    const bare = still.value;
    const shot = lab.shot.value;
    if (!shot) return bare;
    const settings = lab.settings.value;
    const { excite, position, pickupPosition } = settings;
    const { shape, sweep, bridge, trouble } = shot.frame;
    const { curves, outdated } = curvesOf(lab, shot, clock.state.value === 'resting');
    const fitting =
      1 / niceCeiling(Math.max(widest.value, 1e-12) / (MAX_DRAWN_SWING * bare.length), ROUND_STEPS);
    const exaggeration = Math.min(bare.exaggeration, fitting);
    const span = widest.value > 1.01 * bare.span ? niceCeiling(widest.value) : bare.span;
    const rescaled = viewInUse.value === '3d' ? exaggeration < bare.exaggeration : span > bare.span;
    const marker = (name: string, at: Fraction, length: Metres): Marker => ({
      along: at * length,
      label: `${name} ${formatPlace(at)}`,
    });
    return {
      ...bare,
      shape,
      sweep,
      bridge,
      exaggeration,
      span,
      curves,
      blur: sweep ? lab.blur.value : 0,
      remark: trouble ?? (outdated ? OUTDATED : scaleRemark(settings, rescaled)),
      pluck:
        options.pluckPoint.value && excite !== 'mode' && SETTINGS.position.applies?.(settings)
          ? marker(START_LABELS[excite], position, bare.soundingLength)
          : undefined,
      pickup:
        options.pickupPoint.value && settings.pickup !== 'bridge'
          ? marker('Pickup', pickupPosition, bare.length)
          : undefined,
      nodes: options.nodes.value ? options.chosenMode.value : 0,
    };
  });
}

function scaleRemark({ excite, damping, friction }: Settings, rescaled: boolean): string | undefined {
  if (excite === 'drive' && damping + friction === 0) {
    return `With no damping a resonance grows for ever, so the picture ${rescaled ? 'has been' : 'will be'} rescaled to fit.`;
  }
  return rescaled ? 'The swing is wide, so the picture has been rescaled to fit.' : undefined;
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
