// The AudioWorklet that hands on what the microphone hears.
const BLOCK = 1024;

class MicrophoneProcessor extends AudioWorkletProcessor {
  private readonly block = new Float32Array(BLOCK);
  private filled = 0;
  private wanted = true;

  constructor() {
    super();
    this.port.onmessage = (): boolean => (this.wanted = false);
  }

  process([[samples]]: Float32Array[][]): boolean {
    if (!samples) return this.wanted;
    this.block.set(samples, this.filled);
    this.filled = (this.filled + samples.length) % BLOCK;
    if (this.filled === 0) this.port.postMessage(this.block);
    return this.wanted;
  }
}

registerProcessor('monochord-microphone', MicrophoneProcessor);
