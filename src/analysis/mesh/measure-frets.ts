import { InputError } from '../../physics/input-error.ts';
import { rootMeanSquare } from '../statistics.ts';
import { findCreases } from './creases.ts';
import { fitScale, placeFret } from './fit-scale.ts';
import { findFretboard, type Fretboard } from './fretboard.ts';
import { splitIntoIslands } from './islands.ts';
import type { Lane } from './lane.ts';
import { type Neck, toWorld } from './neck.ts';
import { type Numbering, numberFrets } from './nut.ts';
import { findRows, type Row } from './rows.ts';
import { type Rung, rungsFromBars, rungsFromRidges } from './rungs.ts';
import { findSaddle } from './saddle.ts';
import { MIN_FRETS } from './series.ts';
import { isBar, type Shape } from './shape.ts';
import { faceUp, sliceNeck } from './slice-neck.ts';
import type { FretReport, MeasuredFret, TriangleMesh } from './types.ts';

/** One way in which frets may be modelled: the bars that give a neck away, and how its rungs are then read. */
interface Construction {
  findBars(): Shape[];
  findRungs(neck: Neck, bars: readonly Shape[], row: Row): Rung[];
}

const MAX_ROWS_TRIED = 4;
/** Further out than this, frets are nearer to other notes than to their own. */
const MAX_RMS_CENTS = 50;

const NO_FRETS = `No frets found: the model has no row of ${MIN_FRETS} or more bars or ridges across a neck. Frets that are only painted on cannot be measured.`;
const NO_SCALE = 'No frets found: the model has a row of parallel bars, but they are not spaced like frets.';
const NO_FIRST_FRET =
  'The frets cannot be numbered: neither a nut nor the end of the fingerboard lies where the first fret needs it.';

/**
 * Finds the frets, nut and saddle of a fretted instrument from its triangles alone, whatever its units, axes and
 * parts, and compares them with equal temperament. Throws an `InputError` rather than guess.
 * @example
 * // `meshes` holds each part's `positions` and triangle `indices`, as a 3D library gives them.
 * measureFrets(meshes).frets.length; // 20
 */
export function measureFrets(meshes: readonly TriangleMesh[]): FretReport {
  const welded = meshes.map(splitIntoIslands);
  let lastCut: { neck: Neck; lanes: Lane[] } | undefined;
  const lanesOf = (neck: Neck): Lane[] => {
    if (lastCut?.neck !== neck) lastCut = { neck, lanes: sliceNeck(welded, neck) };
    return lastCut.lanes;
  };
  const separateFrets: Construction = {
    findBars: () => welded.flatMap((mesh) => mesh.slender.filter(isBar)),
    findRungs: (neck, bars, row) => rungsFromBars(bars, row.bars, neck),
  };
  const weldedFrets: Construction = {
    findBars: () => welded.flatMap((mesh) => findCreases(mesh).filter(isBar)),
    findRungs: (neck) => rungsFromRidges(lanesOf(neck), neck),
  };

  let refusal = NO_FRETS;
  let mostLinks = 0;
  for (const construction of [separateFrets, weldedFrets]) {
    const bars = construction.findBars();
    const rows = findRows(bars);
    if (construction === separateFrets && rows.some((row) => !row.isScale)) refusal = NO_SCALE;
    for (const row of rows.filter(({ isScale }) => isScale).slice(0, MAX_ROWS_TRIED)) {
      const rungsOf = (neck: Neck): Rung[] => construction.findRungs(neck, bars, row);
      const board = findFretboard(faceUp(welded, row.neck), rungsOf, lanesOf);
      // Part of a neck that was refused as a whole could pass for a shorter neck.
      if (!board || board.links.length < mostLinks) continue;
      mostLinks = board.links.length;
      const numbering = numberFrets(board);
      const report = numbering && reportOn(board, numbering);
      if (report && report.frets.length < MIN_FRETS) continue;
      if (report && report.rmsCents < MAX_RMS_CENTS) return report;
      refusal = report ? NO_SCALE : NO_FIRST_FRET;
    }
  }
  throw new InputError(refusal);
}

function reportOn({ neck, links, lanes }: Fretboard, { firstFret, nutX }: Numbering): FretReport {
  const { frame } = neck;
  const found = links
    .map(({ item, x, step }) => ({ item, x, fret: firstFret + step }))
    .filter(({ fret }) => fret > 0);
  const { zero, length } = fitScale(found);
  const frets = found.map(({ item, x, fret }): MeasuredFret => ({
    ...placeFret(fret, x - zero, length),
    ends: [toWorld(frame, item.left), toWorld(frame, item.right)],
  }));
  const saddleX = findSaddle(lanes, { zero, length });
  return {
    frets,
    scaleLength: length,
    rmsCents: rootMeanSquare(frets.map(({ cents }) => cents)),
    nut: nutX === undefined ? null : { offset: nutX - zero },
    saddle: saddleX === undefined ? null : { offset: saddleX - zero - length },
    frame: { ...frame, origin: toWorld(frame, [zero, 0, 0]) },
  };
}
