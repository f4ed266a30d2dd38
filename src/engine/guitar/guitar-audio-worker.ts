// The AudioWorklet that plays the guitar. Everything but `process` happens in its message handler.
import { expose, transfer } from 'comlink';
import type { Cues } from '../../model/guitar/cues.ts';
import { RealtimeGuitar } from '../../model/guitar/realtime-guitar.ts';
import type { GuitarSettings } from '../../model/guitar/settings.ts';
import type { CuedPiece } from '../../model/guitar/transport.ts';
import type { GuitarFrame, Playback } from '../../model/guitar/types.ts';
import type { NoteChanges } from '../../model/score/live-notes.ts';
import type { Stereo } from '../../model/sound/chunks.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';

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
    this.realtime.guitar.skipTo(currentFrame);
    expose(this, this.port);
  }

  process(_: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.realtime.process(outputs[0][0], outputs[0][1], currentFrame);
    return this.wanted;
  }

  configure(settings: GuitarSettings, design?: GuitarDesign): void {
    if (design) warmUp(design, settings);
    this.realtime.configure(settings, design);
  }

  send(cues: Cues): void {
    this.realtime.guitar.sendCues(cues);
  }

  changeNotes({ cues, cancelled }: NoteChanges): void {
    this.realtime.guitar.cancelNotes(cancelled);
    this.realtime.guitar.sendCues(cues, 0);
  }

  cancel(): void {
    this.realtime.guitar.cancel();
  }

  listening(): boolean {
    return true;
  }

  setPlayback(changes: Partial<Playback>, piece?: CuedPiece): void {
    this.realtime.guitar.setPlayback(changes, piece);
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
registerProcessor('monochord-guitar', GuitarProcessor);
