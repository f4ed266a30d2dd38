// The page's state as the part of a link after "#". The format is in docs/links.md.
import {
  narrowed,
  quote,
  readChoiceField,
  readField,
  readNumberField,
  type NumberField,
} from '../../model/settings/field.ts';
import { PRESET_FIELD, resolveSettings } from '../../model/settings/resolve.ts';
import { SETTING_KEYS, type Settings } from '../../model/settings/table.ts';
import { InputError } from '../../physics/input-error.ts';
import { CAMERA_VIEWS, type CameraPose, type CameraView } from '../../views/stage/camera.ts';
import { fretRatios } from './guitar.ts';
import { fieldIn, freshState, presetSettings, type LabRules, type LabState } from './lab.ts';
import { readOption, TAB_OPTIONS, toggle, type OptionRow, type OptionValue, type Values } from './options.ts';
import { DISPLAY_OPTIONS } from './preferences.ts';

const VERSION = 1;

/** What a versioned link means by leaving a setting out. A setting added later gets a row here, so old links keep their meaning. */
const OFF: Partial<Settings> = {
  stiffness: 0,
  damping: 0,
  friction: 0,
  softness: 0,
  fret: 0,
  bridge: 'rigid',
  scheme: 'tuned',
};

const TIME_FIELD: NumberField = {
  label: 'Time',
  unit: 's',
  min: 0,
  max: 1e6,
  help: 'The model time at which it is paused.',
};
const POSE_FIELD: NumberField = {
  label: 'Camera',
  unit: '',
  min: -1000,
  max: 1000,
  help: 'A coordinate, in string lengths.',
};

export interface PageState {
  readonly tab: string;
  readonly lab: LabState;
  readonly display: Values<typeof DISPLAY_OPTIONS>;
}

export function writeLink({ tab, lab, display }: PageState): string {
  const { preset, settings, options, plots, camera, pausedAt, kept, lesson } = lab;
  const keptChanges = Object.entries({ ...kept }).filter(
    ([key, value]) => value !== settings[key as keyof Settings],
  );
  const pose = typeof camera === 'string' ? camera : camera.map((value) => value.toFixed(4)).join('_');
  const values = {
    v: VERSION,
    tab,
    lesson,
    preset,
    ...settings,
    ...display,
    ...options,
    plots: plots.join('_'),
    camera: pose,
    time: pausedAt,
    kept: kept !== undefined,
    ...Object.fromEntries(keptChanges.map(([key, value]) => [`kept.${key}`, value])),
  };
  const link = new URLSearchParams();
  for (const [key, value] of Object.entries(values) as [string, OptionValue | undefined][]) {
    if (value !== undefined && value !== false) link.set(key, String(value === true ? 1 : value));
  }
  return link.toString();
}

/** Reads all that can be read. Each value that cannot is named in `problems`, and the rest still loads. */
export function readLink(text: string, tab: LabRules): { state: PageState; problems: string[] } {
  const link = new LinkReader(text);
  const version = link.take('v', (given) =>
    readNumberField({ ...TIME_FIELD, unit: '', min: 1, integer: true }, given, 'v'),
  );
  if (version && version > VERSION) link.problems.push('It was made by a newer Monochord.');
  link.take('tab', (given) => readName({ [tab.id]: tab }, given, 'tab'));
  const preset =
    link.take('preset', (given) => readChoiceField(narrowed(PRESET_FIELD, tab.presets), given, 'preset')) ??
    tab.preset;

  // Without a version a link was written by hand, and names only what differs from its preset.
  const lacking = version
    ? Object.entries({ ...OFF, excite: tab.starts[0] }).filter(([key]) => !link.has(key))
    : [];
  const base = { ...presetSettings(tab, preset), ...Object.fromEntries(lacking) };
  const readSettings = (prefix: string, over: Settings): Settings => {
    const given = SETTING_KEYS.map(
      (key) =>
        [key, link.take(prefix + key, (value) => readField(fieldIn(tab, key), value, prefix + key))] as const,
    );
    const whole = (): Settings =>
      resolveSettings(Object.fromEntries(given), over, undefined, fretRatios.peek());
    return link.attempt(whole) ?? salvage(given, over);
  };
  const settings = readSettings('', base);
  const hasKept = link.take('kept', (value) => readOption(toggle('', false, ''), value, 'kept'));

  const fresh = freshState(tab, preset, settings);
  const readOptions = <Table extends Record<string, OptionRow>>(
    table: Table,
    usual: Readonly<Record<string, OptionValue>>,
  ): Values<Table> => {
    const entries = Object.entries(table).map(([key, row]) => {
      if (version && 'toggle' in row && !link.has(key)) return [key, false];
      return [key, link.take(key, (value) => readOption(row, value, key)) ?? usual[key] ?? row.initial];
    });
    return Object.fromEntries(entries) as Values<Table>;
  };
  const lab: LabState = {
    ...fresh,
    options: readOptions(TAB_OPTIONS, fresh.options),
    plots: link.take('plots', (value) => readPlots(value, tab)) ?? fresh.plots,
    camera: link.take('camera', readCamera) ?? fresh.camera,
    lesson: link.take('lesson', (value) => readName(tab.lessons, value, 'lesson')),
    kept: hasKept ? readSettings('kept.', settings) : undefined,
    pausedAt: link.take('time', (value) => readNumberField(TIME_FIELD, value, 'time')),
  };
  const state = { tab: tab.id, lab, display: readOptions(DISPLAY_OPTIONS, {}) };
  return {
    state,
    problems: [...link.problems, ...link.untaken().map((key) => `There is no setting ${quote(key)}.`)],
  };
}

/** Where values cannot all hold together, each in turn is taken if it goes with those before. */
function salvage(given: readonly (readonly [string, unknown])[], base: Settings): Settings {
  const unheard = new LinkReader('');
  return given.reduce(
    (settings, [key, value]) =>
      unheard.attempt(() => resolveSettings({ [key]: value }, settings)) ?? settings,
    base,
  );
}

function readPlots(text: string, { plots, firstPlots }: LabRules): string[] {
  const names = text.split('_');
  return firstPlots.map((usual, slot) => readName(plots, names[slot] ?? usual, 'plots'));
}

/** One of the keys of `table`, in any case. */
function readName(table: Readonly<Record<string, unknown>>, given: string, key: string): string {
  const choices = Object.fromEntries(Object.keys(table).map((name) => [name.toLowerCase(), name]));
  return choices[readChoiceField({ label: '', help: '', choices }, given, key)];
}

function readCamera(text: string): CameraView | CameraPose {
  const parts = text.split('_');
  if (parts.length !== 6) return readChoiceField({ ...POSE_FIELD, choices: CAMERA_VIEWS }, text, 'camera');
  const pose = parts.map((part) => readNumberField(POSE_FIELD, part, 'camera'));
  if (Math.hypot(pose[0] - pose[3], pose[1] - pose[4], pose[2] - pose[5]) < 0.01)
    throw new InputError('camera stands on the point that it looks at.');
  return pose;
}

class LinkReader {
  readonly problems: string[] = [];
  private readonly values: URLSearchParams;

  constructor(text: string) {
    this.values = new URLSearchParams(text);
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  /** Reads a key and crosses it off; undefined if it is absent or bad. */
  take<Value>(key: string, read: (given: string) => Value): Value | undefined {
    const given = this.values.get(key);
    this.values.delete(key);
    return given === null ? undefined : this.attempt(() => read(given));
  }

  attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(error.message);
      return undefined;
    }
  }

  untaken(): string[] {
    return [...this.values.keys()];
  }
}
