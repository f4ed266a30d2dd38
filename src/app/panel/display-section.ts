import { CAMERA_VIEWS, type CameraView } from '../../views/stage/camera.ts';
import { display, personal, viewInUse } from '../state/preferences.ts';
import { Viewing } from '../state/viewing.ts';
import { optionControl, type Section } from './controls.ts';

export const in3d = (): boolean => viewInUse.value === '3d';

/** From the front an instrument is seen edge on. */
const INSTRUMENT_VIEWS = (Object.keys(CAMERA_VIEWS) as CameraView[]).filter((view) => view !== 'front');

export function displaySection(
  { camera }: Viewing,
  views: readonly CameraView[] = INSTRUMENT_VIEWS,
): Section {
  return {
    title: 'Camera and display',
    controls: [
      {
        id: 'camera',
        field: {
          label: 'Camera',
          choices: Object.fromEntries(views.map((view) => [view, CAMERA_VIEWS[view]])),
          help: 'Drag to orbit, right-drag or use two fingers to pan, scroll or pinch to zoom.',
        },
        read: () => views.find((view) => view === camera.value),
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
