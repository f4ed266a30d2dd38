import { readLoops } from '../../../model/resonance/loops.ts';
import { halfWaves } from '../../../physics/ends.ts';
import { isOnPeak, nearestMode, settlingTime } from '../../../physics/resonance/response.ts';
import { showNotice } from '../../state/notice.ts';
import type { ResonanceLab } from './lab.ts';

/** Of the settling time: the start is then down to about a twentieth. */
const SETTLED = 1 / 3;

/** Writes down the string as it is on the screen, and says if the row is of no use to the fit. */
export function recordRow(lab: ResonanceLab): void {
  const { frame, setup } = lab.snapshot.peek() ?? {};
  const driven = (frame?.time ?? 0) - (frame?.carried?.time ?? 0);
  if (!frame || setup !== lab.setup.peek() || driven <= 0 || frame.atRest)
    return showNotice(
      'Nothing was recorded: the coil has not yet driven the string like this. Let it run first.',
    );

  const string = lab.string.peek();
  const frequency = setup.settings.driveFrequency;
  const mode = nearestMode(string, frequency);
  const { loops, swing } = readLoops(frame);
  // Loops that are left over from an earlier frequency do not belong to this one.
  const flaw =
    loops !== mode
      ? 'with no clear loops'
      : isOnPeak(string, mode, frequency)
        ? undefined
        : 'well off the widest swing';
  const { tension, length, density } = string;
  lab.notebook.add({
    tension,
    length,
    density,
    frequency,
    loops: flaw ? null : halfWaves(string, mode),
    amplitude: swing,
  });
  if (flaw) showNotice(`Recorded, but ${flaw} this row is left out of the fit.`);
  else if (driven < SETTLED * settlingTime(string))
    showNotice('Recorded, but the string had not settled, so the amplitude is not final.');
}
