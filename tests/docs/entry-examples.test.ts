// An exciter or a bridge costs one file and one line: here the manual's exciter and a small bridge are given that line.
import { expect, it, vi } from 'vitest';
import { toneAmplitude } from '../../src/analysis/partial.ts';
import { LinkReader } from '../../src/app/links/reader.ts';
import { linkText } from '../../src/app/links/text.ts';
import { Viewing } from '../../src/app/state/viewing.ts';
import { PluckLab } from '../../src/app/tabs/pluck/lab.ts';
import { SitarLab } from '../../src/app/tabs/sitar/lab.ts';
import { StringLab } from '../../src/app/string/lab.ts';
import { createString } from '../../src/index.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { FreshPluck } from '../../src/model/readings/fresh-pluck.ts';
import { modeFrequency } from '../../src/physics/string.ts';
import { largestDifference, peak, plucked } from '../support/strings.ts';

vi.mock('../../src/model/exciters/index.ts', async (original) => ({
  EXCITERS: {
    ...(await original<{ EXCITERS: object }>()).EXCITERS,
    ...(await import('../../docs/examples/harmonic-exciter.ts')),
    ...(await import('./touching-exciters.ts')),
  },
}));

vi.mock('../../src/model/bridges/index.ts', async (original) => {
  const { rigidStencil, stringOnGrid } = await import('../../src/model/bridges/rigid.ts');
  const { Contact } = await import('../../src/physics/interactions/contact.ts');
  const { endForce } = await import('../../src/physics/sitar/curved-bridge.ts');
  const pin = {
    words: { label: 'Pin', name: 'pin', model: 'string over a pin' },
    rows: {
      pinDepth: { group: 'bridge', label: 'Depth', unit: 'm', min: 0, max: 1, initial: 1e-4, help: '' },
    },
    mixesModes: true,
    solver(setup, sampleRate) {
      const stencil = rigidStencil(setup, sampleRate);
      const obstacle = { surface: Float64Array.of(-setup.settings.pinDepth), first: 10, heard: false };
      return stringOnGrid(setup, stencil, {
        bridge: {
          interaction: new Contact(obstacle, setup.settings.length / stencil.intervals),
          force: endForce,
        },
      });
    },
  };
  return { BRIDGES: { ...(await original<{ BRIDGES: object }>()).BRIDGES, pin } };
});

const stepTo = (settings, time) => {
  const moving = new MovingString();
  for (;;) {
    const frame = moving.frameAt({ setup: { settings }, take: 1, time, withSweep: true });
    if (frame.time >= time) return frame;
  }
};

it('the exciter is heard, seen, plotted, offered on the Pluck tab and carried in its links', () => {
  const lab = new PluckLab(new Viewing({ plots: [], camera: 'whole' }));
  lab.fromLink(new LinkReader(new URLSearchParams('excite=harmonic&harmonic=3&position=0.1'), false));
  expect(lab.toLink()).toMatchObject({ excite: 'harmonic', harmonic: 3 });
  const settings = lab.settings.value;

  const sound = plucked(settings, 0.5);
  const level = (n) => toneAmplitude(sound, modeFrequency(settings, n), 0.3, 0.2);
  expect(level(3)).toBeGreaterThan(100 * Math.max(level(1), level(2), level(4)));
  const { amplitudes } = stepTo(settings, 0.3);
  expect(amplitudes[2]).toBeGreaterThan(100 * amplitudes[0]);
  const plotted = new FreshPluck({ settings });
  for (const from of [0.2, 0.3, 0.1])
    expect(
      largestDifference(plotted.stretch(from, 0.01).values, sound.samples.subarray(from * 48_000)),
    ).toBeLessThan(1e-9);
});

const rendered = (string, seconds) => {
  const samples = new Float64Array(seconds * 48_000);
  string.render(samples);
  return { samples, sampleRate: 48_000 };
};

it('an exciter that rubs the string starts it, and keeps it going at its own pitch through a change', () => {
  const string = createString({
    excite: 'rub',
    // With less loss a rubbed string only squeaks.
    damping: 2,
    friction: 2e-7,
    position: 0.1,
    pickup: 'displacement',
    pickupPosition: 0.5,
  } as object);
  string.pluck();
  rendered(string, 1);
  const before = toneAmplitude(rendered(string, 0.2), 110, 0, 0.2);
  expect(before).toBeGreaterThan(1e-4);
  string.set({ fret: 5 });
  rendered(string, 3);
  expect(toneAmplitude(rendered(string, 0.2), modeFrequency(string.sounding, 1), 0, 0.2)).toBeGreaterThan(
    before / 4,
  );
});

it('an exciter that has struck does not strike again at a change, even after the note has died', () => {
  const string = createString({ excite: 'tap', damping: 100 } as object);
  string.pluck();
  expect(peak(rendered(string, 1).samples)).toBeGreaterThan(0.01);
  expect(string.solver.atRest).toBe(true);
  string.set({ pickupPosition: 0.2 });
  expect(peak(rendered(string, 0.1).samples)).toBe(0);
});

it("a link keeps an interaction's memory apart from the string's, whatever its names", () => {
  const labFor = () =>
    new StringLab(new Viewing({ plots: [], camera: 'whole' }), {
      preset: 'steel-a',
      presets: ['steel-a'],
      starts: ['tap' as never],
      bridges: ['rigid'],
    });
  const [lab, other] = [labFor(), labFor()];
  lab.change({ excite: 'tap' } as object);
  const moving = new MovingString();
  moving.frameAt({ setup: lab.setup.value, take: 1, time: 2e-4, withSweep: false });
  lab.change({ tension: 100 });
  const { carried } = moving.frameAt({ setup: lab.setup.value, take: 1, time: 2e-4, withSweep: false });
  expect(carried?.state.memory?.time).toBeGreaterThan(0);
  lab.clock.paused.value = true;
  lab.carriedIn.value = carried && { take: lab.clock.take.value, motion: carried };
  other.fromLink(new LinkReader(new URLSearchParams(linkText(lab.toLink())), true));
  expect(other.carried).toEqual(carried);
});

it('the bridge is heard, seen and offered on the Sitar tab', () => {
  const lab = new SitarLab(new Viewing({ plots: [], camera: 'whole' }));
  lab.fromLink(new LinkReader(new URLSearchParams('bridge=pin&pinDepth=0.2mm'), false));
  expect(lab.toLink()).toMatchObject({ bridge: 'pin', pinDepth: 2e-4, otherBridge: 'pin' });
  const settings = lab.settings.value;
  // A pluck at a fifth leaves mode 5 out, until the pin feeds it.
  const { amplitudes } = stepTo(settings, 0.05);
  expect(amplitudes[4]).toBeGreaterThan(1e-3 * amplitudes[0]);
  expect(peak(plucked(settings, 0.05).samples)).toBeGreaterThan(0);
});
