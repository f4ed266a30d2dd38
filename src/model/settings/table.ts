// Every setting of a single string: those that all have, and those of each exciter and each bridge.
import { hasKnot } from '../../physics/waves/rope.ts';
import type { Bridge } from '../bridges/bridge.ts';
import { BRIDGES } from '../bridges/index.ts';
import { exciterOf, type Excitation, type ExciterName } from '../exciters/excitation.ts';
import type { Exciter } from '../exciters/exciter.ts';
import { EXCITERS } from '../exciters/index.ts';
import { mapValues, type AllOf } from '../schema/schema.ts';
import type { FretRatios } from '../sounding-string.ts';
import { COMMON_ROWS, type CommonSettings, type Conveniences, type SettingRows } from './common.ts';

export type BridgeName = keyof typeof BRIDGES;
type BridgeSettings = AllOf<{
  [Name in BridgeName]: (typeof BRIDGES)[Name] extends Bridge<infer Own> ? Own : never;
}>;

/** Everything that decides how the string moves and what is heard of it. */
export interface Settings extends CommonSettings, Excitation, BridgeSettings {
  readonly farEnd: CommonSettings['farEnd'];
  readonly bridge: BridgeName;
}

/** Valid settings, with the frets that they refer to. */
export interface Setup {
  readonly settings: Settings;
  readonly frets?: FretRatios;
}

export type SettingValues = Settings & Conveniences;
export type SettingKey = keyof SettingValues;

function choicesOf<Name extends string>(
  entries: Readonly<Record<Name, Pick<Exciter | Bridge, 'words'>>>,
): Record<Name, string> {
  return mapValues(entries, ({ words }) => words.label);
}

function rowsOf(entries: Readonly<Record<string, { readonly rows: object }>>): object {
  return Object.assign({}, ...Object.values(entries).map(({ rows }) => rows)) as object;
}

const { position, height, softness, pickup, pickupPosition, scheme, ...stringRows } = COMMON_ROWS;

/**
 * The range, unit, label and help of each setting, by its key.
 * @example
 * SETTINGS.tension.unit; // 'N'
 */
export const SETTINGS = {
  ...stringRows,
  excite: {
    group: 'start',
    label: 'Start',
    choices: choicesOf(EXCITERS),
    initial: 'pluck',
    help: 'How the string is set moving.',
  },
  position,
  height,
  ...rowsOf(EXCITERS),
  softness,
  pickup,
  pickupPosition,
  bridge: {
    group: 'bridge',
    label: 'Bridge',
    choices: choicesOf(BRIDGES),
    initial: 'rigid',
    help: 'What holds the string at the saddle: a point, a parabola on which an ideal string wraps, or a curve that the real string strikes.',
  },
  ...rowsOf(BRIDGES),
  scheme,
} as SettingRows<SettingValues>;

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export function bridgeOf({
  bridge,
}: Pick<Settings, 'bridge'>): Omit<Bridge<BridgeSettings>, 'rows'> & { readonly rows: object } {
  return BRIDGES[bridge];
}

/** Whether a setting is one that all strings have, or that of one of these exciters or bridges. */
export function belongsTo(
  key: SettingKey,
  exciters: readonly ExciterName[],
  bridges: readonly BridgeName[],
): boolean {
  const has = ({ rows }: { readonly rows: object }): boolean => key in rows;
  const owners = [...Object.values(EXCITERS), ...Object.values(BRIDGES)].filter(has);
  return (
    owners.length === 0 ||
    [...exciters.map((name) => EXCITERS[name]), ...bridges.map((name) => BRIDGES[name])].some(has)
  );
}

/** Whether a setting has any effect, with the others as they are. */
export function applies(key: SettingKey, settings: Settings): boolean {
  const ignored = [
    ...exciterOf(settings).ignores,
    ...(bridgeOf(settings).ignores?.(settings) ?? []),
    ...(settings.pickup === 'bridge' ? ['pickupPosition'] : []),
    ...(hasKnot(settings) ? [] : ['junction']),
  ];
  return belongsTo(key, [settings.excite], [settings.bridge]) && !ignored.includes(key);
}

/** The values of an exciter's or a bridge's own settings. */
export function ownValues({ rows }: { readonly rows: object }, settings: Settings): unknown[] {
  return Object.keys(rows).map((key) => settings[key as keyof Settings]);
}

/** The highest fret that can be stopped: ours, or the last of a guitar that has more. */
export function lastFret(frets: FretRatios): number {
  return Math.max(SETTINGS.fret.max, (frets?.length ?? 0) - 1);
}
