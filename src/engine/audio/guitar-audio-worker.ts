// The AudioWorklet that plays the guitar. Everything but `process` happens in its message handler.
import { expose, transfer } from 'comlink';
import { Recital } from '../../model/guitar/recital.ts';
import type { GuitarSettings } from '../../model/guitar/settings.ts';
import type { GuitarEvent, GuitarFrame } from '../../model/guitar/types.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

interface Start {
  readonly design: GuitarDesign;
  readonly settings: GuitarSettings;
}

let rehearsed = false;

class GuitarProcessor extends AudioWorkletProcessor {
  private readonly recital: Recital;
  private wanted = true;
  private onTake: ((take: Float32Array) => void) | undefined;

  constructor({ processorOptions: { design, settings } }: { processorOptions: Start }) {
    super();
    if (!rehearsed) Recital.rehearse(design, sampleRate);
    rehearsed = true;
    this.recital = new Recital(design, settings, sampleRate);
    expose(this, this.port);
  }

  process(_: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.recital.process(outputs[0][0]);
    return this.wanted;
  }

  configure(settings: GuitarSettings, design?: GuitarDesign): void {
    this.recital.configure(settings, design);
  }

  send(events: readonly GuitarEvent[]): void {
    this.recital.guitar.sendAll(events);
  }

  frame(): GuitarFrame {
    return this.recital.frame(Date.now);
  }

  /** Gives the take once it is stopped, or the tape is full. */
  record(tape: Float32Array): Promise<Float32Array> {
    return new Promise((resolve) => {
      this.onTake = resolve;
      this.recital.startRecording(tape, () => this.stopRecording());
    });
  }

  stopRecording(): void {
    const take = this.recital.stopRecording();
    this.onTake?.(transfer(take, [take.buffer]));
  }

  end(): void {
    this.wanted = false;
  }
}

export type GuitarAudioApi = Omit<GuitarProcessor, 'port' | 'process'>;
registerProcessor('guitar', GuitarProcessor);
