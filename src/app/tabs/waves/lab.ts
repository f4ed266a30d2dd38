import { batch, computed, signal } from '@preact/signals-core';
import type { CarriedMotion } from '../../../model/picture/frame.ts';
import { narrowed, type Value } from '../../../model/schema/field.ts';
import { readValues } from '../../../model/schema/schema.ts';
import { PRESETS } from '../../../model/settings/presets.ts';
import { PRESET_FIELD, resolveSettings, type SettingsInput } from '../../../model/settings/resolve.ts';
import type { Settings } from '../../../model/settings/table.ts';
import { holdingOf } from '../../../model/simulation.ts';
import type { Pulse } from '../../../model/waves/hand-motion.ts';
import { RECORD_INTERVAL, RopeRun } from '../../../model/waves/rope-run.ts';
import type { Metres, Seconds } from '../../../physics/units.ts';
import { clamp } from '../../../views/scale.ts';
import type { TabModel } from '../../links/link.ts';
import type { LinkReader } from '../../links/reader.ts';
import type { LinkValues } from '../../links/text.ts';
import type { Clock } from '../../state/clock.ts';
import { attempt } from '../../state/notice.ts';
import { createOptions, resetOptions, valuesOf } from '../../state/options.ts';
import type { Viewing } from '../../state/viewing.ts';
import { motionFromLink, motionToLink, settingsFromLink, settingsToLink } from '../../string/link.ts';
import { MOST_PULSES, pulsesFromText, pulsesToText } from './link.ts';
import { HAND_REACH, LONG_ROPE, ROPE_FIELDS, ROPE_RULES, WAVES_OPTIONS, type RopeKey } from './options.ts';

const ONE_PULSE: readonly Pulse[] = [{ time: 0, size: 1 }];
/** The most work, in points times steps, for one frame and for replaying a link. A rope that needs more runs slow. */
const FRAME_WORK = 1e6;
const REPLAY_WORK = 2e7;
/** While it runs, the plots are drawn again after this many records. */
const RECORDS_A_PLOT = 8;
const STEP: Seconds = 0.02;
/** A key moves the hand this far, in this time. */
const NUDGE = { height: 0.04, duration: 0.08 };

/** The state of the Waves tab. Its rope is slow enough to be stepped on the page, so it follows the hand at once. */
export class WavesLab implements TabModel {
  readonly viewing: Viewing;
  readonly clock: Clock;
  readonly settings = signal(LONG_ROPE);
  readonly options = createOptions(WAVES_OPTIONS);
  readonly stopwatch = { reading: signal<Seconds>(0), running: signal(false) };
  /** The pulses with which it starts afresh. */
  private readonly opening = signal(ONE_PULSE);
  private run = new RopeRun(LONG_ROPE, ONE_PULSE);
  /** Counts what is done to the run, besides letting time pass. */
  private readonly acts = signal(0);
  /** Where the pointer has taken the hand since the last frame. */
  private dragged: Metres | undefined;
  private readonly plotted = computed(() =>
    this.clock.running.value
      ? Math.floor(this.clock.time.value / (RECORDS_A_PLOT * RECORD_INTERVAL))
      : this.clock.time.value,
  );

  /** The run changes in place, so these are new at each start and each act, and as time passes. */
  private readonly eachFrame = computed(() => this.runAt(this.clock.time.value));
  private readonly eachPlot = computed(() => this.runAt(this.plotted.value));

  constructor(viewing: Viewing) {
    this.viewing = viewing;
    this.clock = viewing.clock;
  }

  /** The run, for what follows it in every frame. */
  get present(): RopeRun {
    return this.eachFrame.value.run;
  }

  /** The same for the plots, which are spared most frames. */
  get recorded(): RopeRun {
    return this.eachPlot.value.run;
  }

  /** A link to a running rope starts it afresh. One to a paused rope replays it if it can, and else carries its motion. */
  toLink(): LinkValues {
    const run = this.clock.paused.value ? this.present : undefined;
    const replays = run && this.canReplay();
    const unfinished = ({ time }: Pulse): boolean => time + this.settings.value.pulseWidth > this.run.time;
    return {
      ...settingsToLink(ROPE_RULES, this.settings.value),
      pulses: pulsesToText(
        run?.hand.pulses.filter((pulse) => replays || unfinished(pulse)) ?? this.opening.value,
      ),
      ...valuesOf(this.options),
      ...(run && !replays && motionToLink(run.motion)),
    };
  }

  fromLink(link: LinkReader): void {
    const preset = link.takeField('preset', narrowed(PRESET_FIELD, ROPE_RULES.presets));
    const base: Settings = preset
      ? { ...PRESETS[ROPE_RULES.preset].settings, excite: 'pulse', driveFrequency: LONG_ROPE.driveFrequency }
      : LONG_ROPE;
    const settings = settingsFromLink(ROPE_RULES, link, base);
    const pulses = link.take('pulses', pulsesFromText);
    const time = this.clock.time.peek();
    const motion = motionFromLink(link, settings);
    this.restore(
      settings,
      link.takeOptions(this.options),
      pulses,
      this.clock.paused.peek() ? motion : undefined,
    );
    if (time - this.run.time <= this.run.timeFor(REPLAY_WORK))
      this.advance(time - this.clock.time.peek(), time);
    else link.problems.push('time is too far on for the rope to be replayed to there.');
  }

  leftOut(): string[] {
    const { paused } = this.clock;
    return [
      ...(paused.peek() && !this.canReplay() ? ['what the plots have recorded so far'] : []),
      ...(!paused.peek() && !this.run.scripted ? ['the waves now on the rope, unless you pause first'] : []),
      ...(this.stopwatch.reading.peek() > 0 ? ['the stopwatch’s reading'] : []),
    ];
  }

  /** What is not given is as the tab opens. */
  restore(
    settings: Settings,
    options: Partial<Record<string, Value>> = {},
    pulses = ONE_PULSE,
    motion?: CarriedMotion,
  ): void {
    batch(() => {
      this.settings.value = settings;
      resetOptions(this.options, options);
      this.resetStopwatch();
      this.start(pulses, motion);
    });
  }

  /** A change to an end, the knot or the pulse starts afresh; any other carries the waves on. Bad input is explained and changes nothing. */
  change(input: SettingsInput): boolean {
    return attempt(() => {
      const before = this.settings.peek();
      const given = readValues(
        ROPE_FIELDS,
        input,
        'There is no setting',
        (key) => ROPE_FIELDS[key as RopeKey].label,
      );
      const after = resolveSettings(given, before);
      const changed = (...keys: RopeKey[]): boolean => keys.some((key) => before[key] !== after[key]);
      const afresh = after.excite === 'shake' ? changed('excite') : changed('height', 'pulseWidth');
      batch(() => {
        this.settings.value = after;
        if (afresh || holdingOf(before) !== holdingOf(after)) this.replay();
        else if (
          changed(
            'excite',
            'height',
            'driveFrequency',
            'tension',
            'density',
            'stiffness',
            'damping',
            'friction',
            'length',
          )
        )
          this.act((run) => run.change(after));
      });
    });
  }

  /** From a still rope, with the pulses that it opened with. */
  replay(): void {
    this.start(
      this.opening.peek().length > 0 && this.opening.peek()[0].time === 0 ? this.opening.peek() : ONE_PULSE,
    );
  }

  rest(): void {
    batch(() => {
      this.change({ excite: 'pulse' });
      this.start([]);
      this.viewing.noteReset();
    });
  }

  sendPulse(size: 1 | -1): void {
    this.takeOver(() => this.act((run) => run.send(size)));
  }

  toggleShake(): void {
    batch(() => {
      this.change({ excite: this.settings.peek().excite === 'shake' ? 'pulse' : 'shake' });
      this.clock.paused.value = false;
    });
  }

  /** The rope's end is there in the next frame. */
  dragHand(height: Metres): void {
    if (Number.isFinite(height)) this.takeOver(() => (this.dragged = clamp(height, -HAND_REACH, HAND_REACH)));
  }

  nudgeHand(direction: number): void {
    const to = clamp(this.run.hand.target + direction * NUDGE.height, -HAND_REACH, HAND_REACH);
    this.takeOver(() => this.act((run) => run.moveHand(to, NUDGE.duration)));
  }

  /** One frame, which took this long on the wall. */
  runFor(elapsed: Seconds): void {
    const duration = Math.min(elapsed * this.options.speed.peek(), this.run.timeFor(FRAME_WORK));
    if (this.dragged !== undefined && duration > 0) {
      this.run.moveHand(this.dragged, duration);
      this.dragged = undefined;
    }
    this.advance(duration);
  }

  step(): void {
    batch(() => {
      this.clock.paused.value = true;
      this.advance(STEP);
    });
  }

  resetStopwatch(): void {
    this.stopwatch.running.value = false;
    this.stopwatch.reading.value = 0;
  }

  private advance(duration: Seconds, to: Seconds = this.clock.time.peek() + duration): void {
    const { reading, running } = this.stopwatch;
    this.run.advanceTo(to);
    batch(() => {
      this.clock.time.value = to;
      if (running.peek()) reading.value = reading.peek() + duration;
    });
  }

  private start(pulses: readonly Pulse[], motion?: CarriedMotion): void {
    const settings = this.settings.peek();
    this.run = new RopeRun(settings, settings.excite === 'shake' ? [] : pulses, motion);
    this.dragged = undefined;
    batch(() => {
      this.opening.value = motion ? ONE_PULSE : pulses;
      this.clock.restart(motion?.time);
    });
  }

  /** Whatever the hand is told to do ends its shaking, and runs a paused rope. */
  private takeOver(deed: () => void): void {
    batch(() => {
      if (this.settings.peek().excite === 'shake') this.change({ excite: 'pulse' });
      this.clock.paused.value = false;
      deed();
    });
  }

  private act(deed: (run: RopeRun) => void): void {
    deed(this.run);
    this.acts.value = this.acts.peek() + 1;
  }

  private canReplay(): boolean {
    const { run } = this;
    return run.scripted && run.time < run.timeFor(REPLAY_WORK) - 1 && run.hand.pulses.length <= MOST_PULSES;
  }

  private runAt(time: number): { run: RopeRun; version: number[] } {
    return { run: this.run, version: [time, this.clock.take.value, this.acts.value] };
  }
}
