// The Sitar tab: a string on a curved bridge.
import { startsLocked } from '../../../model/settings/bridge-rows.ts';
import type { Settings } from '../../../model/settings/table.ts';
import { displaySection, layersSection, playbackSection } from '../../panel/common-sections.ts';
import { presetControls, settingControls, type Section } from '../../panel/controls.ts';
import { listeningGroup, watchingGroup } from '../../stage/transport.ts';
import { BY_FINGER, pluck } from '../../state/actions.ts';
import type { Lab } from '../../state/lab.ts';
import { rehearse } from '../../state/sound.ts';
import { button } from '../../widgets/button.ts';
import { pluckingShortcuts } from '../pluck/keys.ts';
import { startingGroup } from '../pluck/transport.ts';
import type { Tab } from '../tab.ts';
import { closeUpPlot } from './close-up.ts';
import { flowPlot, sharesPlot } from './energy-plots.ts';
import { SITAR_LESSONS } from './lessons.ts';
import { sitarReadouts } from './readouts.ts';
import { runsOf } from './runs.ts';
import { modulationPlot, spectrogramsPlot } from './sound-plots.ts';

export const sitarTab: Tab = {
  id: 'sitar',
  preset: 'sitar',
  presets: ['sitar', 'tanpura'],
  starts: ['pluck'],
  bridges: ['curved', 'wrapped', 'rigid'],
  camera: 'side',
  fileTag: ({ bridge }) => bridge,
  plots: { flow: flowPlot, shares: sharesPlot, modulation: modulationPlot, spectrograms: spectrogramsPlot },
  firstPlots: ['flow', 'shares', 'spectrograms'],
  lessons: SITAR_LESSONS,
  parts(lab, gain) {
    const { other, swap } = bridgeSwitch(lab);
    const locked = (): boolean => startsLocked(lab.settings.value);
    runsOf(lab).shapedBridge.subscribe(() => rehearse(lab.setup.peek()));
    return {
      ...sitarReadouts(lab),
      hint: () =>
        locked()
          ? 'Each mode keeps its share. That needs a small depth and no friction.'
          : 'Press “Hear it”, then switch the bridge and hear the same pluck again.',
      inset: closeUpPlot,
      transport: [
        startingGroup(lab),
        listeningGroup(
          lab,
          button(
            {
              text: () => (locked() ? 'Pluck on rigid' : `Switch to ${other()}`),
              label: () =>
                locked()
                  ? 'A plain pluck on the rigid bridge, which has no mode-locked state (B)'
                  : 'The same pluck on the other bridge (B)',
              class: 'swap',
            },
            swap,
          ),
        ),
        watchingGroup(lab, gain),
      ],
      sections: sections(lab),
      shortcuts: [
        { keys: ['b'], shown: 'B', does: 'Switch between the rigid bridge and the other', run: swap },
        ...pluckingShortcuts(lab),
      ],
    };
  },
};

/** Between the rigid bridge and whichever other was last in use. */
function bridgeSwitch(lab: Lab): { other: () => Settings['bridge']; swap: () => void } {
  const { shapedBridge } = runsOf(lab);
  const other = (): Settings['bridge'] => {
    // Read even while it is not the answer, so that it sees every bridge that is used.
    const shaped = shapedBridge.value;
    return lab.settings.value.bridge === 'rigid' ? shaped : 'rigid';
  };
  return { other, swap: () => pluck(lab, { ...BY_FINGER, bridge: other() }) };
}

function sections(lab: Lab): Section[] {
  return [
    { controls: presetControls(lab) },
    { title: 'Bridge', open: true, controls: settingControls(lab, 'Bridge') },
    { title: 'Pluck', open: true, controls: settingControls(lab, 'Pluck') },
    { title: 'String', controls: settingControls(lab, 'String') },
    { title: 'Length, tension and material', controls: settingControls(lab, 'Build') },
    { title: 'Pickup', controls: settingControls(lab, 'Pickup') },
    layersSection(lab),
    playbackSection(lab),
    displaySection(lab),
  ];
}
