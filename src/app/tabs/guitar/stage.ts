// The six strings on the stage: how they look, and what hands do to them.
import { computed } from '@preact/signals-core';
import { TUNINGS } from '../../../model/guitar/settings.ts';
import { stringSweep } from '../../../model/guitar/string-sweep.ts';
import { GUITAR_STRINGS, PRESETS } from '../../../model/settings/presets.ts';
import { equalTemperedRatio, nearestNote, noteFrequency } from '../../../physics/temperament.ts';
import { wireDiameter } from '../../../physics/wire.ts';
import type { DrawnString, StagePicture } from '../../../views/stage/picture.ts';
import { fretMarks, stillPicture } from '../../mesh/neck.ts';
import { fretRatios } from '../../mesh/state.ts';
import type { StageContent } from '../../stage/stage.ts';
import { speaker } from '../../state/sound.ts';
import type { Player } from './player.ts';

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

export function guitarStage(player: Player): StageContent {
  const wire = PRESETS['steel-a'].settings;
  const bare = computed(() => {
    const still = stillPicture(wire, 'a', fretMarks(wire.length));
    return { ...still, layers: { ...still.layers, fretNumbers: player.options.fretNumbers.value } };
  });
  const picture = computed((): StagePicture => {
    const frame = player.frame.value;
    const notes = heldNotes(player);
    const played = player.shape.value.map((fret, string): DrawnString => ({
      note: notes[string] ?? '',
      muted: fret === null,
      radius: RADII[string],
      soundingLength: bare.value.length * (fretRatios.value?.[fret ?? 0] || equalTemperedRatio(fret ?? 0)),
      sweep: frame && stringSweep(frame.strings[string]),
    }));
    return { ...bare.value, exaggeration: EXAGGERATION, played, remark: frame?.reduced };
  });
  return {
    picture,
    run(elapsed) {
      player.viewing.clock.advance(elapsed);
      return true;
    },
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
