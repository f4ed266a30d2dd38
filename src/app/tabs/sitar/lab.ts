import { computed } from '@preact/signals-core';
import { streamRun } from '../../../engine/sitar/runs.ts';
import type { RunOrder, RunResults } from '../../../engine/sitar/sitar-worker.ts';
import { BRIDGES } from '../../../model/bridges/index.ts';
import { narrowed } from '../../../model/schema/field.ts';
import type { Schema, ValuesOf } from '../../../model/schema/schema.ts';
import { bridgeOf, SETTINGS, type BridgeName, type Settings } from '../../../model/settings/table.ts';
import { solvedString } from '../../../model/simulation.ts';
import { fromStream, type Answers } from '../../state/from-worker.ts';
import { createOptions } from '../../state/options.ts';
import { Viewing } from '../../state/viewing.ts';
import { StringLab } from '../../string/lab.ts';
import { STRING_OPTIONS } from '../../string/options.ts';

const BRIDGE_NAMES = Object.keys(BRIDGES) as BridgeName[];

export const SITAR_OPTIONS = {
  ...STRING_OPTIONS,
  partial: {
    label: 'Mode or partial followed',
    unit: '',
    min: 1,
    max: SETTINGS.bridgeModes.max,
    integer: true,
    initial: 5,
    help: 'The one that the plots pick out.',
  },
  otherBridge: {
    ...narrowed(
      SETTINGS.bridge,
      BRIDGE_NAMES.filter((name) => BRIDGES[name].mixesModes),
    ),
    initial: 'curved',
    help: 'The bridge that the rigid one is compared with: whichever was last in use.',
  },
} satisfies Schema;

export type SitarValues = ValuesOf<typeof SITAR_OPTIONS>;

type Run<Result> = Answers<RunOrder, Result>;

export class SitarLab extends StringLab {
  override readonly options = createOptions(SITAR_OPTIONS);
  /** The bridge in use; while that is the rigid one, the one before. */
  readonly shapedBridge = computed(() =>
    bridgeOf(this.settings.value).mixesModes ? this.settings.value.bridge : this.options.otherBridge.value,
  );
  // The long runs behind the plots, which share them.
  readonly shares = this.run('shares', () => ({}));
  readonly shapedTracks = this.run('tracks', () => ({ bridge: this.shapedBridge.value }));
  readonly rigidTracks = this.run('tracks', () => {
    // Where the other bridge's string is ideal, so must be the one that it is compared with.
    const { settings, frets } = this.setup.value;
    const { tension, stiffness } = solvedString({ ...settings, bridge: this.shapedBridge.value }, frets);
    return { tension, stiffness, bridge: 'rigid' };
  });

  constructor(viewing: Viewing) {
    super(viewing, {
      preset: 'sitar',
      presets: ['sitar', 'tanpura'],
      starts: ['pluck'],
      bridges: BRIDGE_NAMES.toReversed(),
    });
    this.shapedBridge.subscribe((bridge) => (this.options.otherBridge.value = bridge));
  }

  private run<Name extends keyof RunResults>(
    name: Name,
    changes: () => Partial<Settings>,
  ): Run<RunResults[Name]> {
    const order = (): RunOrder<Name> => {
      const { settings, frets } = this.setup.value;
      return {
        name,
        setup: { frets, settings: { ...settings, ...changes() } },
        duration: this.options.duration.value,
      };
    };
    return fromStream(order, streamRun<Name>);
  }
}
