import { exciterOf } from '../../model/exciters/excitation.ts';
import { PRESET_NAMES, PRESETS } from '../../model/settings/presets.ts';
import { bridgeOf } from '../../model/settings/table.ts';

/** Those that are left to ring by themselves. */
export const PLAIN_PRESETS = PRESET_NAMES.filter((name) => {
  const { settings } = PRESETS[name];
  return !exciterOf(settings).drive && !bridgeOf(settings).mixesModes;
});

/** Of those, the ones that are a string of their own, and not a way of starting one. */
export const STRING_PRESETS = PLAIN_PRESETS.filter((name) => name !== 'node-pluck' && name !== 'pure-mode');
