// Things that act on the one string: anywhere along it, together, and with their energy accounted for.
import { describe, expect, it } from 'vitest';
import { Body } from '../../src/physics/guitar/body.ts';
import { measurePartial } from '../../src/analysis/partial.ts';
import { record } from '../../src/model/checks/check.ts';
import { startingModes } from '../../src/model/exciters/excitation.ts';
import { PRESETS } from '../../src/model/settings/presets.ts';
import { Coil } from '../../src/physics/interactions/coil.ts';
import { Contact } from '../../src/physics/interactions/contact.ts';
import { Dashpot } from '../../src/physics/interactions/dashpot.ts';
import type { Interaction } from '../../src/physics/interactions/interaction.ts';
import { MovingEnd } from '../../src/physics/interactions/moving-end.ts';
import { modePush } from '../../src/physics/pluck.ts';
import { tunedStencil } from '../../src/physics/solver/tuned.ts';
import { SampledString } from '../../src/physics/solver/sampled-string.ts';
import { Footprint } from '../../src/physics/solver/points.ts';
import { LeapfrogString } from '../../src/physics/solver/leapfrog-string.ts';
import { pinnedBasis, type ModeBasis } from '../../src/physics/solver/mode-basis.ts';
import { gridModes } from '../../src/physics/solver/pole.ts';
import { modeFrequency } from '../../src/physics/string.ts';
import { cents, largestDifference } from '../support/strings.ts';

const WIRE = { ...PRESETS['steel-a'].settings, damping: 0, friction: 0 };
const stencil = tunedStencil(WIRE, 48_000);
const { intervals } = stencil;

function stringWith(make: (string: LeapfrogString) => Interaction[], basis = pinnedBasis(intervals)) {
  const string = new LeapfrogString({ string: WIRE, stencil, modes: gridModes(stencil, basis) }, basis);
  const interactions = make(string);
  string.setInteractions(interactions);

  string.setModes(startingModes(WIRE, WIRE, basis.count));
  return { string, interactions };
}

const accounted = (string: LeapfrogString, interactions: Interaction[]) =>
  interactions.reduce((sum, { taken = 0 }) => sum + taken, string.energy());
const pointAt = (place) => Math.round(place * (intervals - 1));
const obstacleAt = (place) =>
  new Contact(
    { surface: Float64Array.of(-2e-5, -1e-5), first: pointAt(place) - 1, heard: false },
    WIRE.length / intervals,
  );
const dashpotAt = (place) => new Dashpot(new Footprint(Float64Array.of(0.5, 0.5), pointAt(place) - 1), 0.05);
const coilAt = (place, string) =>
  new Coil(string, 2 * Math.PI * 110, (n) => 2 * modePush(WIRE, { ...WIRE, position: place }, n));

describe.each([0.02, 0.4, 1])('at %f of the string', (place) => {
  it.each([
    ['an obstacle', () => obstacleAt(place)],
    ['a dashpot', () => dashpotAt(place)],
    ['a coil', (string) => coilAt(0.98 * place, string)],
  ])('%s acts, and accounts for the energy', (_, make) => {
    const { string, interactions } = stringWith((each) => [make(each)]);
    const free = stringWith(() => []).string;
    const before = string.energy();
    for (const each of [string, free]) each.advance(5000);
    expect(accounted(string, interactions) / before).toBeCloseTo(1, 9);
    expect(largestDifference(string.getPoints().now, free.getPoints().now)).toBeGreaterThan(1e-6);
  });
});

it('a string on a body can buzz on a fret under a finger, and all the energy is still there', () => {
  const body = new Body([{ frequency: 100, quality: Infinity, mass: 0.1 }], stencil.step);
  const saddle = { now: 0, before: 0 };
  const end = new MovingEnd(saddle, 1);
  const { string, interactions } = stringWith(() => [obstacleAt(0.9), dashpotAt(0.5), end]);
  const start = string.energy();
  end.measure(string.grid);
  let lowest = 0;
  for (let step = 0; step < 5000; step++) {
    body.force = end.force;
    body.step();
    Object.assign(saddle, { before: saddle.now, now: body.saddle });
    string.advance(1);
    lowest = Math.min(lowest, string.grid.pointAt(pointAt(0.9)));
  }
  body.measure();
  expect(lowest).toBeCloseTo(-1e-5, 6);
  expect(Math.min(body.energy, interactions[1].taken ?? 0) / start).toBeGreaterThan(1e-3);
  expect(end.taken / body.energy).toBeCloseTo(1, 8);
  expect(accounted(string, interactions) / start).toBeCloseTo(1, 8);
});

describe('with a free far end, which is only another mode basis', () => {
  const shape = (i, j) => Math.sin(((i + 0.5) * Math.PI * j) / intervals);
  const free: ModeBasis = {
    intervals,
    reflection: 1,
    count: intervals,
    halfWaves: (n) => n - 0.5,
    toPoints(modes, points = new Float64Array(intervals + 1), count = modes.length) {
      points.forEach(
        (_, j) =>
          (points[j] = modes.subarray(0, count).reduce((sum, mode, i) => sum + mode * shape(i, j), 0)),
      );
      return points;
    },
    toModes(points, modes = new Float64Array(intervals)) {
      modes.forEach(
        (_, i) =>
          (modes[i] = points.reduce(
            (sum, value, j) => sum + ((j < intervals ? 2 : 1) * value * shape(i, j)) / intervals,
            0,
          )),
      );
      return modes;
    },
  };

  it('the string rings at n − ½ half waves, keeps its energy and can leap', () => {
    const { string } = stringWith(() => [], free);
    const [before, leapt] = [string.energy(), string.modesAfter(string.getModes(), 0.3)];
    const heard = new SampledString(string, (n) => ({
      displacement: Math.sin((n - 0.5) * Math.PI * 0.83),
      velocity: 0,
    }));
    const sound = record({ sampleRate: 48_000, render: (block) => heard.render(block) }, 0.3);
    for (const frequency of [1, 2, 7].map((n) => modeFrequency(WIRE, n - 0.5)))
      expect(Math.abs(cents(measurePartial(sound, frequency, 0.25).frequency, frequency))).toBeLessThan(0.1);
    expect(string.energy() / before).toBeCloseTo(1, 9);
    expect(largestDifference(leapt.displacement, heard.getModes().displacement)).toBeLessThan(1e-9);
  });

  it("a dashpot of the string's own impedance on that end takes a wave whole", () => {
    const matched = new Dashpot(
      new Footprint(Float64Array.of(1), intervals),
      Math.sqrt(WIRE.tension * WIRE.density),
    );
    const { string } = stringWith(() => [matched], free);
    const before = string.energy();
    // Two lengths, for the half of the wave that first runs the other way, and a little more.
    string.advance(600);
    expect(string.energy() / before).toBeLessThan(0.005);
    expect(accounted(string, [matched]) / before).toBeCloseTo(1, 9);
  });
});
