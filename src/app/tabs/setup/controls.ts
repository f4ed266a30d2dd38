// The panel's rows for a guitar's description, in the technician's units.
import {
  GUITAR_FIELDS,
  STRING_COUNTS,
  STRING_FIELDS,
  writePitch,
  type GuitarDescription,
  type StringDescription,
} from '../../../model/guitar/description.ts';
import { guitarBuild } from '../../../model/guitar/build.ts';
import { toMicrometres } from '../../../model/guitar/restring.ts';
import { readField, readNumberField, type NumberField, type Value } from '../../../model/schema/field.ts';
import { GUITAR_STRINGS } from '../../../model/settings/presets.ts';
import { sameFeel } from '../../../model/setup/advice.ts';
import { gaugeFigure } from '../../../model/setup/units.ts';
import { stoppedString } from '../../../physics/guitar/fretted-string.ts';
import type { StringKind } from '../../../physics/string-kinds.ts';
import { noteNumber, stepFrequency } from '../../../physics/temperament.ts';
import { INCH, type Metres } from '../../../physics/units.ts';
import { chooseFiles } from '../../files/choose-files.ts';
import { linkText } from '../../links/text.ts';
import { chooseMeshFiles } from '../../mesh/files.ts';
import { optionControl, type Control, type Section, type ValueControl } from '../../panel/controls.ts';
import { attempt, showNotice } from '../../state/notice.ts';
import { valuesOf } from '../../state/options.ts';
import { display, personal } from '../../state/preferences.ts';
import { guitarControl, openGuitarFile, saveGuitarFile, stringingControls } from '../../workshop/controls.ts';
import {
  changeGuitar,
  forgetGuitar,
  guitar,
  ownEntry,
  undo,
  undoable,
  workshopOptions,
} from '../../workshop/state.ts';
import type { Bench } from './bench.ts';

/** What each slider spans, in mm. */
const SLIDERS = {
  scale: [500, 920],
  action: [0.8, 5],
  nutAction: [0.1, 1.5],
  saddleSetback: [-2, 10],
  nutSetback: [-2, 2],
  relief: [0, 0.8],
  press: [0, 0.8],
} as const;

/** A new kind or gauge is another string, of which nothing has been measured. */
const UNMEASURED = { density: undefined, stiffness: undefined, axialStiffness: undefined };
const GAUGE: NumberField = {
  ...STRING_FIELDS.gauge,
  unit: 'in',
  min: 0.004,
  max: 0.196,
  slider: { min: 0.008, max: 0.13, log: true },
  help: 'Such as .046, 46 or 1.17 mm.',
};

/** A length's row, in the units that are chosen. */
export function lengthControl(
  { units }: Bench,
  id: string,
  field: NumberField,
  [least, most]: readonly [number, number],
  read: () => Metres,
  write: (value: Metres) => void,
): ValueControl {
  const shown = (length: Metres): number => Number((length / units.value.metres).toPrecision(3));
  const inUnits: NumberField = {
    label: field.label,
    help: field.help,
    get unit() {
      return units.value.length;
    },
    get min() {
      return shown(field.min);
    },
    get max() {
      return shown(field.max);
    },
    get slider() {
      return { min: shown(least / 1000), max: shown(most / 1000) };
    },
  };
  return {
    id,
    field: inUnits,
    read: () => read() / units.value.metres,
    format: (value) => String(Number(value.toFixed(units.peek().decimals + 1))),
    write: (given) =>
      attempt(() => write(toMicrometres(readNumberField(inUnits, given, field.label) * units.peek().metres))),
  };
}

export function benchSections(bench: Bench): Section[] {
  const { options } = bench;
  return [
    {
      controls: [
        guitarControl(),
        {
          id: 'undo',
          label: 'Undo',
          run: () => (undoable.peek().length > 0 ? undo() : showNotice('There is nothing to undo.')),
        },
        {
          id: 'open-description',
          label: 'Open a guitar’s file…',
          run: () => chooseFiles(([file]) => void openGuitarFile(file)),
        },
      ],
    },
    { title: 'This string', open: true, controls: stringControls(bench) },
    { title: 'Neck', open: true, controls: neckControls(bench) },
    { title: 'The whole guitar', controls: guitarControls() },
    {
      title: 'Sound',
      controls: [options.strength, options.heardChord, personal.volume, personal.muted].map((option) =>
        optionControl(option),
      ),
    },
  ];
}

function stringControls(bench: Bench): Control[] {
  const own = (): StringDescription => guitar.value.strings[bench.index.value];
  const change = (changes: () => Partial<StringDescription>): boolean =>
    attempt(() => bench.changeString(changes()));
  const { pitch, kind } = STRING_FIELDS;
  return [
    {
      id: 'pitch',
      field: { label: pitch.label, help: pitch.help, tidy: (text) => text },
      read: () => String(writePitch(own().pitch)),
      write: (given) => change(() => ({ pitch: readNumberField(pitch, given, pitch.label) })),
    },
    {
      id: 'kind',
      field: {
        ...kind,
        label: 'Kind',
        help: 'What it is made of. A wound string’s stiffness and stretch are estimates.',
      },
      read: () => own().kind,
      write: (given) => change(() => ({ ...UNMEASURED, kind: given as StringKind })),
    },
    {
      id: 'gauge',
      field: GAUGE,
      read: () => own().gauge / INCH,
      format: (inches) => gaugeFigure(inches * INCH),
      write: (given) => change(() => ({ ...UNMEASURED, gauge: readGauge(given) })),
    },
    ...(['scale', 'action', 'nutAction', 'saddleSetback', 'nutSetback'] as const).map((key) =>
      lengthControl(
        bench,
        key,
        STRING_FIELDS[key],
        SLIDERS[key],
        () => own()[key],
        (value) => bench.changeString({ [key]: value }),
      ),
    ),
    optionControl(bench.options.together),
    { id: 'to-pluck', label: 'Send it to the Pluck tab', run: () => sendToPluck(bench) },
  ];
}

/** A bare number from 4 up is in thousandths of an inch, as guitarists say it. */
function readGauge(given: Value): Metres {
  const thousandths =
    typeof given === 'string' && /^\s*\d+([.,]\d+)?\s*$/.test(given) ? Number(given.replace(',', '.')) : 0;
  return Number(
    (INCH * readNumberField(GAUGE, thousandths >= 4 ? thousandths / 1000 : given, GAUGE.label)).toPrecision(
      12,
    ),
  );
}

function neckControls(bench: Bench): Control[] {
  return [
    ...(['relief', 'press'] as const).map((key) =>
      lengthControl(
        bench,
        key,
        GUITAR_FIELDS[key],
        SLIDERS[key],
        () => guitar.value[key],
        (value) => changeGuitar({ ...guitar.peek(), [key]: value }, key),
      ),
    ),
    wholeControl('frets'),
    optionControl(workshopOptions.meshFrets),
    { id: 'open-guitar', label: 'Measure a 3D model’s frets…', run: chooseMeshFiles },
  ];
}

function wholeControl(key: 'name' | 'body' | 'frets'): ValueControl {
  const field = GUITAR_FIELDS[key];
  return {
    id: key,
    field,
    read: () => guitar.value[key],
    write: (given) =>
      attempt(() => changeGuitar({ ...guitar.peek(), [key]: readField(field, given, field.label) }, key)),
  };
}

function guitarControls(): Control[] {
  const count: NumberField = {
    label: 'Number of strings',
    unit: '',
    ...STRING_COUNTS,
    integer: true,
    help: 'Strings come and go on the bass side, a fourth apart.',
  };
  return [
    wholeControl('name'),
    wholeControl('body'),
    {
      id: 'stringCount',
      field: count,
      read: () => guitar.value.strings.length,
      write: (given) =>
        attempt(() => changeGuitar(withStrings(guitar.peek(), readNumberField(count, given, count.label)))),
    },
    ...stringingControls(),
    { id: 'save-description', label: 'Save it as a file', run: saveGuitarFile },
    {
      id: 'forget-guitar',
      label: 'Forget this guitar',
      run: forgetGuitar,
      shown: () => ownEntry(guitar.value) !== undefined,
    },
  ];
}

function withStrings(described: GuitarDescription, count: number): GuitarDescription {
  const { strings } = described;
  if (count <= strings.length) return { ...described, strings: strings.slice(-count) };
  const doubled = { ...described, strings: [strings[0], ...strings] };
  const lower = { scale: strings[0].scale, pitch: stepFrequency(noteNumber(strings[0].pitch) - 5) };
  return withStrings(sameFeel(doubled, [lower, ...strings]), count);
}

function sendToPluck({ index }: Bench): void {
  const described = guitar.peek();
  const { wires } = guitarBuild({ guitar: described, capo: 0, stringAge: 'new' });
  // The preset says only which of the six strings on the stage it takes the place of.
  const place = Math.max(0, index.peek() - Math.max(0, wires.length - 6));
  const preset = `steel-${GUITAR_STRINGS[place]}`;
  location.hash = linkText({
    tab: 'pluck',
    preset,
    ...stoppedString(wires[index.peek()], 0),
    ...valuesOf(display),
  });
}
