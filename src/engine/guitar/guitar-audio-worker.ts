// The AudioWorklet that plays the guitar. Everything but `process` happens in its message handler.
import { expose, transfer } from 'comlink';
import { RealtimeGuitar } from '../../model/guitar/realtime-guitar.ts';
import type { GuitarSettings } from '../../model/guitar/settings.ts';
import type { GuitarEvent, GuitarFrame } from '../../model/guitar/types.ts';
import type { Stereo } from '../../model/sound/chunks.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

interface Start {
  readonly design: GuitarDesign;
  readonly settings: GuitarSettings;
}

/** Of the two kinds of guitar, with pickups and without. */
const warmedUp = new Set<boolean>();

function warmUp(design: GuitarDesign, settings: GuitarSettings): void {
  const kind = design.electrics !== undefined;
  if (!warmedUp.has(kind)) RealtimeGuitar.warmUp(design, settings, sampleRate);
  warmedUp.add(kind);
}

class GuitarProcessor extends AudioWorkletProcessor {
  private readonly realtime: RealtimeGuitar;
  private wanted = true;
  private onTake: ((take: Stereo) => void) | undefined;

  constructor({ processorOptions: { design, settings } }: { processorOptions: Start }) {
    super();
    warmUp(design, settings);
    this.realtime = new RealtimeGuitar(design, settings, sampleRate);
    expose(this, this.port);
  }

  process(_: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.realtime.process(outputs[0][0], outputs[0][1]);
    return this.wanted;
  }

  configure(settings: GuitarSettings, design?: GuitarDesign): void {
    if (design) warmUp(design, settings);
    this.realtime.configure(settings, design);
  }

  send(events: readonly GuitarEvent[]): void {
    this.realtime.guitar.sendAll(events);
  }

  frame(): GuitarFrame {
    return this.realtime.frame(Date.now);
  }

  /** Gives the take once it is stopped, or the tape is full. */
  record(tape: Stereo): Promise<Stereo> {
    return new Promise((resolve) => {
      this.onTake = resolve;
      this.realtime.startRecording(tape, () => this.stopRecording());
    });
  }

  stopRecording(): void {
    const take = this.realtime.stopRecording();
    this.onTake?.(
      transfer(
        take,
        take.map(({ buffer }) => buffer),
      ),
    );
  }

  end(): void {
    this.wanted = false;
  }
}

export type GuitarAudioApi = Omit<GuitarProcessor, 'port' | 'process'>;
registerProcessor('guitar', GuitarProcessor);
