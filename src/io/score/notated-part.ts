// One of alphaTab's tracks, note by note as it is played.
import { model } from '@coderline/alphatab';
import { STRING_COUNTS } from '../../model/guitar/description.ts';
import { HIGHEST_HARMONIC } from '../../model/guitar/events.ts';
import { harmonicInterval, type Curve, type ScoreNote, type Track } from '../../model/score/types.ts';
import type { Seconds } from '../../physics/units.ts';
import { tidyName } from './text.ts';

/** A note of the score, where it falls this time round, in ticks. */
export interface Written {
  readonly note: model.Note;
  readonly start: number;
  readonly length: number;
}

/** What is struck for it, which for a trill is many. */
interface Struck {
  readonly start: number;
  readonly length: number;
  readonly key: number;
  readonly velocity: number;
}

type Points = [tick: number, value: number][];

/** A note that sounds, and the marks of all that are tied or slid into it. */
interface Sounding extends Struck {
  readonly note: model.Note;
  readonly bend: Points;
  readonly slide: Points;
  vibrato: boolean;
}

const HARMONICS = Array.from({ length: HIGHEST_HARMONIC - 1 }, (_, i) => i + 2);
/** A slide from or to nowhere in particular goes this many frets. Any slide takes the last or first share of its note, or so many ticks. */
const SLIDE = { frets: 4, share: 0.4, ticks: 240 };
const { SlideInType, SlideOutType } = model;

const NOT_FOLLOWED: Readonly<Record<string, (note: model.Note) => boolean>> = {
  'volume swells and fades': ({ beat }) => beat.fade !== model.FadeType.None,
  'slap and pop': ({ beat }) => beat.slap || beat.pop,
  'the wah pedal': ({ beat }) => beat.wahPedal !== model.WahPedal.None,
  'taps on the body': ({ beat }) => beat.golpe !== model.GolpeType.None,
  'pick slides': ({ slideOutType }) => slideOutType >= SlideOutType.PickSlideDown,
  fermatas: ({ beat }) => Boolean(beat.fermata),
  hairpins: ({ beat }) => beat.crescendo !== model.CrescendoType.None,
};

export class NotatedPart {
  private readonly track: model.Track;
  /** The staff with the tablature, which MusicXML may repeat in notation. */
  private readonly tablature: model.Staff | undefined;
  private readonly sounding: Sounding[] = [];
  /** What each written note last sounded as. */
  private readonly latest = new Map<model.Note, Sounding>();
  private readonly lacks = new Set<string>();

  constructor(track: model.Track) {
    this.track = track;
    this.tablature = track.staves.find(({ bars }) =>
      bars.some(({ voices }) =>
        voices.some(({ beats }) => beats.some(({ notes }) => notes.some((note) => note.isStringed))),
      ),
    );
  }

  /** Says whether it counts. */
  add({ note, length }: Written, struck: Struck): boolean {
    const { staff } = note.beat.voice.bar;
    if (staff.isPercussion || (this.tablature ?? staff) !== staff) return false;
    // The generator cuts a muted note short. Here the palm does that.
    const held = note.isPalmMute && !note.isStaccato && !note.beat.isTremolo ? length : struck.length;
    const sounding = { ...struck, length: held, note, bend: [], slide: [], vibrato: false };
    this.sounding.push(sounding);
    this.latest.set(note, sounding);
    return true;
  }

  /** Takes a written note's bends, slides and vibrato, once what it strikes has been added. */
  mark({ note, start, length }: Written): void {
    const origin =
      note.tieOrigin ?? (note.slideOrigin?.slideOutType === SlideOutType.Legato ? note.slideOrigin : note);
    const sounding = this.latest.get(origin);
    if (!sounding) return;
    this.latest.set(note, sounding);
    const { beat, slideInType, slideOutType, slideTarget } = note;
    for (const { offset, value } of (note.hasBend ? note.bendPoints : beat.whammyBarPoints) ?? [])
      sounding.bend.push([start + (length * offset) / model.BendPoint.MaxPosition, value / 2]);
    sounding.vibrato ||= note.vibrato !== model.VibratoType.None || beat.vibrato !== model.VibratoType.None;
    const above = (other: model.Note): number =>
      other.realValueWithoutHarmonic - sounding.note.realValueWithoutHarmonic;
    const quick = Math.min(SLIDE.ticks, SLIDE.share * length);
    if (slideInType !== SlideInType.None && origin === note)
      sounding.slide.push(
        [start, slideInType === SlideInType.IntoFromBelow ? -SLIDE.frets : SLIDE.frets],
        [start + quick / 2, 0],
      );
    const away = { [SlideOutType.OutUp]: SLIDE.frets, [SlideOutType.OutDown]: -SLIDE.frets }[
      slideOutType as number
    ];
    const to = away
      ? above(note) + away
      : slideTarget && slideOutType <= SlideOutType.Legato
        ? above(slideTarget)
        : undefined;
    if (to !== undefined && slideOutType !== SlideOutType.None)
      sounding.slide.push([start + length - quick, above(note)], [start + length, to]);
    for (const [words, applies] of Object.entries(NOT_FOLLOWED)) if (applies(note)) this.lacks.add(words);
  }

  finish(timeAt: (tick: number) => Seconds): Track {
    const { track, tablature, sounding, lacks } = this;
    const strings = tablature?.tuning.length ?? 0;
    const fingered = strings >= STRING_COUNTS.min && strings <= STRING_COUNTS.max ? tablature : undefined;
    return {
      name: tidyName(track.name),
      program: track.playbackInfo.program,
      drums: track.staves.every(({ isPercussion }) => isPercussion),
      tuning: fingered?.tuning.map((pitch) => pitch - fingered.transpositionPitch).reverse(),
      capo: fingered?.capo,
      notes: sounding.map((each) => noteOf(each, fingered !== undefined, timeAt)),
      remarks: lacks.size > 0 ? [`Not followed: ${[...lacks].join('; ')}.`] : [],
    };
  }
}

function noteOf(sounding: Sounding, fingered: boolean, timeAt: (tick: number) => Seconds): ScoreNote {
  const { note, start, length, key, velocity, bend, slide, vibrato } = sounding;
  const time = timeAt(start);
  const curveOf = (points: Points): Curve | undefined =>
    points.length > 0 ? points.map(([tick, value]) => [Math.max(0, timeAt(tick) - time), value]) : undefined;
  const harmonic = HARMONICS.find((each) => harmonicInterval(each) === note.harmonicPitch);
  const isPlaced = fingered && note.isStringed;
  const open = note.realValueWithoutHarmonic - note.fret;
  return {
    time,
    duration: timeAt(start + Math.max(1, length)) - time,
    pitch: key,
    velocity: Math.min(1, velocity / 127),
    string: isPlaced ? note.string - 1 : undefined,
    fret: isPlaced ? key - harmonicInterval(harmonic) - open : undefined,
    attack: note.isHammerPullDestination || note.isLeftHandTapped || note.beat.tap ? 'hammer' : undefined,
    mute: note.isDead ? 'dead' : note.isPalmMute ? 'palm' : undefined,
    harmonic,
    bend: curveOf(bend),
    slide: curveOf(slide),
    vibrato: vibrato || undefined,
  };
}
