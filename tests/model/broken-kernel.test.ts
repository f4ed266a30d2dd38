// What is labelled "solver" must go wrong with the kernel, also where it is reached by a leap.
import { afterEach, expect, it, vi } from 'vitest';
import { modeFrequency, resolveSettings } from '../../src/index.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { FreshPluck } from '../../src/model/readings/fresh-pluck.ts';
import { measureResponse } from '../../src/model/resonance/response.ts';
import { Grid } from '../../src/physics/solver/grid.ts';
import { peak } from '../support/strings.ts';

afterEach(() => void vi.restoreAllMocks());

const settings = resolveSettings({ excite: 'drive', damping: 0.05, pickup: 'displacement' });
const swept = () => measureResponse({ settings }, modeFrequency(settings, 1)).amplitude;
const settled = () =>
  new MovingString().frameAt({ setup: { settings }, take: 1, time: 200, withSweep: false }).amplitudes[0];

it.each([0, 0.5])(
  "with the kernel's force scaled by %f, so are a swept peak and a settled swing",
  (share) => {
    const whole = [swept(), settled()];
    const setForce = Reflect.get(Grid.prototype, 'setForce');
    vi.spyOn(Grid.prototype, 'setForce').mockImplementation(function (this: Grid, { moves, turn }) {
      setForce.call(this, { moves: moves.map((move) => share * move), turn });
    });
    [swept(), settled()].forEach((value, i) => expect(value / whole[i]).toBeCloseTo(share, 3));
  },
);

it('with a kernel that leaks, the end of the waveform has died away', () => {
  const late = () => peak(new FreshPluck({ settings: resolveSettings() }).stretch(2, 0.01).values);
  const whole = late();
  const run = Reflect.get(Grid.prototype, 'run');
  vi.spyOn(Grid.prototype, 'run').mockImplementation(function (this: Grid, ...args) {
    run.apply(this, args);
    const { now, before } = this.getState();
    this.setState({ now: now.map((value) => 0.9999 * value), before });
  });
  expect(late() / whole).toBeLessThan(0.05);
});
