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
    this.recital.guitar.send(...events);
  }

  frame(): GuitarFrame {
    return this.recital.frame(Date.now);
  }

  startRecording(tape: Float32Array): void {
    this.recital.startRecording(tape);
  }

  stopRecording(): Float32Array {
    const take = this.recital.stopRecording();
    return transfer(take, [take.buffer]);
  }

  end(): void {
    this.wanted = false;
  }
}

export type GuitarAudioApi = Omit<GuitarProcessor, 'port' | 'process'>;
registerProcessor('guitar', GuitarProcessor);
