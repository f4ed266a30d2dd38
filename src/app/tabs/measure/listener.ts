// The tuner on the page: the microphone, and what it hears against the note that is aimed at.
import { signal } from '@preact/signals-core';
import type { TunerReading } from '../../../analysis/measure/tuner.ts';
import { runTuner } from '../../../engine/measure/live-tuner.ts';
import { midiName } from '../../../physics/temperament.ts';
import { centsBetween, type Hertz } from '../../../physics/units.ts';
import type { TunerView } from '../../../views/measure/tuner-figure.ts';
import { clamp } from '../../../views/scale.ts';
import { showError } from '../../state/notice.ts';
import { speaker } from '../../state/sound.ts';

/** Stripes move this many pixels a second for each cent, and no faster than the eye can follow. */
const STRIPES = { pace: 14, fastest: 300 };

interface Hearer {
  /** The note that a pitch is nearest to, and where that should be. */
  aimFor(pitch: Hertz): { key: number; frequency: Hertz };
  onNote(samples: Float32Array<ArrayBuffer>, sampleRate: Hertz): void;
}

export class Listener {
  readonly hearing = signal<AbortController | undefined>(undefined);
  readonly view = signal<TunerView | undefined>(undefined);
  private readonly hearer: Hearer;
  private shownAt = 0;

  constructor(hearer: Hearer) {
    this.hearer = hearer;
  }

  /** Call it inside the tap. */
  start(): void {
    if (this.hearing.peek()) return;
    speaker.stop();
    const { context } = speaker.wake();
    const hearing = (this.hearing.value = new AbortController());
    const onHidden = (): void => (document.hidden ? this.stop() : undefined);
    document.addEventListener('visibilitychange', onHidden, { signal: hearing.signal });
    runTuner(context, hearing.signal, ({ reading, taken }) => {
      this.view.value = reading && this.viewOf(reading);
      for (const samples of taken) this.hearer.onNote(samples, context.sampleRate);
    })
      .catch(showError)
      .finally(() => hearing === this.hearing.peek() && this.stop());
  }

  stop(): void {
    this.hearing.peek()?.abort();
    this.hearing.value = this.view.value = undefined;
  }

  private viewOf({ pitch, partials }: TunerReading): TunerView {
    const { key, frequency } = this.hearer.aimFor(pitch);
    const elapsed = Math.min(0.1, (performance.now() - this.shownAt) / 1000);
    this.shownAt = performance.now();
    const bands = partials.map((partial, i) => {
      if (partial === undefined) return undefined;
      const cents = centsBetween(partial, (i + 1) * frequency);
      const speed = clamp(STRIPES.pace * cents, -STRIPES.fastest, STRIPES.fastest);
      return { cents, travel: (this.view.peek()?.bands[i]?.travel ?? 0) + speed * elapsed };
    });
    return { note: midiName(key), cents: centsBetween(pitch, frequency), pitch, bands };
  }
}
