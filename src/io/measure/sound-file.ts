// A sound file to be measured, on the page and the command line alike. It is never whole in memory as samples.
import { Envelope } from '../../analysis/measure/envelope.ts';
import { checkRecordingSize, checkSampleRate } from '../../analysis/measure/limits.ts';
import { measureExcerpt } from '../../analysis/measure/measure-note.ts';
import { EARSHOT, ONSET_DOUBT } from '../../analysis/measure/new-note.ts';
import { findNotes } from '../../analysis/measure/split.ts';
import { findStretch } from '../../analysis/measure/stretch.ts';
import type { MeasureOptions, NoteMeasurement, NoteSpan } from '../../analysis/measure/types.ts';
import { sum } from '../../analysis/statistics.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { CONVERT, openSound, type HostDecoder, type Sound } from './open-sound.ts';

/** The first so many samples are kept from the first reading, which spares an ordinary file a second. */
const KEPT_SAMPLES = 4e6;
/** A later reading keeps this much on either side, since the next question is likely to be near. */
const MARGIN: Seconds = 3;

/** And this many samples more when the notes are taken in turn, since each reading starts at the file's beginning. */
const READ_AHEAD = 8e6;

/** Pieces of one channel that follow each other, from the sample numbered `first`. */
interface Run {
  readonly first: number;
  readonly pieces: Float32Array[];
}

export class SoundFile {
  /** Of the loudest channel, which is the one measured. A mix would cancel partials that are out of phase. */
  readonly envelope: Envelope;
  private readonly sound: Sound;
  private readonly channel: number;
  private kept: Run;

  private constructor(sound: Sound, envelopes: readonly Envelope[], runs: readonly Run[]) {
    const energies = envelopes.map(({ powers }) => sum(powers) || 0);
    this.sound = sound;
    this.channel = energies.indexOf(Math.max(...energies));
    this.envelope = envelopes[this.channel];
    this.kept = runs[this.channel];
  }

  /**
   * Reads it through once. `name` is for the messages.
   * @throws InputError if it is too long, or no sound that can be decoded.
   */
  static async read(name: string, bytes: Uint8Array, host?: HostDecoder): Promise<SoundFile> {
    try {
      return await SoundFile.survey(name, await openSound(name, bytes, host));
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(
        `${name} is damaged, or cannot be decoded: ${messageOf(error).replace(/\.$/, '')}. ${CONVERT}`,
      );
    }
  }

  private static async survey(name: string, sound: Sound): Promise<SoundFile> {
    let envelopes: Envelope[] = [];
    let runs: Run[] = [];
    let room = KEPT_SAMPLES;
    for await (const { channelData, sampleRate } of sound.pieces()) {
      if (!channelData[0]?.length) continue;
      if (envelopes.length === 0) {
        checkSampleRate(name, sampleRate);
        envelopes = channelData.map(() => new Envelope(sampleRate));
        runs = channelData.map(() => ({ first: 0, pieces: [] }));
      }
      envelopes.forEach((envelope, channel) => {
        const samples = channelData[channel] ?? channelData[0];
        envelope.add(samples);
        if (room > 0) runs[channel].pieces.push(samples);
      });
      room -= channelData.length * channelData[0].length;
      checkRecordingSize(name, { seconds: envelopes[0].duration });
    }
    if (envelopes.length === 0)
      throw new InputError(
        `${name} ${sound.endsEarly(0) ? 'is cut short before its sound' : 'holds no sound'}.`,
      );
    return new SoundFile(sound, envelopes, runs);
  }

  /** Where its notes are, if it has at least so many. */
  split(fewest: number = 2): Promise<NoteSpan[]> {
    return findNotes(this.envelope.duration, (from, to) => this.signal(from, to, READ_AHEAD), fewest);
  }

  /** The loudest note, or the one of this `span`. @throws InputError if there is none to measure. */
  async measure(options: MeasureOptions = {}, span?: NoteSpan): Promise<NoteMeasurement> {
    const { duration } = this.envelope;
    const stretch = findStretch(this.envelope, options, span);
    // A part that has been moved away from its note is no longer after that onset.
    const onset = span && stretch.from > span.onset && stretch.from < span.end ? span.onset : undefined;
    const before = onset
      ? await this.signal(Math.max(0, onset - EARSHOT), Math.max(0, onset - ONSET_DOUBT), READ_AHEAD)
      : undefined;
    const found = measureExcerpt(
      await this.signal(stretch.from, stretch.to, span && READ_AHEAD),
      stretch,
      options.note,
      before,
    );
    if (!this.sound.endsEarly(duration)) return found;
    const remark = `The file ends early, at ${duration.toFixed(2)} s, and is measured as far as it goes.`;
    return { ...found, reasons: [...found.reasons, remark] };
  }

  /** The samples between two times, as far as there are any. */
  async signal(
    from: Seconds,
    to: Seconds,
    ahead: number = 0,
  ): Promise<{ samples: Float32Array<ArrayBuffer>; sampleRate: Hertz }> {
    const { sampleRate, duration } = this.envelope;
    const [first, end] = [from, Math.min(to, duration)].map((time) => Math.round(time * sampleRate));
    if (first < this.kept.first || end > this.kept.first + sum(this.kept.pieces.map(({ length }) => length)))
      this.kept = await this.readAgain(first - MARGIN * sampleRate, end + MARGIN * sampleRate + ahead);
    const samples = new Float32Array(Math.max(0, end - first));
    let at = this.kept.first;
    for (const piece of this.kept.pieces) {
      if (at < end && at + piece.length > first)
        samples.set(piece.subarray(Math.max(0, first - at), end - at), Math.max(0, at - first));
      at += piece.length;
    }
    return { samples, sampleRate };
  }

  private async readAgain(first: number, end: number): Promise<Run> {
    const pieces: Float32Array[] = [];
    let [skipped, at] = [0, 0];
    for await (const { channelData } of this.sound.pieces()) {
      const samples = channelData[this.channel] ?? channelData[0] ?? new Float32Array();
      at += samples.length;
      if (at <= first) skipped = at;
      else pieces.push(samples);
      if (at >= end) break;
    }
    return { first: skipped, pieces };
  }
}
