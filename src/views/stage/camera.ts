// The camera as the page and its links know it, without three.

export const CAMERA_VIEWS = {
  whole: 'Whole instrument',
  string: 'The string',
  side: 'From the side',
  along: 'Along the string',
  soundhole: 'Soundhole',
  saddle: 'Saddle',
  neck: 'Neck',
  front: 'From the front',
} as const;

export type CameraView = keyof typeof CAMERA_VIEWS;

/** x, y and z of the camera, then of the point that it orbits, in string lengths from the saddle. */
export type CameraPose = readonly number[];

export type Quality = 'low' | 'medium' | 'high';
