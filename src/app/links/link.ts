// The page's state as the part of a link after "#". The format is in docs/links.md.
import { batch } from '@preact/signals-core';
import {
  quote,
  readChoiceField,
  readNumberField,
  readToggle,
  type NumberField,
} from '../../model/schema/field.ts';
import type { ValuesOf } from '../../model/schema/schema.ts';
import { InputError } from '../../physics/input-error.ts';
import { CAMERA_VIEWS, type CameraPose, type CameraView } from '../../views/stage/camera.ts';
import { openedMesh } from '../mesh/state.ts';
import { display, DISPLAY_OPTIONS } from '../state/preferences.ts';
import { Viewing } from '../state/viewing.ts';
import { isFormat1Cut, isFormat1Key, migrateFormat1 } from './format-1.ts';
import { LinkReader } from './reader.ts';
import { linkPairs, linkText, type LinkValues } from './text.ts';

const VERSION = 2;
/** The last key of a link that Share wrote, by which one that has been cut short is known. */
const END = 'end';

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

/** The state of a tab, which writes and reads its own part of a link. */
export interface TabModel {
  toLink(): LinkValues;
  /** Takes the keys that it knows. What the link lacks goes back to how the tab opens. */
  fromLink(link: LinkReader): void;
  /** What is on the screen that a link does not carry, in words. */
  leftOut(): string[];
}

/** A tab, as far as its links go. */
export interface Linked {
  readonly tab: { readonly id: string; readonly plots: object; readonly lessons: object };
  readonly viewing: Viewing;
  readonly model: TabModel;
}

export type DisplayValues = ValuesOf<typeof DISPLAY_OPTIONS>;

export function writeLink({ tab, viewing, model }: Linked, shown: DisplayValues): string {
  const { plots, camera, pausedAt, lesson } = viewing.view;
  return linkText({
    v: VERSION,
    tab: tab.id,
    lesson,
    ...shown,
    plots: plots.join('_'),
    camera: typeof camera === 'string' ? camera : camera.map((value) => value.toFixed(4)).join('_'),
    time: pausedAt,
    openedGuitar: openedMesh.value !== undefined,
    ...model.toLink(),
    [END]: true,
  });
}

/** Sets a tab to all that can be read. Each value that cannot is named in `problems`, and the rest still loads. */
export function openLink(
  text: string,
  { tab, viewing, model }: Linked,
  isResumed: boolean = false,
): { shown: Partial<DisplayValues>; problems: string[] } {
  const link = Object.assign(readerFor(text), { isResumed });
  link.take('tab', (given) => readName({ [tab.id]: tab }, given, 'tab'));
  batch(() => {
    viewing.restore({
      plots: link.take('plots', (given) =>
        viewing.first.plots.map((usual, slot) =>
          readName(tab.plots, given.split('_')[slot] ?? usual, 'plots'),
        ),
      ),
      camera: link.take('camera', readCamera),
      lesson: link.take('lesson', (given) => readName(tab.lessons, given, 'lesson')),
      pausedAt: link.take('time', (given) => readNumberField(TIME_FIELD, given, 'time')),
    });
    model.fromLink(link);
  });
  const shown = link.takeOptions(display);
  if (link.take('openedGuitar', readToggle) && !openedMesh.peek())
    link.problems.push(
      'It was made with a guitar that had been opened from a file. Until that is opened again ours is shown, on which a stopped note may have another pitch.',
    );
  const unknown = link.untaken().filter((key) => !isFormat1Key(key));
  return {
    shown,
    problems: [...link.problems, ...unknown.map((key) => `There is no setting ${quote(key)}.`)],
  };
}

/** The link's keys in today's format. One with no version was written by hand, and names only what differs from its preset. */
function readerFor(text: string): LinkReader {
  const pairs = linkPairs(text);
  const version = Number(pairs.get('v'));
  const isCut = version === 1 ? isFormat1Cut(pairs) : version === VERSION && !pairs.has(END);
  // Its last value may have lost its last digits.
  if (isCut) pairs.delete([...pairs.keys()].at(-1) ?? '');
  else if (version === 1) migrateFormat1(pairs);
  pairs.delete(END);
  const link = new LinkReader(pairs, version > 0 && !isCut);
  link.takeField('v', { ...TIME_FIELD, unit: '', min: 1, integer: true });
  if (version > VERSION) link.problems.push('It was made by a newer Monochord.');
  if (isCut)
    link.problems.push(
      'It has been cut short, so this may not be the set-up that was sent. Ask for the whole link.',
    );
  return link;
}

/** One of the keys of `table`, in any case. */
function readName(table: object, given: string, key: string): string {
  const choices = Object.fromEntries(Object.keys(table).map((name) => [name.toLowerCase(), name]));
  return choices[readChoiceField({ label: '', help: '', choices }, given, key)];
}

function readCamera(text: string): CameraView | CameraPose {
  const parts = text.split('_');
  if (parts.length !== 6)
    return readChoiceField({ label: '', help: '', choices: CAMERA_VIEWS }, text, 'camera');
  const pose = parts.map((part) => readNumberField(POSE_FIELD, part, 'camera'));
  if (Math.hypot(pose[0] - pose[3], pose[1] - pose[4], pose[2] - pose[5]) < 0.01)
    throw new InputError('camera stands on the point that it looks at.');
  return pose;
}
