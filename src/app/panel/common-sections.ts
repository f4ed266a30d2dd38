// The panel's sections that are not about the physics.
import { formatNumber } from '../../model/format.ts';
import { CAMERA_VIEWS, type CameraView } from '../../views/stage/camera.ts';
import { openFretReport } from '../dialogs/fret-report.ts';
import { chooseGuitarFiles } from '../files/guitar-files.ts';
import { guestGuitar } from '../state/guitar.ts';
import type { Lab } from '../state/lab.ts';
import { display, personal, viewInUse } from '../state/preferences.ts';
import { optionControl, type Section } from './controls.ts';

const in3d = (): boolean => viewInUse.value === '3d';

/** Slow motion reads best as "1/400". */
export function formatSpeed(speed: number): string {
  return speed < 0.5 ? `1/${formatNumber(1 / speed, 3)}` : formatNumber(speed, 2);
}

export function playbackSection({ options }: Lab): Section {
  return {
    title: 'Playback and sound',
    controls: [
      optionControl(options.speed, { format: formatSpeed }),
      optionControl(options.exaggeration, { shown: in3d }),
      optionControl(options.span, { shown: () => !in3d() }),
      optionControl(options.duration),
      optionControl(personal.volume),
      optionControl(personal.muted),
    ],
  };
}

export function guitarSection(lab: Lab): Section {
  return {
    title: 'Guitar',
    controls: [
      {
        label: 'Fret report…',
        run: () => openFretReport(lab),
        shown: () => (lab.guitarString.value ?? guestGuitar.value) !== undefined,
      },
      { label: 'Open a guitar…', run: chooseGuitarFiles },
      {
        label: 'Back to our guitar',
        run: () => (guestGuitar.value = undefined),
        shown: () => guestGuitar.value !== undefined,
      },
    ],
  };
}

export function displaySection({ camera }: Lab): Section {
  return {
    title: 'Camera and display',
    controls: [
      {
        field: {
          label: 'Camera',
          choices: CAMERA_VIEWS,
          help: 'Drag to orbit, right-drag or use two fingers to pan, scroll or pinch to zoom.',
        },
        read: () => (typeof camera.value === 'string' ? camera.value : undefined),
        write: (view) => (camera.value = view as CameraView),
        otherwise: 'Your own',
        shown: in3d,
      },
      optionControl(display.quality, { shown: in3d }),
      optionControl(personal.theme),
      optionControl(display.presentation),
      optionControl(display.hideTheory),
      optionControl(personal.shortcuts),
    ],
  };
}

export function layersSection({ options, guitarString }: Lab): Section {
  const { pluckPoint, pickupPoint, restLine, envelope, ruler, fretNumbers, fretErrors, snap } = options;
  return {
    title: 'Layers',
    controls: [
      ...[pluckPoint, pickupPoint, restLine, envelope].map((option) => optionControl(option)),
      optionControl(ruler, { shown: in3d }),
      ...[fretNumbers, fretErrors].map((option) =>
        optionControl(option, { shown: () => guitarString.value !== undefined }),
      ),
      optionControl(snap),
    ],
  };
}
