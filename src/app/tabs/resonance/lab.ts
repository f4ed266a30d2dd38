import { signal } from '@preact/signals-core';
import { exciterOf } from '../../../model/exciters/excitation.ts';
import { toggle, type NumberField } from '../../../model/schema/field.ts';
import type { Schema, ValuesOf } from '../../../model/schema/schema.ts';
import type { Settings, Setup } from '../../../model/settings/table.ts';
import { LinkReader } from '../../links/reader.ts';
import type { LinkValues } from '../../links/text.ts';
import { createOptions } from '../../state/options.ts';
import { Viewing } from '../../state/viewing.ts';
import { StringLab } from '../../string/lab.ts';
import { STRING_OPTIONS } from '../../string/options.ts';
import { STRING_PRESETS } from '../../string/rules.ts';
import { Notebook } from './notebook.ts';
import { Sweeps } from './sweeps.ts';

export const RESONANCE_OPTIONS = {
  ...STRING_OPTIONS,
  strobe: toggle('Stroboscope', false, 'Shows the string only as it is at each flash.'),
  strobeRate: {
    label: 'Strobe rate',
    unit: 'Hz',
    min: 0.1,
    max: 10_000,
    initial: 100,
    slider: { min: 10, max: 2000, log: true },
    help: "Flashes a second. At the string's own frequency it seems to stand still.",
  },
  curveScale: {
    label: 'Scale of the curve',
    choices: { linear: 'Linear', log: 'Log' },
    initial: 'linear',
    help: 'Linear, or logarithmic.',
  },
  curveRange: {
    label: 'Range of the curve',
    choices: { all: 'All', peak: 'This peak' },
    initial: 'all',
    help: 'The first ten peaks, or the one nearest the drive.',
  },
  notebookAxis: {
    label: 'Plot against',
    choices: { loops: 'n', tension: '√T', length: '1/L', density: '1/√μ' },
    initial: 'loops',
    help: "What the notebook's frequencies are plotted against.",
  },
} satisfies Schema;

export type ResonanceValues = ValuesOf<typeof RESONANCE_OPTIONS>;

/** Near an end no low mode has a node, so the coil can drive them all and the pickup sees them all. */
const BENCH: Partial<Settings> = {
  excite: 'drive',
  position: 0.07,
  pickup: 'displacement',
  pickupPosition: 0.13,
};

const SWEPT: NumberField = {
  label: 'Swept',
  unit: '',
  min: 0,
  max: 1000,
  integer: true,
  help: 'How many points Sweep has measured.',
};

export class ResonanceLab extends StringLab {
  override readonly options = createOptions(RESONANCE_OPTIONS);
  readonly sweeps = new Sweeps(this);
  readonly notebook = new Notebook();
  /** From 0 to 1 while Settle is under way. Setting it to undefined cancels that. */
  readonly settleProgress = signal<number | undefined>(undefined);

  constructor(viewing: Viewing) {
    super(viewing, {
      preset: 'sonometer',
      presets: ['sonometer', ...STRING_PRESETS],
      bridges: ['rigid'],
      ends: ['fixed', 'free'],
      starts: ['drive'],
      adapt: (settings) => (exciterOf(settings).drive ? settings : { ...settings, ...BENCH }),
    });
  }

  /** A link says how many points there were, and the solver measures them again. */
  override toLink(): LinkValues {
    const count = (setup: Setup | undefined): number | undefined =>
      (setup && this.sweeps.pointsOf(setup).length) || undefined;
    return { swept: count(this.setup.value), 'kept.swept': count(this.keptSetup.value), ...super.toLink() };
  }

  override fromLink(link: LinkReader): void {
    super.fromLink(link);
    const [present, kept] = ['swept', 'kept.swept'].map((key) => Number(link.takeField(key, SWEPT) ?? 0));
    this.sweeps.restore(present, kept);
  }

  override leftOut(): string[] {
    return this.notebook.rows.peek().length > 0 ? ['the notebook’s rows'] : [];
  }
}
