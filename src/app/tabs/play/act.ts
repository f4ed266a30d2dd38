// The six strings on the stage: how they look, and what hands do to them.
import { computed } from '@preact/signals-core';
import { TUNINGS } from '../../../model/guitar/settings.ts';
import { stringSweep } from '../../../model/guitar/string-sweep.ts';
import { GUITAR_STRINGS, PRESETS } from '../../../model/settings/presets.ts';
import { equalTemperedRatio, nearestNote, noteFrequency } from '../../../physics/temperament.ts';
import { wireDiameter } from '../../../physics/wire.ts';
import type { PlayedString } from '../../../views/stage/picture.ts';
import { bareComposition, type Composition } from '../../stage/compose.ts';
import type { Act } from '../../stage/stage.ts';
import { fretRatios } from '../../state/guitar.ts';
import type { Lab } from '../../state/lab.ts';
import { speaker } from '../../state/sound.ts';
import { playerOf, type Player } from './player.ts';

/** More, and neighbouring strings would be drawn through each other. */
const EXAGGERATION = 2.5;
const RADII = GUITAR_STRINGS.map(
  (name) => wireDiameter('steel', PRESETS[`steel-${name}`].settings.density) / 2,
);

/** The note that each string would sound, or undefined where it is left out. */
export function heldNotes({ shape, settings, harmonic }: Player): (string | undefined)[] {
  return shape.value.map((fret, string) =>
    fret === null
      ? undefined
      : nearestNote(
          ((harmonic.value || 1) * noteFrequency(TUNINGS[settings.value.tuning][string])) /
            equalTemperedRatio(fret),
        ).name,
  );
}

export function playingAct(lab: Lab): Act<Composition> {
  const player = playerOf(lab);
  const bare = bareComposition(lab);
  const picture = computed((): Composition => {
    const frame = player.frame.value;
    const notes = heldNotes(player);
    const played = player.shape.value.map((fret, string): PlayedString => ({
      note: notes[string] ?? '',
      muted: fret === null,
      radius: RADII[string],
      soundingLength: bare.value.length * (fretRatios.value?.[fret ?? 0] || equalTemperedRatio(fret ?? 0)),
      sweep: frame && stringSweep(frame.strings[string]),
    }));
    return { ...bare.value, exaggeration: EXAGGERATION, played, remark: frame?.reduced };
  });
  return {
    lab,
    picture,
    hands: {
      wake: () => speaker.wake(),
      strum: (strokes) => player.play(strokes),
      tap(string, position, fret) {
        const held = player.shape.peek()[string];
        if (fret === undefined) {
          player.hold(player.shape.peek().with(string, held ?? 0));
          return player.pluck(string, position);
        }
        player.hold(player.shape.peek().with(string, fret === held ? 0 : fret));
        player.pluck(string);
      },
    },
  };
}
