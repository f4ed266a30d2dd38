import type { Seconds } from '../../physics/units.ts';
import { claimAudioSession } from './audio-session.ts';

/** Time constant with which a stopped note fades: too slow to click. */
const RELEASE: Seconds = 0.002;
/** Time constant of a change of volume. */
const VOLUME_GLIDE: Seconds = 0.015;

export interface Output {
  readonly context: AudioContext;
  readonly volume: GainNode;
}

interface Voice {
  readonly gain: GainNode;
  readonly sources: Set<AudioBufferSourceNode>;
  /** When its scheduled sound runs out, in samples of the context's clock. */
  end: number;
  rendering: boolean;
}

/** Plays one note at a time, from chunks that may still be on their way. */
export class Speaker {
  private readonly onSilence: () => void;
  private output: Output | undefined;
  private voice: Voice | undefined;
  private volume = 1;

  constructor(onSilence: () => void) {
    this.onSilence = onSilence;
  }

  /** Opens or resumes the audio device. iPhones allow that only inside a tap itself, before any `await`. */
  wake(): Output {
    claimAudioSession();
    if (!this.output || this.output.context.state === 'closed') this.output = this.open();
    // After a call Safari's state is "interrupted". A refusal is put right by the next tap.
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => undefined);
    return this.output;
  }

  setVolume(volume: number): void {
    this.volume = volume;
    this.output?.volume.gain.setTargetAtTime(volume, this.output.context.currentTime, VOLUME_GLIDE);
  }

  /** Replaces what is playing with chunks at the device's rate. Call it inside the tap. It settles once the whole note is scheduled. */
  async play(chunks: AsyncIterable<Float32Array<ArrayBuffer>>): Promise<void> {
    const { context, volume } = this.wake();
    const end = this.release();
    const voice: Voice = { gain: new GainNode(context), sources: new Set(), end, rendering: true };
    voice.gain.connect(volume);
    this.voice = voice;
    try {
      for await (const chunk of chunks) {
        if (this.voice !== voice) break;
        this.schedule(context, voice, chunk);
      }
    } finally {
      voice.rendering = false;
      this.tidy(voice);
    }
  }

  stop(): void {
    this.release();
    this.onSilence();
  }

  private open(): Output {
    const context = new AudioContext({ latencyHint: 'interactive' });
    const volume = new GainNode(context, { gain: this.volume });
    volume.connect(context.destination);
    this.voice = undefined;
    // What a call has cut short must not start up again by itself afterwards.
    context.addEventListener('statechange', () => {
      if (context.state !== 'running' && context.currentTime > 0) this.stop();
    });
    return { context, volume };
  }

  /** Fades the present voice out, and gives the sample from which the next may sound. */
  private release(): number {
    const { voice, output } = this;
    this.voice = undefined;
    if (!voice || !output) return 0;
    const from = earliestSample(output.context) / output.context.sampleRate;
    voice.gain.gain.setTargetAtTime(0, from, RELEASE);
    for (const source of voice.sources) source.stop(from + 20 * RELEASE);
    return Math.ceil((from + 3 * RELEASE) * output.context.sampleRate);
  }

  private schedule(context: AudioContext, voice: Voice, chunk: Float32Array<ArrayBuffer>): void {
    const buffer = new AudioBuffer({ length: chunk.length, sampleRate: context.sampleRate });
    buffer.copyToChannel(chunk, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(voice.gain);
    source.addEventListener('ended', () => {
      source.disconnect();
      voice.sources.delete(source);
      this.tidy(voice);
    });
    // On whole samples, so that chunks join without a seam.
    const start = Math.max(voice.end, earliestSample(context));
    source.start(start / context.sampleRate);
    voice.sources.add(source);
    voice.end = start + chunk.length;
  }

  private tidy(voice: Voice): void {
    if (voice.rendering || voice.sources.size > 0) return;
    voice.gain.disconnect();
    if (this.voice === voice) this.stop();
  }
}

/** The audio thread may already be one device buffer past `currentTime`. */
function earliestSample(context: AudioContext): number {
  return Math.ceil((context.currentTime + context.baseLatency) * context.sampleRate) + 128;
}
