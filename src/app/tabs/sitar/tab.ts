// The Sitar tab: a string on a curved bridge.
import { BRIDGES } from '../../../model/bridges/index.ts';
import { mapValues } from '../../../model/schema/schema.ts';
import { bridgeOf, type BridgeName } from '../../../model/settings/table.ts';
import { evenness } from '../../../physics/sitar/locked-state.ts';
import type { Section } from '../../panel/controls.ts';
import { displaySection } from '../../panel/display-section.ts';
import type { Readouts } from '../../stage/readouts.ts';
import { warmUp } from '../../state/sound.ts';
import { BY_FINGER, pluckAndHear } from '../../string/actions.ts';
import { presetControls, settingControls } from '../../string/controls.ts';
import { pluckingShortcuts } from '../../string/keys.ts';
import type { StringLab } from '../../string/lab.ts';
import { stringLesson } from '../../string/lessons.ts';
import { pluckReadouts } from '../../string/readouts.ts';
import { layersSection, playbackSection } from '../../string/sections.ts';
import { stringParts } from '../../string/stage.ts';
import { listeningGroup, startingGroup, watchingGroup } from '../../string/transport.ts';
import { button } from '../../widgets/button.ts';
import { liveText } from '../../widgets/text.ts';
import type { Tab } from '../tab.ts';
import { closeUpPlot } from './close-up.ts';
import { flowPlot, sharesPlot } from './energy-plots.ts';
import { SitarLab } from './lab.ts';
import { SITAR_LESSONS } from './lessons.ts';
import { amongThemselves, sharesNow } from './plot-parts.ts';
import { modulationPlot, spectrogramsPlot } from './sound-plots.ts';

export const sitarTab: Tab<SitarLab> = {
  id: 'sitar',
  first: { plots: ['flow', 'shares', 'spectrograms'], camera: 'side' },
  inset: closeUpPlot,
  plots: { flow: flowPlot, shares: sharesPlot, modulation: modulationPlot, spectrograms: spectrogramsPlot },
  lessons: mapValues(SITAR_LESSONS, stringLesson),
  createModel: (viewing) => new SitarLab(viewing),
  parts(lab, gain) {
    // Between the rigid bridge and whichever other was last in use.
    const other = (): BridgeName =>
      bridgeOf(lab.settings.value).mixesModes ? 'rigid' : lab.shapedBridge.value;
    const swap = (): void => pluckAndHear(lab, { ...BY_FINGER, bridge: other() });
    const locked = (): boolean => bridgeOf(lab.settings.value).startName?.(lab.settings.value) !== undefined;
    lab.shapedBridge.subscribe(() => warmUp(lab.setup.peek()));
    return {
      ...stringParts(lab, { upright: true }),
      ...sitarReadouts(lab),
      fileTag: () => lab.settings.peek().bridge,
      hint: () =>
        locked()
          ? 'Each mode keeps its share. That needs a small depth and no friction.'
          : 'Press “Hear it”, then switch the bridge and hear the same pluck again.',
      transport: [
        startingGroup(lab),
        listeningGroup(
          lab,
          button(
            {
              id: 'swap-bridge',
              text: () => (locked() ? 'Pluck on rigid' : `Switch to ${BRIDGES[other()].words.name}`),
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

function sections(lab: SitarLab): Section[] {
  return [
    { controls: presetControls(lab) },
    { title: 'Bridge', open: true, controls: settingControls(lab, 'bridge') },
    { title: 'Pluck', open: true, controls: settingControls(lab, 'start') },
    { title: 'String', controls: settingControls(lab, 'string') },
    { title: 'Length, tension and material', controls: settingControls(lab, 'build') },
    { title: 'Pickup', controls: settingControls(lab, 'pickup') },
    layersSection(lab),
    playbackSection(lab),
    displaySection(lab.viewing),
  ];
}

function sitarReadouts(lab: StringLab): Readouts {
  const {
    headline: [note, pitch],
    details: [start, , tension],
    spoken,
  } = pluckReadouts(lab);
  const even = (): string | undefined => {
    const shares = lab.levels.value ? sharesNow(lab.levels.value) : [];
    return shares.some((share) => share > 0)
      ? `evenness of ${shares.length} modes ${evenness(amongThemselves(shares)).toFixed(2)}`
      : undefined;
  };
  return {
    spoken,
    headline: [note, pitch, liveText('share', () => bridgeOf(lab.settings.value).words.model)],
    details: [start, tension, liveText('', even)],
  };
}
