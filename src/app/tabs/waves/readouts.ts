import { computed } from '@preact/signals-core';
import { formatNumber, formatSigned } from '../../../model/format.ts';
import { fitsBetweenEchoes } from '../../../model/waves/echo-meter.ts';
import { modeFrequency, waveSpeed } from '../../../physics/string.ts';
import { END_ECHOES, farString, hasKnot, knotEcho } from '../../../physics/waves/rope.ts';
import { theoryText, type Readouts } from '../../stage/readouts.ts';
import { display } from '../../state/preferences.ts';
import { liveText } from '../../widgets/text.ts';
import type { WavesLab } from './lab.ts';

/** An echo under this cannot be seen. */
const FAINT = 0.02;

function signed(size: number): string {
  return formatSigned(size, 2).replace('-', '−');
}

/** What the first pulse did, as the solver's rope was seen to do it, with theory beside that. */
export function wavesReadouts(lab: WavesLab): Readouts {
  const { settings } = lab;
  const echoes = computed(() => lab.present.echoes);
  const measures = computed(() => lab.present.measures);
  const isShaken = (): boolean => settings.value.excite === 'shake';
  const expected = (): number =>
    hasKnot(settings.value) ? knotEcho(settings.value.densityRatio) : END_ECHOES[settings.value.farEnd];
  const size = (name: string, measured: number | undefined): string =>
    `${name} ${measured === undefined ? (measures.value ? '…' : '–') : signed(measured)}`;
  const echo = (): string =>
    isShaken() ? `${formatNumber(settings.value.driveFrequency)} Hz` : size('Echo', echoes.value?.echo);
  const onward = (): string | undefined =>
    hasKnot(settings.value) && !isShaken() ? size('Onward', echoes.value?.onward) : undefined;
  const wayUp = (): string | undefined => {
    if (!echoes.value || isShaken() || hasKnot(settings.value)) return undefined;
    return Math.abs(echoes.value.echo) < FAINT
      ? 'nothing comes back'
      : echoes.value.echo < 0
        ? 'upside down'
        : 'upright';
  };
  const theory = (): string => {
    if (isShaken())
      return `wavelength ${formatNumber(waveSpeed(settings.value) / settings.value.driveFrequency, 3)} m`;
    return `theory ${signed(expected())}${hasKnot(settings.value) ? ` and ${signed(1 + expected())}` : ''}`;
  };
  const speed = (): string | undefined => {
    if (isShaken()) return undefined;
    if (echoes.value) return `pulse speed ${echoes.value.speed.toFixed(2)} m/s`;
    if (!fitsBetweenEchoes(settings.value, settings.value.pulseWidth))
      return 'too long a pulse to tell from its echoes';
    return measures.value ? 'pulse speed …' : 'Replay measures a pulse';
  };
  const resonances = (): string | undefined =>
    isShaken() && !hasKnot(settings.value) && settings.value.farEnd !== 'absorbing'
      ? `resonances ${[1, 2, 3].map((n) => formatNumber(modeFrequency(settings.value, n), 3)).join(', ')}… Hz`
      : undefined;
  return {
    spoken() {
      if (isShaken()) return `Shaken at ${echo()}.`;
      if (!echoes.value) return measures.value ? 'A pulse is on its way.' : undefined;
      return `${[echo(), onward(), display.hideTheory.value ? undefined : theory()].filter(Boolean).join(', ')}.`;
    },
    headline: [
      liveText('note', echo),
      liveText('note', onward),
      liveText('share', wayUp),
      theoryText('by-theory', theory),
    ],
    details: [
      liveText('', speed),
      theoryText('', () => `√(T/μ) = ${waveSpeed(settings.value).toFixed(2)} m/s`),
      theoryText('', () =>
        hasKnot(settings.value)
          ? `beyond the knot ${waveSpeed(farString(settings.value, settings.value)).toFixed(2)} m/s`
          : undefined,
      ),
      theoryText('', resonances),
    ],
  };
}
