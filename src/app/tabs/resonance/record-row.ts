import { readLoops } from '../../../model/resonance/loops.ts';
import { isOnPeak, nearestMode, settlingTime } from '../../../physics/drive.ts';
import { Lab } from '../../state/lab.ts';
import { tell } from '../../state/notice.ts';
import { notebook, setRows } from './notebook.ts';

/** Of the settling time: the start is then down to about a twentieth. */
const SETTLED = 1 / 3;

/** Writes down the string as it is on the screen, and says if the row is of no use to the fit. */
export function recordRow(lab: Lab): void {
  const { frame, setup } = lab.shot.peek() ?? {};
  const driven = (frame?.time ?? 0) - lab.changedAt;
  if (!frame || setup !== lab.setup.peek() || driven <= 0 || frame.atRest)
    return tell('Nothing was recorded: the coil has not yet driven the string like this. Let it run first.');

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
  setRows([
    ...notebook.peek(),
    { tension, length, density, frequency, loops: flaw ? null : mode, amplitude: swing },
  ]);
  if (flaw) tell(`Recorded, but ${flaw} this row is left out of the fit.`);
  else if (driven < SETTLED * settlingTime(string))
    tell('Recorded, but the string had not settled, so the amplitude is not final.');
}
