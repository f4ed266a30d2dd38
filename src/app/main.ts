// Puts the page together.
import { batch } from '@preact/signals-core';
import { element } from '../views/dom.ts';
import { openChecks } from './dialogs/checks.ts';
import { openFretReport } from './dialogs/fret-report.ts';
import { openKeyList } from './dialogs/key-list.ts';
import { share } from './dialogs/share.ts';
import { createLessonList } from './lessons/list.ts';
import { createPanel } from './panel/panel.ts';
import { createCard, enlarged } from './plots/card.ts';
import { createPlotRow } from './plots/row.ts';
import { followAddress, stateFromAddress } from './shell/address.ts';
import { applyAppearance } from './shell/appearance.ts';
import { acceptDroppedGuitars, ownGuitarLoaded } from './shell/guitar-files.ts';
import { createHeader } from './shell/header.ts';
import { listenForKeys, type Shortcut } from './shell/keyboard.ts';
import { createSide } from './shell/side.ts';
import { createToast } from './shell/toast.ts';
import { compose } from './stage/compose.ts';
import { createCaption, createReadouts } from './stage/readouts.ts';
import { Stage } from './stage/stage.ts';
import { createTransport } from './stage/transport.ts';
import { toggleMute } from './state/actions.ts';
import { guestGuitar } from './state/guitar.ts';
import { Lab } from './state/lab.ts';
import { notice } from './state/notice.ts';
import { setValues } from './state/options.ts';
import { display } from './state/preferences.ts';
import './styles/index.css';
import { pluckTab as tab } from './tabs/pluck.ts';

applyAppearance();
const first = stateFromAddress(tab);
setValues(display, first.display);
const lab = new Lab(first.lab);
const link = followAddress(tab, lab);
const picture = compose(lab);
const stage = new Stage(lab, picture);
const cards = tab.firstPlots.map((_, slot) => createCard(lab, slot, tab.plots));

const shortcuts: Shortcut[] = [
  ...tab.shortcuts(lab),
  { keys: ['s'], shown: 'S', does: 'Mute', run: toggleMute },
  {
    keys: ['v'],
    shown: 'V',
    does: '3D or 2D',
    run: () => (display.view.value = display.view.peek() === '3d' ? '2d' : '3d'),
  },
  { keys: ['f'], shown: 'F', does: 'Presentation', run: togglePresentation },
  {
    keys: ['Escape'],
    shown: 'Esc',
    does: 'Shrink an enlarged plot; dismiss a message',
    run: () => (enlarged.value = notice.value = undefined),
  },
  { keys: ['?'], shown: '?', does: 'List the keys', run: () => openKeyList(shortcuts) },
];

const header = createHeader([
  { text: 'Share', label: 'Copy a link to this set-up', run: () => share(link()) },
  {
    text: 'Export',
    run: async () => (await import('./dialogs/export.ts')).openExport(lab, () => stage.snapshot(), cards),
  },
  { text: 'Checks', icon: 'check', label: 'Check the model against theory', run: openChecks },
  { text: 'The science', run: async () => (await import('./dialogs/science.ts')).openScience() },
  {
    text: 'Present',
    icon: 'present',
    label: 'Large type, thick lines and no panel (F)',
    pressed: () => display.presentation.value,
    run: togglePresentation,
  },
  { text: 'Keys', label: 'List the keys (?)', run: () => openKeyList(shortcuts) },
]);
const main = element(
  'main',
  {},
  createReadouts(lab),
  stage.element,
  createCaption(lab, picture),
  createTransport(lab, stage.gain),
  createPlotRow(cards),
);
const side = createSide(createPanel(tab.sections(lab)), createLessonList(lab, tab.lessons));
document.body.replaceChildren(header, main, side, createToast());

listenForKeys(shortcuts);
acceptDroppedGuitars();
guestGuitar.subscribe((guest) => (guest ? welcomeGuest() : undefined));
void ownGuitarLoaded();

function togglePresentation(): void {
  display.presentation.value = !display.presentation.peek();
}

/** Shows an opened guitar, with its frets marked and its report. */
function welcomeGuest(): void {
  batch(() => {
    if (!lab.guitarString.peek()) lab.choosePreset(tab.preset);
    lab.setOptions({ fretErrors: true, fretNumbers: true });
    lab.camera.value = 'whole';
    display.view.value = '3d';
    notice.value = undefined;
  });
  openFretReport(lab);
}
