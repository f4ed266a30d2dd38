// Two crude exciters that go on touching the string, as a bow and a hammer do, to show that such a one needs no other file.
import type { Exciter } from '../../src/model/exciters/exciter.ts';
import { pluck } from '../../src/model/exciters/pluck.ts';
import { Footprint } from '../../src/physics/solver/points.ts';

const LIKE_A_PLUCK = { words: pluck.words, rows: {}, ignores: [], strength: 'height', reach: () => 0.001 };
const pointAt = ({ basis }, { position }) =>
  new Footprint(Float64Array.of(1), Math.round(position * basis.intervals));

/** A belt at 0.2 m/s, which holds the string with up to 2 N and drags it with half of that once it slips. */
export const rub: Exciter = {
  ...LIKE_A_PLUCK,
  sustains: true,
  interaction(string, settings) {
    const point = pointAt(string, settings);
    return {
      drives: true,
      reading: 0,
      load: () => undefined,
      act(grid) {
        grid.read(point);
        const toStick = 0.2 * string.step - (point.now - point.before);
        const most = 2 / grid.forcePerMove;
        point.move = Math.abs(toStick) < most ? toStick : (Math.sign(toStick) * most) / 2;
        grid.push(point);
      },
    };
  },
};

/** 1 N for a millisecond. */
export const tap: Exciter = {
  ...LIKE_A_PLUCK,
  interaction(string, settings) {
    const point = pointAt(string, settings);
    let time = 0;
    return {
      get drives() {
        return time < 1e-3;
      },
      reading: 0,
      load: (_, __, memory) => void (time = memory?.time ?? 0),
      unload: (_, __, memory) => void Object.assign(memory ?? {}, { time }),
      act(grid) {
        point.move = time < 1e-3 ? 1 / grid.forcePerMove : 0;
        grid.push(point);
        time += string.step;
      },
    };
  },
};
