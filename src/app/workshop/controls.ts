// The panel's rows for choosing, opening, restringing and retuning the shared guitar.
import { computed } from '@preact/signals-core';
import { checkGuitarSize, guitarJson, parseGuitar } from '../../model/guitar/file.ts';
import { builtInName, GUITARS } from '../../model/guitar/guitars.ts';
import {
  notesOf,
  restring,
  retune,
  stringSetOf,
  tuningOf,
  TUNINGS,
  type StringSet,
} from '../../model/guitar/restring.ts';
import { INSTRUMENT_SETTINGS } from '../../model/guitar/settings.ts';
import { download, fileWord } from '../files/download.ts';
import type { ValueControl } from '../panel/controls.ts';
import { attempt, showError, showNotice } from '../state/notice.ts';
import {
  addGuitar,
  builtInSource,
  changeGuitar,
  chooseGuitar,
  followOtherWindows,
  guitar,
  ownEntry,
  ownGuitars,
} from './state.ts';

const OWN = 'own-';
/** As one text, so that the menu is made anew only when a name changes. */
const ownNames = computed(() => ownGuitars.value.map(({ name }) => name).join('\n'));

export function guitarControl(): ValueControl {
  followOtherWindows();
  return {
    id: 'guitar',
    field: {
      label: 'Guitar',
      get choices(): Record<string, string> {
        const own = ownNames.value.split('\n').filter(Boolean);
        return {
          ...INSTRUMENT_SETTINGS.guitar.choices,
          ...Object.fromEntries(own.map((name, i) => [OWN + i, name])),
        };
      },
      help: 'A built-in guitar, or one of your own. Whatever you change on the Set-up tab is kept as your own.',
    },
    read() {
      const own = ownEntry(guitar.value);
      return own ? OWN + ownGuitars.value.indexOf(own) : builtInSource(guitar.value)?.guitar;
    },
    otherwise: 'Not yet one of yours',
    write(given) {
      const name = builtInName(String(given));
      chooseGuitar(name ? GUITARS[name] : ownGuitars.peek()[Number(String(given).slice(OWN.length))]);
    },
  };
}

export function stringingControls(): ValueControl[] {
  const { stringSet, tuning } = INSTRUMENT_SETTINGS;
  const hasSix = (): boolean => guitar.value.strings.length === 6;
  const tune: ValueControl['write'] = (given) =>
    attempt(() => changeGuitar(retune(guitar.peek(), String(given), tuning.label)));
  return [
    {
      id: 'stringSet',
      field: stringSet,
      read: () => stringSetOf(guitar.value),
      otherwise: 'Its own',
      write: (given) =>
        attempt(() => changeGuitar(restring(guitar.peek(), given as StringSet, stringSet.label))),
      shown: hasSix,
    },
    {
      id: 'tuning',
      field: { label: tuning.label, choices: tuning.choices, help: tuning.help },
      read: () => Object.keys(TUNINGS).find((name) => name === tuningOf(guitar.value)),
      otherwise: 'As typed',
      write: tune,
      shown: hasSix,
    },
    {
      id: 'notes',
      field: {
        label: 'Open notes',
        tidy: tuning.tidy,
        help: 'From the low string up, such as C G D G B D, or with octaves.',
      },
      read: () => notesOf(guitar.value),
      write: tune,
    },
  ];
}

export function saveGuitarFile(): void {
  download(`${fileWord(guitar.peek().name) || 'guitar'}.json`, guitarJson(guitar.peek()));
}

export async function openGuitarFile(file: File): Promise<void> {
  try {
    checkGuitarSize(file.name, file.size);
    addGuitar(parseGuitar(file.name, await file.text()));
    showNotice(`${guitar.peek().name} has been opened.`);
  } catch (error) {
    showError(error);
  }
}

/** Takes the descriptions among dropped files, and says whether there were any. */
export function takeGuitarFiles(files: File[]): boolean {
  if (!files.every(({ name }) => /\.json$/i.test(name))) return false;
  void (async (): Promise<void> => {
    for (const file of files) await openGuitarFile(file);
  })();
  return true;
}
