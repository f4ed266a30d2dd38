import { expect, it } from 'vitest';
import { createGuitar, createString, pluckAmplitude, resolveSettings, runChecks } from '../../src/index.ts';
import { realSubject, runCheck, type Subject } from '../../src/model/checks/check.ts';
import { CHECKS } from '../../src/model/checks/index.ts';
import { measureResponse } from '../../src/model/resonance/response.ts';
import { measureOwnGuitar } from '../../src/node.ts';

const guitar = await measureOwnGuitar();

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

const BREAKS: Record<string, Partial<Subject>> = {
  Period: solving(({ tension }) => ({ tension: tension * 1.0001 })),
  'Energy without loss': solving(() => ({ damping: 1e-8 })),
  'Projection against the series': softenedSeries,
  'Frets on the mesh': {
    guitar: {
      ...guitar,
      frets: guitar.frets.map((fret) =>
        fret.fret === 7 ? { ...fret, distance: fret.distance - 1e-4 } : fret,
      ),
    },
  },
  'Saddle on the mesh': { guitar: { ...guitar, saddle: { offset: 1e-4 } } },
  'Solver against the modal sum': solving(() => ({ scheme: 'textbook' })),
  'Pluck energy against the formula': solving(({ height }) => ({ height: height * 1.01 })),
  'Pluck energy against 3,000 modes': softenedSeries,
  'Missing harmonic at 1/3': onTheNearestPoint,
  'Missing harmonic at 1/5': onTheNearestPoint,
  'Partial 6 of a stiff string': solving(() => ({ scheme: 'textbook' })),
  'Partial 10 of a stiff string': solving(({ stiffness }) => ({ stiffness: stiffness * 1.02 })),
  "Solver against d'Alembert": solving(() => ({ stiffness: 2e-5 })),
  'Bridge force against the energy shares': solving(({ position }) => ({ position: position + 0.001 })),
  'Steady amplitude on resonance': driving({ damping: 0.82 }),
  'Steady amplitude between resonances': driving({ softness: 0.02 }),
  'Slow flow against Galerkin': solving(({ bridgeWidth }) => ({ bridgeWidth: bridgeWidth * 1.01 })),
  'Energy under contact': solving(() => ({ damping: 1e-7 })),
  'Peaks of the body': withBodyModes(({ frequency }) => ({ frequency: frequency * 1.003 })),
  'Sympathy of a string in tune': withBodyModes(({ mass }) => ({ mass: mass * 1.1 })),
  'No sympathy a semitone away': {
    createGuitar: (settings, rate, options) =>
      createGuitar(settings, rate, { ...options, frets: [1, 0.999] }),
  },
  'Two decay rates': building(({ planes }) => ({
    planes: { ...planes, acrossDamping: planes.acrossDamping * 0.95 },
  })),
  'Pitch glide': building(({ wires }) => ({
    wires: wires.map((wire) => ({ ...wire, axialStiffness: wire.axialStiffness * 1.15 })),
  })),
  'Energy of the whole guitar': withBodyModes(() => ({ quality: 1e7 })),
  'Decay of one mode': solving(({ friction }) => ({ friction: friction * 0.9 })),
};

it('every check passes on the real model', () => {
  expect(runChecks(guitar).filter(({ passed }) => !passed)).toEqual([]);
});

it.each(CHECKS)('$name fails on a broken model', (check) => {
  expect(BREAKS[check.name]).toBeDefined();
  expect(runCheck(check, { ...realSubject(guitar), ...BREAKS[check.name] }).passed).toBe(false);
});

it('the checks on the mesh fail when there is no mesh', () => {
  const failed = CHECKS.map((check) => runCheck(check, realSubject(null))).filter(({ passed }) => !passed);
  expect(failed.map(({ name }) => name)).toEqual(['Frets on the mesh', 'Saddle on the mesh']);
});
