// The Set-up tab's state: the shared guitar on the bench, with one string and one fret in hand.
import { batch, computed, signal } from '@preact/signals-core';
import { streamBuzz } from '../../../engine/setup/runs.ts';
import type { BuzzOrder } from '../../../engine/setup/setup-worker.ts';
import { DEFAULT_STROKE } from '../../../model/guitar/chord.ts';
import {
  isSameGuitar,
  stringsOnNeck,
  type GuitarDescription,
  type StringDescription,
} from '../../../model/guitar/description.ts';
import { CHORDS } from '../../../model/guitar/fingering.ts';
import { toMicrometres } from '../../../model/guitar/restring.ts';
import { toggle } from '../../../model/schema/field.ts';
import { mapValues, type Schema } from '../../../model/schema/schema.ts';
import { withRemedy, type Remedy } from '../../../model/setup/advice.ts';
import type { CleanPluck } from '../../../model/setup/clean-pluck.ts';
import { reportOn } from '../../../model/setup/report.ts';
import { SlowBuzz, type BuzzFrame } from '../../../model/setup/slow-buzz.ts';
import { UNITS, UNITS_FIELD } from '../../../model/setup/units.ts';
import type { Seconds } from '../../../physics/units.ts';
import type { TabModel } from '../../links/link.ts';
import type { LinkReader } from '../../links/reader.ts';
import type { LinkValues } from '../../links/text.ts';
import { fromStream } from '../../state/from-worker.ts';
import { attempt } from '../../state/notice.ts';
import { createOptions, resetOptions, valuesOf } from '../../state/options.ts';
import type { Viewing } from '../../state/viewing.ts';
import { guitarFromLink, guitarToLink } from '../../workshop/link.ts';
import { before, changeGuitar, frets, guitar, lastFret } from '../../workshop/state.ts';

const SETUP_OPTIONS = {
  string: {
    label: 'String',
    unit: '',
    min: 0,
    max: 7,
    integer: true,
    initial: 0,
    help: 'The one in hand, from 0, the lowest.',
  },
  heldFret: {
    label: 'Fret',
    unit: '',
    min: 0,
    max: 48,
    integer: true,
    initial: 5,
    help: 'Where it is pressed.',
  },
  units: UNITS_FIELD,
  together: toggle(
    'All strings alike',
    true,
    'A change of scale, action or nut action is made to every string.',
  ),
  strength: {
    label: 'Strength',
    unit: '',
    min: 0.05,
    max: 1,
    initial: DEFAULT_STROKE.strength,
    help: 'How hard the notes that you hear are plucked. Above the hardest clean pluck they buzz.',
  },
  heardChord: {
    label: 'Chord',
    choices: Object.fromEntries(Object.keys(CHORDS).map((name) => [name.toLowerCase(), name])),
    initial: 'e',
    help: 'The chord that you hear.',
  },
  buzzShows: {
    label: 'The map shows',
    choices: { strength: 'Strength', strikes: 'Fret struck' },
    initial: 'strength',
    help: 'The hardest clean pluck, or the fret that it then strikes.',
  },
} satisfies Schema;

/** Those that `together` changes on every string. */
const SHARED: readonly string[] = ['scale', 'action', 'nutAction'];
/** In slow motion a period lasts this long, and this many are shown. */
export const SLOW = { period: 3, periods: 4 };

export class Bench implements TabModel {
  readonly viewing: Viewing;
  readonly options = createOptions(SETUP_OPTIONS);
  /** A guitar may have fewer than were chosen on the last one. */
  readonly index = computed(() => Math.min(this.options.string.value, guitar.value.strings.length - 1));
  readonly fret = computed(() => Math.min(this.options.heldFret.value, lastFret.value));
  readonly units = computed(() => UNITS[this.options.units.value]);
  readonly report = computed(() => reportOn(guitar.value, frets.value));
  readonly onNeck = computed(() => stringsOnNeck(guitar.value, frets.value)[this.index.value]);
  /** The guitar as it was, if that differs and has as many strings and frets. */
  readonly earlier = computed((): GuitarDescription | undefined => {
    const [was, is] = [before.value, guitar.value];
    const isLike = was.strings.length === is.strings.length && was.frets === is.frets;
    return isLike && !isSameGuitar({ ...was, name: is.name }, is) ? was : undefined;
  });
  readonly earlierOnNeck = computed(
    () => this.earlier.value && stringsOnNeck(this.earlier.value, frets.value)[this.index.value],
  );

  /** A map that is on its way keeps the last one's rows until it has its own. */
  private lastRows: CleanPluck[][] = [];
  private readonly buzzAnswers = fromStream(
    (): BuzzOrder => ({ guitar: { ...guitar.value, name: 'Guitar' }, frets: frets.value }),
    (order) => this.buzzRows(order),
  );
  readonly buzz = computed(() =>
    guitar.value.strings.map(
      (_, i): readonly CleanPluck[] => this.buzzAnswers.value?.result.at(i)?.slice(0, lastFret.value) ?? [],
    ),
  );
  readonly cleanPluck = computed((): CleanPluck | undefined =>
    this.buzz.value[this.index.value].at(this.fret.value),
  );

  /** The string in slow motion. Any change to it ends that. */
  private readonly subject = computed(() => [this.onNeck.value, this.fret.value]);
  private readonly watched = signal<{ subject: unknown; buzz: SlowBuzz; frame: BuzzFrame } | undefined>(
    undefined,
  );
  readonly motion = computed(() =>
    this.watched.value?.subject === this.subject.value ? this.watched.value : undefined,
  );

  constructor(viewing: Viewing) {
    this.viewing = viewing;
  }

  toLink(): LinkValues {
    return { ...guitarToLink(true), ...valuesOf(this.options) };
  }

  fromLink(link: LinkReader): void {
    guitarFromLink(link);
    resetOptions(this.options, link.takeOptions(this.options));
  }

  leftOut(): string[] {
    return [];
  }

  /**
   * Changes the string in hand, and the others by as much where they go together.
   * @throws InputError, having changed nothing.
   */
  changeString(changes: Partial<StringDescription>, index: number = this.index.peek()): void {
    const present = guitar.peek();
    const own = present.strings[index];
    const shared = Object.entries(changes).filter(
      ([key]) => this.options.together.peek() && SHARED.includes(key),
    );
    const strings = present.strings.map((string, i) => {
      const moved = (value: unknown, key: string): number =>
        toMicrometres(Number(Reflect.get(string, key)) + Number(value) - Number(Reflect.get(own, key)));
      return { ...string, ...(i === index ? changes : mapValues(Object.fromEntries(shared), moved)) };
    });
    changeGuitar({ ...present, strings }, `${index} ${Object.keys(changes).join()}`);
  }

  applyRemedy(remedy: Remedy): void {
    attempt(() => changeGuitar(withRemedy(guitar.peek(), this.report.peek(), remedy), '', true));
  }

  toggleSlowMotion(): void {
    if (this.motion.peek()) return this.stopSlowMotion();
    attempt(() => {
      const buzz = new SlowBuzz(
        guitar.peek(),
        frets.peek(),
        this.index.peek(),
        this.fret.peek(),
        this.options.strength.peek(),
      );
      batch(() => {
        this.watched.value = { subject: this.subject.peek(), buzz, frame: buzz.frameAt(0) };
        this.viewing.clock.paused.value = false;
        this.viewing.clock.state.value = 'free';
      });
    });
  }

  stopSlowMotion(): void {
    this.watched.value = undefined;
  }

  /** Says whether it still moves. */
  run(elapsed: Seconds): boolean {
    const motion = this.motion.peek();
    if (!motion) return false;
    const { buzz, frame } = motion;
    const time = frame.time + (elapsed * buzz.period) / SLOW.period;
    this.watched.value =
      time < SLOW.periods * buzz.period ? { ...motion, frame: buzz.frameAt(time) } : undefined;
    return true;
  }

  private async *buzzRows(order: BuzzOrder): AsyncGenerator<CleanPluck[][]> {
    let count = 0;
    for await (const row of streamBuzz(order)) {
      const kept = this.lastRows[0]?.length === row.length ? this.lastRows : [];
      this.lastRows = kept.toSpliced(count++, 1, row);
      yield this.lastRows;
    }
  }
}
