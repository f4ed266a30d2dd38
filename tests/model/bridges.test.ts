// The three bridges behind one interface: the library's string, the picture and the long plot jobs.
import { describe, expect, it } from 'vitest';
import {
  audibleNote,
  createString,
  rawNote,
  resolveSettings,
  startAmplitude,
  type SettingsInput,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { shares } from '../../src/model/sitar/shares.ts';
import { tracks } from '../../src/model/sitar/tracks.ts';
import { decibels, largestDifference, peak, plucked } from '../support/strings.ts';

const sitar = (changes: SettingsInput = {}) => resolveSettings({ preset: 'sitar', ...changes });
/** The contact point starts on the bridge, and runs off when the steep side of the pluck arrives. */
const RUNS_OFF = sitar({ bridge: 'wrapped', bridgeWidth: 0.15, bridgeModes: 3, depth: 6, position: 0.9 });

/** Asks until the time is reached, as the page does. */
function frameAt(moving, settings, time, withSweep = false) {
  for (;;) {
    const frame = moving.frameAt({ setup: { settings }, take: 1, time, withSweep });
    if (frame.time >= time) return frame;
  }
}

describe.each(['wrapped', 'curved'] as const)('on a %s bridge', (bridge) => {
  const settings = sitar({ bridge });

  it('a string is silent until plucked, and gives the same samples in blocks of any size', () => {
    const string = createString(settings);
    expect(peak(record(string, 0.01).samples)).toBe(0);
    const whole = plucked(settings, 0.05).samples;
    const pieces = new Float64Array(whole.length);
    string.pluck();
    for (let at = 0, size = 1; at < pieces.length; at += size, size += 7)
      string.render(pieces.subarray(at, at + size));
    expect(pieces).toEqual(whole);
  });

  it('a note has the common loudness', () => {
    const [first] = audibleNote(createString(settings), 3);
    expect(decibels(Math.hypot(...first) / Math.sqrt(first.length))).toBeCloseTo(-18, 0);
  });

  it('a damped string falls asleep', () => {
    const string = createString({ ...settings, damping: 200 });
    string.pluck();
    record(string, 0.25);
    expect([string.solver.atRest, peak(record(string, 0.01).samples)]).toEqual([true, 0]);
  });

  it('a ringing string that is given another bridge is plucked afresh, and a still one stays still', () => {
    const others = (['rigid', 'wrapped', 'curved'] as const).filter((other) => other !== bridge);
    const reshaped = bridge === 'curved' ? { bridgeRadius: 2 } : { depth: 0.5 };
    for (const change of [...others.map((other) => ({ bridge: other })), reshaped]) {
      const [string, still] = [createString(settings), createString(settings)];
      string.pluck();
      record(string, 0.0043);
      for (const each of [string, still]) each.set(change);
      expect(record(string, 0.01).samples).toEqual(plucked({ ...settings, ...change }, 0.01).samples);
      expect(peak(record(still, 0.01).samples)).toBe(0);
    }
  });

  it('the picture is the string that is heard, however it is asked for', () => {
    const string = createString(settings);
    string.pluck();
    string.solver.advance(Math.round(0.1 / string.solver.step));
    const stepwise = new MovingString();
    for (let time = 0; time < 0.1; time += 0.0071) frameAt(stepwise, settings, time, true);
    const frame = frameAt(stepwise, settings, 0.1);
    expect(frame.shape).toEqual(frameAt(new MovingString(), settings, 0.1).shape);
    expect(largestDifference(frame.displacements, string.solver.getModes().displacement)).toBeLessThan(1e-7);
  });

  it('a far seek returns early with the time that it reached', () => {
    const lossless = { ...settings, damping: 0, friction: 0 };
    const { time } = new MovingString().frameAt({
      setup: { settings: lossless },
      take: 1,
      time: 1000,
      withSweep: false,
    });
    expect(time).toBeGreaterThan(0);
    expect(time).toBeLessThan(10);
  });

  it('slow motion moves evenly between steps', () => {
    const moving = new MovingString();
    const heights = Array.from(
      { length: 40 },
      (_, i) => frameAt(moving, settings, 0.002 + i * 1e-6).shape[128],
    );
    const moves = heights.slice(1).map((height, i) => height - heights[i]);
    expect(Math.min(...moves.map(Math.abs)) / peak(moves)).toBeGreaterThan(0.8);
  });

  it('the close-up shows a string that wraps and unwraps and never enters the bridge', () => {
    const moving = new MovingString();
    const { sweep } = frameAt(moving, settings, 0, true);
    const contacts = Array.from({ length: 40 }, (_, i) => {
      const { bridge: closeUp, shape, amplitudes } = frameAt(moving, settings, i * 1.9e-4);
      // On a grid the string touches within the bridge's own rise between two points.
      const { length, bridgeRadius, bridge: kind } = resolveSettings(settings);
      const gap = kind === 'curved' ? (length / (amplitudes.length + 1)) ** 2 / (8 * bridgeRadius) : 1e-9;
      const { x, surface, string, contact } = closeUp;
      expect(string.some((height, j) => height < surface[j] - 1e-9)).toBe(false);
      expect(
        string.some((height, j) => x[j] > 0 && height - surface[j] <= gap && !(x[j] <= contact + 1e-4)),
      ).toBe(false);
      expect(shape.every((height, j) => height > sweep.low[j] - 1e-4 && height < sweep.high[j] + 1e-4)).toBe(
        true,
      );
      return contact;
    }).filter((contact) => !Number.isNaN(contact));
    expect(Math.max(...contacts) - Math.min(...contacts)).toBeGreaterThan(0.002);
  });
});

it.each<[SettingsInput, string]>([
  [{ excite: 'drive' }, 'A coil cannot drive a string on a curved bridge'],
  [{ excite: 'drive', bridge: 'wrapped' }, 'A coil cannot drive a string on a wrapped bridge'],
  [{ bridge: 'wrapped', depth: 10, position: 0.05 }, 'would start off the bridge'],
  [{ bridge: 'wrapped', excite: 'mode', mode: 21 }, 'has 20 modes'],
  [{ bridge: 'wrapped', length: 0.1 }, 'fewer modes'],
  [{ length: 0.09 }, 'at least 0.1 m'],
  [{ tension: 0.5 }, '20 Hz or more'],
  [{ length: 8, tension: 100 }, 'over 7.5 m'],
  [{ stiffness: 0.1 }, 'too coarse'],
])('%j is refused in words', (changes, words) => {
  expect(() => sitar(changes)).toThrow(words);
});

it('a contact point that runs off the bridge stops the string, and everything says so', () => {
  const string = createString(RUNS_OFF);
  string.pluck();
  expect(string.trouble).toBeUndefined();
  expect(peak(record(string, 0.2).samples.subarray(-100))).toBe(0);
  expect(string.trouble).toContain('off the bridge');
  expect(() => [...rawNote(string, 1)]).toThrow('off the bridge');
  expect(frameAt(new MovingString(), RUNS_OFF, 1, true).trouble).toBe(string.trouble);
  for (const task of [shares, tracks])
    expect([...task({ settings: RUNS_OFF }, 1)].at(-1)).toMatchObject({
      progress: 1,
      trouble: string.trouble,
    });
  string.pluck({ depth: 0.1 });
  expect(peak(record(string, 0.1).samples.subarray(-100))).toBeGreaterThan(0);
  expect(string.trouble).toBeUndefined();
});

it('a contact point that outruns the equations stops the string before it turns to noise', () => {
  const string = createString(sitar({ bridge: 'wrapped', bridgeWidth: 0.15, depth: 3 }));
  string.pluck();
  // The pull of the held string is 0.34 N.
  expect(peak(record(string, 0.5).samples)).toBeLessThan(2);
  expect(string.trouble).toContain('too fast');
});

describe('shares', () => {
  it('grow from a first result at once to a last whose slow flow follows the full equations', () => {
    const results = [...shares({ settings: sitar({ bridge: 'wrapped' }) }, 0.5)];
    const { times, full, slow, mean, progress } = structuredClone(results.at(-1));
    expect([results[0].times.length, progress]).toEqual([1, 1]);
    expect(times.at(-1)).toBeCloseTo(0.5, 4);
    expect(peak(full.map((series, i) => largestDifference(series, slow[i])))).toBeLessThan(0.01);
    expect(mean.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
  });

  it('show the fifth mode filling on a curved bridge only', () => {
    const fifth = (bridge) => [...shares({ settings: sitar({ bridge }) }, 0.3)].at(-1).mean[4];
    expect(fifth('rigid')).toBeLessThan(1e-12);
    expect(fifth('curved')).toBeGreaterThan(0.005);
  });
});

describe('tracks', () => {
  it("read a rigid string's partials at their amplitudes and pitches", () => {
    const settings = sitar({
      bridge: 'rigid',
      damping: 0,
      friction: 0,
      pickup: 'displacement',
      pickupPosition: 0.5,
    });
    const { amplitude, cents, times, spectrogram, columnCount } = [...tracks({ settings }, 0.5)].at(-1);
    expect([times.length, spectrogram.columns.length, times.at(-1)]).toEqual([columnCount, columnCount, 0.5]);
    for (const n of [1, 3, 19]) {
      expect(
        peak(amplitude[n - 1].map((value) => value / startAmplitude(settings, settings, n) - 1)),
      ).toBeLessThan(2e-3);
      expect(peak(cents[n - 1])).toBeLessThan(0.05);
    }
    expect(cents[4].every(Number.isNaN)).toBe(true);
  });

  it('show a curved bridge raising the pitch', () => {
    const { cents } = [...tracks({ settings: sitar() }, 0.3)].at(-1);
    expect(Math.min(...cents[0])).toBeGreaterThan(3);
    expect(Math.max(...cents[0])).toBeLessThan(20);
  });
});

it.each([{}, { bridgeModes: 40 }, { bridgeWidth: 0.15 }])(
  'the mode-locked state, chosen on the sitar with %j, keeps its shares',
  (changes) => {
    const settings = resolveSettings({ wrappedStart: 'locked' }, sitar({ bridge: 'wrapped', ...changes }));
    const { full, trouble } = [...shares({ settings }, 1.5)].at(-1) ?? expect.unreachable();
    expect(trouble).toBeUndefined();
    expect(peak(full.map((series) => Math.max(...series) - Math.min(...series)))).toBeLessThan(0.003);
  },
);

it('a friction or a depth that is given with the locked state stands', () => {
  const given = { bridge: 'wrapped', wrappedStart: 'locked', depth: 1, friction: 2e-8 } as const;
  expect(sitar(given)).toMatchObject(given);
  expect(resolveSettings({ damping: 1 }, sitar(given))).toMatchObject(given);
});
