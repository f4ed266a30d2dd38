// The solver beside a plain textbook loop and a bank of sinusoids. It runs in Node and in a page alike.
import { createString, partialFrequency, PRESETS, type SettingsInput } from '../../src/index.ts';
import { GUITAR_STRINGS } from '../../src/model/settings/presets.ts';
import { race } from './race.ts';
import { sinusoidBank } from './sinusoid-bank.ts';
import { textbookLoop } from './textbook-loop.ts';

const RATE = 48_000;
const SECONDS = 3;
const ROUNDS = 7;
/** The loop that is oversampled to 1 cent would take minutes, so only this many of its steps are timed. */
const FINE_STEPS = 5000;
const block = new Float32Array(128);

function inBlocks(render: (block: Float32Array) => void, rate = RATE) {
  for (let done = 0; done < SECONDS * rate; done += block.length) render(block);
}

/** A whole note, with the design of its stencils and the pluck. */
const note =
  (settings: SettingsInput, rate = RATE) =>
  () => {
    const string = createString(settings, rate);
    string.pluck();
    inBlocks((each) => string.render(each), rate);
  };

/** For each steel string, its errors in cents and its times in ms. */
export const raceStrings = () =>
  GUITAR_STRINGS.map((name) => {
    const { settings } = PRESETS[`steel-${name}`];
    const { accuracy } = createString(settings, RATE);
    const errorOf = (loop) =>
      Math.max(
        ...Array.from({ length: accuracy.partials }, (_, i) =>
          Math.abs(1200 * Math.log2(loop.frequencyOf(i + 1) / partialFrequency(settings, i + 1))),
        ),
      );
    let factor = 1;
    while (!(errorOf(textbookLoop(settings, factor * RATE)) <= 1)) factor++;
    const [plainLoop, fineLoop] = [textbookLoop(settings, RATE), textbookLoop(settings, factor * RATE)];
    const [ours, at96, lossless, driven, plain, fine, bank, droppingBank] = race(
      ROUNDS,
      note(settings),
      note(settings, 96_000),
      note({ ...settings, damping: 0, friction: 0 }),
      note({ ...settings, excite: 'drive' }),
      () => plainLoop.render(new Float32Array(SECONDS * RATE)),
      () => fineLoop.render(new Float32Array(FINE_STEPS)),
      () => inBlocks(sinusoidBank(settings, RATE, false)),
      () => inBlocks(sinusoidBank(settings, RATE, true)),
    );
    const inTune = (fine * factor * SECONDS * RATE) / FINE_STEPS;
    const cents = { ours: accuracy.worstCents, plain: errorOf(plainLoop) };
    return { name, cents, ours, at96, lossless, driven, plain, inTune, bank, droppingBank };
  });
