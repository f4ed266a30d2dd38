// The strings on the stage: how they look, and what hands do to them.
import { computed } from '@preact/signals-core';
import { stringsOnNeck, type BodyName } from '../../../model/guitar/description.ts';
import { GUITARS } from '../../../model/guitar/guitars.ts';
import { stringSweep } from '../../../model/guitar/string-sweep.ts';
import { PRESETS } from '../../../model/settings/presets.ts';
import { equalTemperedRatio, nearestNote } from '../../../physics/temperament.ts';
import type { DrawnString, StagePicture } from '../../../views/stage/picture.ts';
import { modelOf } from '../../mesh/files.ts';
import { stillPicture } from '../../mesh/neck.ts';
import { openedMesh, shownMesh } from '../../mesh/state.ts';
import type { StageContent } from '../../stage/stage.ts';
import { display } from '../../state/preferences.ts';
import { speaker } from '../../state/sound.ts';
import { frets, guitar } from '../../workshop/state.ts';
import type { Player } from './player.ts';

/** More, and neighbouring strings would be drawn through each other. */
const EXAGGERATION = 2.5;

/** The note that each string would sound, or undefined where it is left out. */
export function heldNotes({ shape, settings, harmonic }: Player): (string | undefined)[] {
  const { guitar: described, capo } = settings.value;
  return shape.value.map((fret, string) =>
    fret === null
      ? undefined
      : nearestNote(
          ((harmonic.value || 1) * described.strings[string].pitch) / equalTemperedRatio(capo + fret),
        ).name,
  );
}

/** The body whose 3D model has this guitar's strings and frets, if there is one. An opened mesh stands for any six strings. */
const model = computed((): BodyName | undefined => {
  const { strings, body, frets: count } = guitar.value;
  const isPlain = strings.length === 6 && strings.every(({ scale }) => scale === strings[0].scale);
  return isPlain && (openedMesh.value ?? count === GUITARS[body].frets) ? body : undefined;
});

export function guitarStage(player: Player): StageContent {
  const { leftHand } = player;
  const ratios = computed(() => stringsOnNeck(guitar.value, frets.value)[0].ratios);
  const bare = computed(() => {
    const length = Math.max(...guitar.value.strings.map(({ scale }) => scale));
    const marks = ratios.value.slice(1).map((ratio, i) => ({ fret: i + 1, along: ratio * length, error: 0 }));
    const still = stillPicture({ ...PRESETS['steel-a'].settings, length }, 'a', marks);
    return { ...still, layers: { ...still.layers, fretNumbers: player.options.fretNumbers.value } };
  });
  const picture = computed((): StagePicture => {
    const { guitar: described, capo } = player.settings.value;
    const frame =
      player.frame.value?.strings.length === described.strings.length ? player.frame.value : undefined;
    const notes = heldNotes(player);
    const lengthAt = (fret: number): number =>
      bare.value.length * (ratios.value[capo + fret] ?? ratios.value[capo]);
    const { fingers } = player.piece;
    const held = fingers.value?.length === described.strings.length ? fingers.value : undefined;
    const played = (held ?? player.shape.value).map((fret, string): DrawnString => {
      const { gauge, scale, saddleSetback, nutSetback } = described.strings[string];
      const ringing = frame?.silent === false ? frame.strings[string] : undefined;
      return {
        note: notes[string] ?? '',
        muted: fret === null,
        radius: gauge / 2,
        scale,
        saddleSetback,
        nutSetback,
        soundingLength: lengthAt(fret === null ? 0 : held?.[string] || (ringing?.fret ?? fret)),
        pushed: leftHand.pushed(string, ringing?.bend ?? 0),
        buzzing: ringing?.buzzing ?? false,
        sweep: ringing && stringSweep(ringing),
      };
    });
    const lack =
      !model.value && display.view.value === '3d'
        ? 'There is no 3D model of this guitar, so it is drawn flat.'
        : undefined;
    return {
      ...bare.value,
      exaggeration: EXAGGERATION,
      played,
      capo: lengthAt(0),
      remark:
        player.piece.busy.value && !player.piece.playing.value
          ? 'Reading the score…'
          : (frame?.reduced ?? lack),
    };
  });
  /** Frets are counted from the capo, behind which there is nothing to press. */
  const fromCapo = (fret: number): number => Math.max(0, fret - player.settings.peek().capo);
  return {
    picture,
    flat: computed(() => !model.value),
    mesh: computed(() => (openedMesh.value || !model.value ? shownMesh.value : modelOf(model.value).value)),
    run(elapsed) {
      player.viewing.clock.advance(elapsed);
      return true;
    },
    hands: {
      wake: () => speaker.wake(),
      strum: (strokes) => player.play(strokes),
      pluck(string, position) {
        player.hold(player.shape.peek().with(string, player.shape.peek()[string] ?? 0));
        player.pluck(string, position);
      },
      holds: (string, fret) => player.shape.peek()[string] === fromCapo(fret),
      press: (string, fret, legato) => leftHand.press(string, fromCapo(fret), legato),
      push: (string, spaces) => leftHand.push(string, spaces),
      slide: (string, fret) => leftHand.slideTo(string, fromCapo(fret)),
      straighten: (string) => leftHand.straighten(string),
    },
  };
}
