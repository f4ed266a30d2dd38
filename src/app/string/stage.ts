// From a lab's state to what is on the stage.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { noteAsWav } from '../../engine/string/jobs.ts';
import { exciterOf, reach } from '../../model/exciters/excitation.ts';
import { applies, type Settings } from '../../model/settings/table.ts';
import { DEFAULT_SAMPLE_RATE } from '../../model/simulation.ts';
import type { Hertz, Metres } from '../../physics/units.ts';
import { extent } from '../../views/plots/figure.ts';
import { niceCeiling, ROUND_STEPS } from '../../views/scale.ts';
import type { Marker, StagePicture } from '../../views/stage/picture.ts';
import { fretMarks, stillPicture } from '../mesh/neck.ts';
import { viewInUse } from '../state/preferences.ts';
import type { TabParts } from '../tabs/tab.ts';
import { followClock } from './follow-clock.ts';
import { handsOn } from './hands.ts';
import type { Snapshot, StringLab } from './lab.ts';
import { formatPlace } from './places.ts';

/** The swing is never drawn wider than this share of the length; the factor shown then says so. */
const MAX_DRAWN_SWING = 0.2;

/** How a tab has its string shown, where that is not the usual way. */
export interface Staging {
  /** The string swings up and down, as a sitar's does toward its bridge. */
  readonly upright?: boolean;
  /** Flashes a second, while a stroboscope is on. */
  readonly flashRate?: () => Hertz | undefined;
  /** What is drawn over the string, and what should be known about that. */
  readonly overlay?: (snapshot: Snapshot) => Pick<StagePicture, 'curves' | 'nodes' | 'remark'>;
}

/** The parts of a tab that its one string gives it. */
export function stringParts(lab: StringLab, staging: Staging = {}): Pick<TabParts, 'stage' | 'sound'> {
  const { setup, preset, options } = lab;
  return {
    stage: {
      picture: pictureOf(lab, staging),
      hands: handsOn(lab),
      run: followClock(lab, staging.flashRate),
    },
    sound: {
      name: () => preset.peek(),
      wav: () =>
        noteAsWav({
          setup: setup.peek(),
          sampleRate: DEFAULT_SAMPLE_RATE,
          duration: options.duration.peek(),
        }),
    },
  };
}

/** The string as it moves, with its handles and layers. */
function pictureOf(lab: StringLab, { upright = false, overlay }: Staging): ReadonlySignal<StagePicture> {
  const { options } = lab;
  const frets = computed(() => (lab.guitarString.value ? fretMarks(lab.settings.value.length) : []));
  const still = computed((): StagePicture => {
    const settings = lab.settings.value;
    return {
      ...stillPicture(settings, lab.guitarString.value, frets.value),
      soundingLength: lab.string.value.length,
      fret: settings.fret,
      exaggeration: options.exaggeration.value,
      span: options.span.value,
      upright,
      farEnd: settings.farEnd,
      drawable: settings.excite === 'shape',
      sustained: exciterOf(settings).sustains,
      driven: exciterOf(settings).drive !== undefined,
      layers: {
        restLine: options.restLine.value,
        envelope: options.envelope.value,
        fretNumbers: options.fretNumbers.value,
        fretErrors: options.fretErrors.value,
        ruler: options.ruler.value && viewInUse.value === '3d',
      },
    };
  });
  const widest = widestSwing(lab);
  return computed(() => {
    const bare = still.value;
    const snapshot = lab.snapshot.value;
    if (!snapshot) return bare;
    const settings = lab.settings.value;
    const { shape, sweep, bridge, trouble } = snapshot.frame;
    const drawnOver = overlay?.(snapshot);
    const fitting =
      1 / niceCeiling(Math.max(widest.value, 1e-12) / (MAX_DRAWN_SWING * bare.length), ROUND_STEPS);
    const exaggeration = Math.min(bare.exaggeration, fitting);
    const span = widest.value > 1.01 * bare.span ? niceCeiling(widest.value) : bare.span;
    const rescaled = viewInUse.value === '3d' ? exaggeration < bare.exaggeration : span > bare.span;
    const marker = (
      shown: boolean,
      name: string,
      key: 'position' | 'pickupPosition',
      length: Metres,
    ): Marker | undefined =>
      shown && applies(key, settings)
        ? { along: settings[key] * length, label: `${name} ${formatPlace(settings[key])}` }
        : undefined;
    return {
      ...bare,
      ...drawnOver,
      shape,
      sweep,
      bridge,
      exaggeration,
      span,
      blur: sweep ? lab.blur.value : 0,
      remark: trouble ?? drawnOver?.remark ?? scaleRemark(settings, rescaled),
      pluck: marker(
        options.pluckPoint.value,
        exciterOf(settings).words.handle,
        'position',
        bare.soundingLength,
      ),
      pickup: marker(options.pickupPoint.value, 'Pickup', 'pickupPosition', bare.length),
    };
  });
}

function scaleRemark(settings: Settings, rescaled: boolean): string | undefined {
  if (exciterOf(settings).drive && settings.damping + settings.friction === 0) {
    return `With no damping a resonance grows for ever, so the picture ${rescaled ? 'has been' : 'will be'} rescaled to fit.`;
  }
  return rescaled ? 'The swing is wide, so the picture has been rescaled to fit.' : undefined;
}

/** The furthest that the string has swung since it was started or changed, so that the scale never pumps with the swing. */
function widestSwing(lab: StringLab): ReadonlySignal<Metres> {
  let last: Snapshot | undefined;
  let widest = 0;
  return computed(() => {
    if (!lab.snapshot.value) return 0;
    const { frame, setup } = lab.snapshot.value;
    if (frame.take !== last?.frame.take || setup !== last.setup)
      widest = reach(setup.settings, setup.settings);
    last = lab.snapshot.value;
    const [low, high] = extent(frame.shape, frame.sweep?.low ?? [], frame.sweep?.high ?? []);
    return (widest = Math.max(widest, -low, high));
  });
}
