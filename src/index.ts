// The library: everything here runs in an AudioWorklet, a worker, a page or Node. See docs/library.md.
export { createString, type LiveString, type StringOptions } from './model/create-string.ts';
export { audibleNote, rawNote } from './model/sound/note.ts';
export { createGuitar, renderGuitar, type GuitarOptions } from './model/guitar/create-guitar.ts';
export type { LiveGuitar } from './model/guitar/live-guitar.ts';
export { parseChord, strumEvents, type Stroke } from './model/guitar/chord.ts';
export { GUITAR_SETTINGS, type GuitarInput, type GuitarSettings } from './model/guitar/settings.ts';
export { TUNINGS } from './model/guitar/restring.ts';
export { GUITARS, readGuitar, type GuitarName } from './model/guitar/guitars.ts';
export type { DescriptionInput, GuitarDescription, StringDescription } from './model/guitar/description.ts';
export { cleanPlucks, setupReport, type SetupReport, type StringReport } from './model/setup/report.ts';
export type { CleanPluck } from './model/setup/clean-pluck.ts';
export type { GuitarEvent, Playback, StringFrame } from './model/guitar/types.ts';
export { arrangeScore, type Arrangement, type ArrangingInput } from './model/score/arrange.ts';
export { renderPiece, type RenderOptions } from './model/score/render.ts';
export type { PlacedNote, Score, ScoreNote, Track } from './model/score/types.ts';
export { resolveSettings, type SettingsInput } from './model/settings/resolve.ts';
export { SETTINGS, type Settings } from './model/settings/table.ts';
export { PRESETS, type PresetName } from './model/settings/presets.ts';
export { soundingString } from './model/sounding-string.ts';
export { InputError } from './physics/input-error.ts';
export type { Accuracy } from './physics/solver/accuracy.ts';
export type * from './physics/units.ts';

export {
  decayRate,
  idealFundamental,
  inharmonicity,
  modeFrequency,
  partialFrequency,
  t60,
  tensionForPitch,
  waveSpeed,
  type StiffString,
} from './physics/string.ts';
export { modeEnergy, pluckAmplitude, pluckEnergy, type Pluck } from './physics/pluck.ts';
export type { FarEnd } from './physics/ends.ts';
export { knotEcho } from './physics/waves/rope.ts';
export { modalSum, startAmplitude, type Excitation } from './model/exciters/excitation.ts';
export { halfPowerWidth, qualityFactor, steadyResponse } from './physics/resonance/response.ts';
export { evenness, lockedShares } from './physics/sitar/locked-state.ts';
export { nearestNote, noteFrequency } from './physics/temperament.ts';

export { runChecks } from './model/checks/index.ts';
export type { CheckResult } from './model/checks/check.ts';

export { measurePartial, type MeasuredPartial, type Signal } from './analysis/partial.ts';
export { measureFrets } from './analysis/mesh/measure-frets.ts';
export { againstString } from './analysis/mesh/against-string.ts';
export type { FretReport, TriangleMesh } from './analysis/mesh/types.ts';
export { measureNote } from './analysis/measure/measure-note.ts';
export { toMono } from './analysis/measure/level.ts';
export type { MeasureOptions, NoteMeasurement, NotePartial, Stretch } from './analysis/measure/types.ts';
export { fittedString } from './model/readings/fitted-string.ts';
