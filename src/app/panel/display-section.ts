import { CAMERA_VIEWS, type CameraView } from '../../views/stage/camera.ts';
import { display, personal, viewInUse } from '../state/preferences.ts';
import { Viewing } from '../state/viewing.ts';
import { optionControl, type Section } from './controls.ts';

export const in3d = (): boolean => viewInUse.value === '3d';

export function displaySection({ camera }: Viewing): Section {
  return {
    title: 'Camera and display',
    controls: [
      {
        id: 'camera',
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
