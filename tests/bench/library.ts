// The library on small and large jobs.
import { formatTable } from '../../src/cli/table.ts';
import {
  audibleNote,
  createGuitar,
  createString,
  measureNote,
  parseChord,
  strumEvents,
  type SettingsInput,
} from '../../src/index.ts';
import { syntheticNote } from '../analysis/measure/synthetic-note.ts';
import { MACHINE } from './machine.ts';
import { race } from './race.ts';

const ROUNDS = 7;
/** Targets, as shares of real time. */
const MOST_FOR_A_STRING = 0.5;
const MOST_FOR_MEASURING = 0.1;

const STRINGS: Record<string, [SettingsInput, number?]> = {
  'steel A': [{}],
  'steel A at 96 kHz': [{}, 96_000],
  'steel A, driven': [{ excite: 'drive' }],
  'steel A with B = 0.01': [{ stiffness: 0.0566 }],
  'steel A with all the friction allowed': [{ damping: 1, friction: 1e-5 }],
  bass: [{ preset: 'bass' }],
  piano: [{ preset: 'piano' }],
  "a piano's top C": [{ preset: 'piano', length: 0.052, stiffness: 2e-3, pitch: 'C8' }],
  'slack rope': [{ preset: 'slack-rope' }],
  sitar: [{ preset: 'sitar' }],
  tanpura: [{ preset: 'tanpura' }],
  'wrapped, 10 modes': [{ preset: 'sitar', bridge: 'wrapped', bridgeModes: 10 }],
  'wrapped, 20 modes': [{ preset: 'sitar', bridge: 'wrapped', bridgeModes: 20 }],
  'wrapped, 40 modes': [{ preset: 'sitar', bridge: 'wrapped', bridgeModes: 40 }],
};

const print = (header: string[], rows: string[][]) => console.log(`\n${formatTable(header, rows)}`);
function aimFor(most: number, milliseconds: number, what: string): void {
  if (milliseconds <= most) return;
  console.error(`MISSED: ${what} takes over ${most} ms.`);
  process.exitCode = 1;
}

console.log(`${MACHINE}. Milliseconds, best of ${ROUNDS}.`);
print(
  ['string', 'a second', 'first sound', 'set()'],
  Object.entries(STRINGS).map(([name, [settings, rate = 48_000]]) => {
    const string = createString(settings, rate);
    const times = race(
      ROUNDS,
      () => [...audibleNote(string, 1)],
      () => audibleNote(createString(settings, rate), 3).next(),
      () => string.set(settings),
    );
    if (settings.bridgeModes !== 40) aimFor(1000 * MOST_FOR_A_STRING, times[0], `a second of ${name}`);
    return [name, ...times.map((time) => time.toFixed(1))];
  }),
);

print(
  ['guitar at Hz', 'a second', 'createGuitar()'],
  [8000, 48_000, 96_000, 384_000].map((rate) => {
    const guitar = createGuitar({}, rate);
    const strum = (): void => {
      guitar.send(...strumEvents(parseChord('000000')));
      guitar.render(new Float32Array(rate));
    };
    return [rate, ...race(ROUNDS, strum, () => createGuitar({}, rate))].map((figure) => figure.toFixed(0));
  }),
);

const NOTE_SECONDS = 5;
print(
  ['a note of Hz', 'in seconds', 'at Hz', 'measureNote()'],
  [
    [27.5, 5, 48_000],
    [110, 5, 48_000],
    [110, 5, 96_000],
    [880, 5, 48_000],
    [110, 600, 48_000],
  ].map(([f0, seconds, sampleRate]) => {
    const note = syntheticNote({
      f0,
      b: 1e-4,
      sampleRate,
      lead: seconds - NOTE_SECONDS,
      seconds: NOTE_SECONDS,
    });
    const [time] = race(ROUNDS, () => measureNote(note));
    aimFor(1000 * MOST_FOR_MEASURING * seconds, time, `measuring ${f0} Hz`);
    return [f0, seconds, sampleRate, Math.round(time)].map(String);
  }),
);
