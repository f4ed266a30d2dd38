import { computed } from '@preact/signals-core';
import { formatNumber } from '../../../model/format.ts';
import { readLoops } from '../../../model/resonance/loops.ts';
import { halfWaves } from '../../../physics/ends.ts';
import { halfPowerWidth, nearestMode, qualityFactor } from '../../../physics/resonance/response.ts';
import { modeFrequency } from '../../../physics/string.ts';
import { GRAVITY } from '../../../physics/units.ts';
import { theoryText, withPrefix, type Readouts } from '../../stage/readouts.ts';
import { formatPlace } from '../../string/places.ts';
import { liveText } from '../../widgets/text.ts';
import type { ResonanceLab } from './lab.ts';

export function resonanceReadouts({ string, settings, snapshot, options }: ResonanceLab): Readouts {
  const reading = computed(() =>
    snapshot.value ? readLoops(snapshot.value.frame) : { loops: undefined, swing: 0 },
  );
  const mode = computed(() => nearestMode(string.value, settings.value.driveFrequency));
  const loops = (): string => {
    const count = halfWaves(string.value, reading.value.loops ?? 0);
    return count
      ? `${String(count).replace(/(^0)?\.5$/, '½')} loop${count > 1 ? 's' : ''}`
      : 'no clear loops';
  };
  const quality = (): string =>
    halfPowerWidth(string.value, mode.value) > 0
      ? formatNumber(qualityFactor(string.value, mode.value), 3)
      : '∞';
  return {
    spoken: () => `Driven at ${settings.value.driveFrequency.toFixed(3)} Hz: ${loops()}.`,
    headline: [
      liveText('note', () => `${settings.value.driveFrequency.toFixed(3)} Hz`),
      liveText('', () => loops()),
      liveText('share', () => `swing ${withPrefix(reading.value.swing, 'm')}`),
      liveText('share', () =>
        options.strobe.value ? `strobe ${options.strobeRate.value.toFixed(3)} Hz` : undefined,
      ),
    ],
    details: [
      liveText('', () => `coil at ${formatPlace(settings.value.position)}`),
      liveText(
        '',
        () =>
          `tension ${formatNumber(string.value.tension)} N (${formatNumber(string.value.tension / GRAVITY)} kg)`,
      ),
      theoryText(
        '',
        () => `nearest mode ${mode.value}, at ${modeFrequency(string.value, mode.value).toFixed(3)} Hz`,
      ),
      theoryText('', () => `Q ${quality()}`),
      theoryText(
        '',
        () => `half-power width ${formatNumber(halfPowerWidth(string.value, mode.value), 3)} Hz`,
      ),
    ],
  };
}
