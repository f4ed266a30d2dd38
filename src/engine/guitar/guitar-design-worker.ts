// The worker that fits the stencils for every fret, which would take the audio thread far too long.
import { expose } from 'comlink';
import { guitarBuild } from '../../model/guitar/build.ts';

import type { GuitarSettings } from '../../model/guitar/settings.ts';
import type { FretRatios } from '../../model/sounding-string.ts';
import { designGuitar, type GuitarDesign } from '../../physics/guitar/design.ts';
import type { Hertz } from '../../physics/units.ts';

const api = {
  design: (settings: GuitarSettings, sampleRate: Hertz, frets: FretRatios): GuitarDesign =>
    designGuitar(guitarBuild(settings, frets), sampleRate),
};

export type DesignApi = typeof api;
expose(api);
