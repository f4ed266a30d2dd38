// Runs in the audio thread: one string, which messages pluck and change.
import { createString, type SettingsInput } from 'monochord';

// The worklet's globals. In a project of your own, @types/audioworklet declares them.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class StringProcessor extends AudioWorkletProcessor {
  private readonly string = createString({ preset: 'steel-a' }, sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<{ pluck?: SettingsInput; set?: SettingsInput }>): void => {
      if (data.set) this.string.set(data.set);
      if (data.pluck) this.string.pluck(data.pluck);
      this.port.postMessage('done');
    };
  }

  process(_: Float32Array[][], [[output]]: Float32Array[][]): boolean {
    this.string.render(output);
    return true;
  }
}

registerProcessor('string', StringProcessor);
