// Every figure that the Waves tab's lessons give, measured on the rope that they set up.
import { expect, it } from 'vitest';
import { startLesson } from '../../src/app/lessons/lesson.ts';
import { ropeLesson, WAVES_LESSONS } from '../../src/app/tabs/waves/lessons.ts';
import { heightAt } from '../../src/model/waves/readings.ts';
import { figuresOf } from '../support/lessons.ts';
import { openRope } from '../support/rope.ts';
import { peak } from '../support/strings.ts';

/** From a rope that has been left in a muddle. */
function setUp(name: keyof typeof WAVES_LESSONS) {
  const { lab, run } = openRope('excite=shake&densityRatio=9&tension=5&farEnd=free&time=0.5');
  startLesson(lab.viewing, lab, name, ropeLesson(WAVES_LESSONS[name]));
  /** In cm, between two times. */
  const heights = (from, to, at = lab.settings.value.pickupPosition) =>
    lab.present.records.slice(100 * from, 100 * to).map(({ shape }) => 100 * heightAt(shape, at));
  const { says } = figuresOf({ ...WAVES_LESSONS[name], look: WAVES_LESSONS[name].look.replaceAll('−', '-') });
  return { lab, run, heights, says };
}

it('a bigger pulse goes no faster', () => {
  const { lab, run, heights, says } = setUp('biggerPulse');
  run(3.3);
  const all = heights(0, 3.3);
  const [small, big] = [heights(0, 2.4), all].map((some) => some.indexOf(Math.max(...some)));
  expect(all[big] / all[small]).toBeGreaterThan(2.5);
  expect((big - small) / 100).toBe(says(/reach the bead (\S+) s/));
  expect(lab.present.echoes?.speed).toBeCloseTo(says(/go at (\S+) m/), 2);
  lab.change({ tension: 4 });
  lab.replay();
  run(1.5);
  expect(lab.present.echoes?.speed).toBeCloseTo(says(/makes it (\S+) m/), 1);
  expect(lab.present.hand.pulses).toHaveLength(2);
});

it('which way up it comes back', () => {
  const { lab, run, heights, says } = setUp('whichWayUp');
  const echoFrom = (farEnd) => {
    lab.change({ farEnd });
    run(3.5);
    return heights(3.2, 3.3)[0] / 20;
  };
  expect(echoFrom('fixed')).toBeCloseTo(says(/upside down: (\S+)/), 1);
  expect(echoFrom('free')).toBeCloseTo(says(/upright: (\S+)/), 1);
  expect(peak(heights(0, 3, 1))).toBeCloseTo(says(/flies to (\d+) cm/), 0);
  echoFrom('absorbing');
  expect(peak(heights(1.5, 3.5))).toBeLessThan(0.2);
});

it('when two pulses cancel the energy is kinetic', () => {
  const { lab, run, says } = setUp('cancelling');
  run(4);
  const [apart, flat, after] = [2.7, says(/At (\S+) s/), 3.9].map((time) => {
    const { shape, kinetic, potential } = lab.present.records[Math.round(100 * time)];
    return { height: peak(shape), kinetic: kinetic[0], total: kinetic[0] + potential[0] };
  });
  expect([flat.height < 0.002, after.height > 0.19]).toEqual([true, true]);
  expect((100 * flat.kinetic) / flat.total).toBeCloseTo(says(/(\d+) % of the energy/), 1);
  expect([flat.total / apart.total, after.total / apart.total]).toEqual([
    expect.closeTo(1, 2),
    expect.closeTo(1, 2),
  ]);
});

it('a knot splits a pulse', () => {
  const { lab, run, heights, says } = setUp('knot');
  const measured = () => {
    run(1.6);
    const { kinetic, potential } = lab.present.records[145];
    const beyond = kinetic[1] + potential[1];
    return [
      lab.present.echoes?.echo,
      lab.present.echoes?.onward,
      Math.round((100 * beyond) / (beyond + kinetic[0] + potential[0])),
    ];
  };
  const near = (pattern) => expect.closeTo(says(pattern), 2);
  expect(measured()).toEqual([near(/echo of (\S+)/), near(/pulse of (\S+)/), says(/and with (\d+) %/)]);
  // At 1 m/s its peak is a metre past the knot a second after it was there.
  run(1);
  expect(heights(2.2, 2.3, 0.75)[0]).toBeCloseTo(13.3, 0);
  lab.change({ densityRatio: 0.25 });
  expect(measured()).toEqual([
    near(/echo is (\S+),/),
    near(/and (\S+) goes on, though/),
    says(/again with (\d+) %/),
  ]);
});

it('a wave and its echo stand still', () => {
  const { run, heights, says } = setUp('standing');
  run(8);
  const stops = says(/stops at (\S+) s/);
  expect(peak(heights(stops - 1, stops))).toBeCloseTo(says(/swings by (\d+) cm/), 0);
  expect(peak(heights(stops, stops + 2))).toBeLessThan(0.3);
  const nextNode = 0.75 - says(/places (\d+) m apart/) / 4;
  expect(peak(heights(3, 4, nextNode))).toBeLessThan(0.3);
  expect(peak(heights(3, 4, 0.625))).toBeCloseTo(says(/add to (\d+) cm/), 0);
  expect(peak(heights(7, 8, 0.625))).toBeGreaterThan(35);
});
