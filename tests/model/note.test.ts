import { expect, it } from 'vitest';
import {
  audibleNote,
  createString,
  PRESETS,
  rawNote,
  renderGuitar,
  resolveSettings,
  type SettingsInput,
} from '../../src/index.ts';
import { silenceReason } from '../../src/model/sound/note.ts';
import { decibels, peak, plucked } from '../support/strings.ts';

const joined = (chunks) => Float32Array.from([...chunks].flatMap((chunk) => [...chunk]));
const heard = (settings: SettingsInput, seconds = 0.6) =>
  joined(audibleNote(createString(settings), seconds));
const loudness = (samples) => decibels(Math.hypot(...samples.subarray(0, 9600)) / Math.sqrt(9600));

const audible: SettingsInput[] = [
  ...Object.keys(PRESETS)
    .filter((preset) => !['slack-rope', 'sonometer'].includes(preset))
    .map((preset) => ({ preset }) as SettingsInput),
  { height: 1e-6 },
  { height: -0.2 },
  { pickup: 'displacement' },
  { pickup: 'bridge' },
  { softness: 0.2 },
  { position: 0.02 },
  { fret: 20 },
];

it.each(audible)('%j plays at the common loudness, under full scale, from and to silence', (settings) => {
  const samples = heard(settings);
  expect(Math.abs(loudness(samples) + 18)).toBeLessThan(1);
  expect(peak(samples)).toBeLessThan(0.98);
  expect(peak([samples[0], ...samples.subarray(-10)])).toBeLessThan(1e-4);
});

it('keeps under full scale where stiffness sharpens the peaks later on', () => {
  expect(
    peak(
      heard(
        { position: 0.01, pickupPosition: 0.99, softness: 0, damping: 0, friction: 0, stiffness: 1e-5 },
        3,
      ),
    ),
  ).toBeLessThan(0.99);
});

it.each([
  [{ height: 0 }, 'no height'],
  [{ excite: 'strike', impulse: 0 }, 'no impulse'],
  [{ excite: 'mode', mode: 4, pickupPosition: 0.25 }, 'node of mode 4'],
  [{ fret: 12, pickupPosition: 0.6 }, 'behind fret 12'],
])('%j stays silent, and says why', (settings: SettingsInput, reason) => {
  expect(peak(heard(settings))).toBeLessThan(1e-8);
  expect(silenceReason({ settings: resolveSettings(settings) })).toContain(reason);
});

it('does not blow an inaudible swing up into noise', () => {
  const samples = heard({ preset: 'slack-rope' });
  // Steps between samples stand for what is high enough to hear.
  expect(loudness(samples.map((value, i) => value - (samples[i - 1] ?? 0)))).toBeLessThan(-80);
  expect(loudness(samples)).toBeLessThan(-24);
  expect(silenceReason(PRESETS['slack-rope'])).toContain('too slowly');
});

it('leaves the raw note exactly as the solver gave it', () => {
  expect(joined(rawNote(createString(), 0.45))).toEqual(Float32Array.from(plucked({}, 0.45).samples));
});

it.each([600.001, 1e12, Infinity, NaN, -1])('refuses %d seconds in the call itself', (seconds) => {
  expect(() => rawNote(createString(), seconds)).toThrow(/^duration must be/);
  expect(() => audibleNote(createString({ excite: 'drive' }), seconds)).toThrow(/^duration must be/);
  expect(() => renderGuitar({}, [], seconds)).toThrow(/^duration must be/);
});

it.each(['curved', 'wrapped'] as const)('gives a %s bridge its first sound after 0.1 s of work', (bridge) => {
  expect(audibleNote(createString({ preset: 'sitar', bridge }), 600).next().value).toHaveLength(4800);
});
