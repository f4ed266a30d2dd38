// Why a pitch or a B cannot be trusted, in plain sentences.
import { nearestNote } from '../../physics/temperament.ts';
import type { Hertz } from '../../physics/units.ts';
import type { FoundPartials } from './find-partials.ts';
import { isMainsHarmonic, MAINS } from './hum.ts';
import type { PartialOnLine } from './lines.ts';
import { LEAST_CLEARANCE, type Peak } from './peaks.ts';
import type { HeardNote } from './pitch.ts';
import { pitchOf } from './series.ts';
import type { StiffFit } from './stiff-fit.ts';

/**
 * A room's resonances make peaks too, but only just. A note's partials, multiplied, pass the test this many times over,
 * or half as many if they have the `clear` share of the power.
 */
const LEAST_MARGIN = { times: 5, clear: 0.85 };
const RUMBLE: Hertz = 45;
/** The note's share of the power, under which it is in doubt. */
const NOISY_SHARE = 0.3;
/** A tone that never fades is the room's, unless it has this share of the power. */
const STEADY_SHARE = 0.7;
/** Two partials fit any f0 and B, and a third only just tests them. */
const FEWEST_PARTIALS = 4;
/** Among enough peaks a few keep to any line, so each that strays takes this many more that do not. */
const PARTIALS_PER_STRAY = 1.5;
/** B is given if its error is under this share of it, or so small that B is as good as zero. */
const MOST_B_ERROR_SHARE = 0.15;
const NEGLIGIBLE_B = 2e-6;
/** Hum this near a partial cannot be told from it, and pulls it. */
const HUM_REACH: Hertz = 0.6;
/** With the last partial stretched by less than this, that pull is a fair share of B. */
const LEAST_STRETCH: Hertz = 0.3;

export interface Evidence {
  readonly heard: HeardNote;
  readonly expected?: Hertz;
  readonly f0: Hertz;
  /** The note's share of the power. */
  readonly share: number;
  readonly isSteady: boolean;
  readonly isClipped: boolean;
}

export function isRoomNoise({ isSteady, share }: Evidence, partials: readonly Peak[]): boolean {
  const margin = partials
    .filter(({ frequency }) => frequency > RUMBLE)
    .reduce((product, { clearance }) => (product * clearance) / LEAST_CLEARANCE, 1);
  const least = LEAST_MARGIN.times / (share > LEAST_MARGIN.clear ? 2 : 1);
  return margin < least || (isSteady && share < STEADY_SHARE);
}

export function pitchDoubts({ heard, expected, f0, share, isSteady, isClipped }: Evidence): string[] {
  return [
    isClipped && 'The recording is clipped, which adds false partials. Record it more quietly.',
    isSteady && isMainsHarmonic(f0) && 'The tone is steady and in tune with the mains, so it may be hum.',
    heard.rival !== undefined &&
      !(heard.isChord && expected === undefined) &&
      aboutRival(pitchOf(heard), heard.rival, expected),
    heard.isChord &&
      'More than one note seems to sound, as in a chord. Pluck one string and damp the others.',
    share < NOISY_SHARE && 'Most of the sound is noise or other tones, not this note.',
  ].filter((doubt) => doubt !== false);
}

function aboutRival(pitch: Hertz, rival: Hertz, expected?: Hertz): string {
  const [name, other] = [pitch, rival].map((frequency) => nearestNote(frequency).name);
  if (expected === undefined)
    return `This may be ${name}, or ${other} with some weak partials. Say which note to expect.`;
  return rival === expected
    ? `No note near ${other} was found. These are the figures of the loudest, ${name}.`
    : `It sounds more like ${other} than the ${nearestNote(expected).name} that is expected.`;
}

export function whyNoInharmonicity(
  fit: StiffFit,
  found: FoundPartials,
  partials: readonly PartialOnLine[],
): string | false {
  const { used, f0, inharmonicity, inharmonicityError } = fit;
  if (used.length < FEWEST_PARTIALS)
    return `No B: it takes ${FEWEST_PARTIALS} clear partials, and this sound has ${used.length}.`;
  if (found.otherInharmonicity !== undefined)
    return `No B: a hard pluck or a buzzing bridge has given two sets of peaks, which fit ${inharmonicity.toExponential(1)} and ${found.otherInharmonicity.toExponential(1)}.`;
  const keepToLine = (some: readonly PartialOnLine[]): boolean => {
    const kept = some.filter((partial) => partial.miss < 1 || used.includes(partial)).length;
    return kept >= FEWEST_PARTIALS + Math.floor(PARTIALS_PER_STRAY * (some.length - kept));
  };
  // The octave string of a pair can hide every even partial.
  if (!keepToLine(partials) && !keepToLine(partials.filter(({ n }) => n % 2 === 1)))
    return 'No B: the partials do not keep to the series of one stiff string.';
  const stretch = (f0 * inharmonicity * used[used.length - 1].n ** 3) / 2;
  if (stretch < LEAST_STRETCH && MAINS.some((mains) => Math.abs(f0 - mains) < HUM_REACH))
    return 'No B: the note is so near the mains that any hum would shift its few partials.';
  return (
    inharmonicityError > Math.max(MOST_B_ERROR_SHARE * inharmonicity, NEGLIGIBLE_B) &&
    `No B: the partials scatter more than they stretch. It is under about ${(inharmonicity + 2 * inharmonicityError).toExponential(0)}.`
  );
}
