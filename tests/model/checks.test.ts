import { expect, it } from 'vitest';
import {
  createGuitar,
  createString,
  pluckAmplitude,
  readGuitar,
  resolveSettings,
  runChecks,
  setupReport,
} from '../../src/index.ts';
import { realSubject, runCheck, type Subject } from '../../src/model/checks/check.ts';
import { CHECKS } from '../../src/model/checks/index.ts';
import { measureResponse } from '../../src/model/resonance/response.ts';
import { measureOwnGuitar } from '../../src/node.ts';

const neck = await measureOwnGuitar();

/** A solver that quietly runs other settings than it was given. */
const solving = (distort): Partial<Subject> => ({
  createString: (input, rate) => {
    const settings = resolveSettings(input);
    return createString({ ...settings, ...distort(settings) }, rate);
  },
});

/** The classic mistake: the pluck is put on the nearest grid point. */
const onTheNearestPoint = solving((settings) => {
  const { intervals } = createString(settings).grid.stencil;
  return { position: Math.round(settings.position * intervals) / intervals };
});

const driving = (changes): Partial<Subject> => ({
  measureResponse: ({ settings }, frequency) =>
    measureResponse({ settings: { ...settings, ...changes } }, frequency),
});

const softenedSeries: Partial<Subject> = {
  pluckAmplitude: (pluck, n) => pluckAmplitude({ ...pluck, softness: 0.002 }, n),
};

/** A guitar that is quietly built otherwise than it was asked to be. */
const building = (distort): Partial<Subject> => ({
  createGuitar: (settings, rate, { rebuild = (build) => build, ...options } = {}) =>
    createGuitar(settings, rate, {
      ...options,
      rebuild: (build) => ({ ...rebuild(build), ...distort(rebuild(build)) }),
    }),
});
const withBodyModes = (distort) =>
  building(({ bodyModes }) => ({ bodyModes: bodyModes.map((mode) => ({ ...mode, ...distort(mode) })) }));

/** A set-up that is quietly worked out for other strings. */
const describing = (distort): Partial<Subject> => ({
  setupReport({ guitar = 'steel' } = {}) {
    const { strings, ...rest } = readGuitar(guitar);
    return setupReport({
      guitar: { ...rest, strings: strings.map((string) => ({ ...string, ...distort(string) })) },
    });
  },
});

const BREAKS: Record<string, Partial<Subject>> = {
  period: solving(({ tension }) => ({ tension: tension * 1.0001 })),
  losslessEnergy: solving(() => ({ damping: 1e-8 })),
  projection: softenedSeries,
  fretPlaces: {
    neck: {
      ...neck,
      frets: neck.frets.map((fret) => (fret.fret === 7 ? { ...fret, distance: fret.distance - 1e-4 } : fret)),
    },
  },
  saddlePlace: { neck: { ...neck, saddle: { offset: 1e-4 } } },
  againstModalSum: solving(() => ({ scheme: 'textbook' })),
  energyFormula: solving(({ height }) => ({ height: height * 1.01 })),
  energyOfModes: softenedSeries,
  missingHarmonic3: onTheNearestPoint,
  missingHarmonic5: onTheNearestPoint,
  stretchedPartial6: solving(() => ({ scheme: 'textbook' })),
  stretchedPartial10: solving(({ stiffness }) => ({ stiffness: stiffness * 1.02 })),
  againstHalfWaves: solving(() => ({ stiffness: 2e-5 })),
  bridgeForceShares: solving(({ position }) => ({ position: position + 0.001 })),
  pulseSpeed: solving(({ tension }) => ({ tension: tension * 1.015 })),
  fixedEcho: solving(() => ({ damping: 0.02 })),
  freeEcho: solving(() => ({ damping: 0.02 })),
  // An end whose impedance is 3 % off.
  absorbedEcho: solving(() => ({ junction: 0.95, densityRatio: 1.06 })),
  knotSizes: solving(({ densityRatio }) => ({ densityRatio: densityRatio * 1.06 })),
  knotEnergy: solving(() => ({ damping: 0.005 })),
  freeEndPartials: solving(({ stiffness }) => ({ stiffness: stiffness * 1.2 })),
  onResonance: driving({ damping: 0.82 }),
  betweenResonances: driving({ softness: 0.02 }),
  slowFlowAgainstGalerkin: solving(({ bridgeWidth }) => ({ bridgeWidth: bridgeWidth * 1.01 })),
  contactEnergy: solving(() => ({ damping: 1e-7 })),
  bodyPeaks: building(({ heardModes }) => ({
    heardModes: heardModes.map((mode) => ({ ...mode, frequency: mode.frequency * 1.003 })),
  })),
  // As if the string were pinned at the fret, and not clamped.
  paperCents: describing(() => ({ stiffness: 0 })),
  paperSetbacks: describing(({ axialStiffness }) => ({ axialStiffness: 1.2 * axialStiffness })),
  tunedSympathy: withBodyModes(({ mass }) => ({ mass: mass * 1.1 })),
  detunedSympathy: building(({ wires }) => ({
    wires: wires.map((wire) => ({ ...wire, press: 0, nutAction: 1e-5, ratios: wire.ratios.with(1, 0.998) })),
  })),
  twoDecayRates: building(({ planes }) => ({
    planes: { ...planes, acrossDamping: planes.acrossDamping * 0.95 },
  })),
  pitchGlide: building(({ wires }) => ({
    wires: wires.map((wire) => ({ ...wire, axialStiffness: wire.axialStiffness * 1.15 })),
  })),
  guitarEnergy: withBodyModes(() => ({ quality: 1e7 })),
  modeDecay: solving(({ friction }) => ({ friction: friction * 0.9 })),
};

it('every check passes on the real model', () => {
  expect(runChecks(neck).filter(({ passed }) => !passed)).toEqual([]);
});

it.each(Object.entries(CHECKS))('%s fails on a broken model', (id, check) => {
  expect(BREAKS[id]).toBeDefined();
  expect(runCheck(check, { ...realSubject(neck), ...BREAKS[id] }).passed).toBe(false);
});

it('the checks on the mesh fail when there is no mesh', () => {
  const failed = Object.values(CHECKS)
    .map((check) => runCheck(check, realSubject(null)))
    .filter(({ passed }) => !passed);
  expect(failed.map(({ name }) => name)).toEqual(['Frets on the mesh', 'Saddle on the mesh']);
});
