// Puts the page together.
import { computed, signal } from '@preact/signals-core';
import { markFrets, openFretReport } from './dialogs/fret-report.ts';
import { openKeyList } from './dialogs/key-list.ts';
import { share } from './dialogs/share.ts';
import { acceptDrops, ownGuitarLoaded } from './files/guitar-files.ts';
import { enlarged } from './plots/card.ts';
import { applyAppearance } from './shell/appearance.ts';
import { createHeader } from './shell/header.ts';
import { listenForKeys, type Shortcut } from './shell/keyboard.ts';
import { Tabs } from './shell/tabs.ts';
import { createToast } from './shell/toast.ts';
import { helpFingers } from './shell/touch.ts';
import { createWorkspace, type Workspace } from './shell/workspace.ts';
import { Stage } from './stage/stage.ts';
import { toggleMute } from './state/actions.ts';
import { guestGuitar } from './state/guitar.ts';
import { complain, notice } from './state/notice.ts';
import { display } from './state/preferences.ts';
import { speaker } from './state/sound.ts';
import './styles/index.css';
import { TABS } from './tabs/index.ts';

const gain = signal(1);
const tabs = new Tabs((tab, state) => createWorkspace(tab, state, gain));
const stage = new Stage(tabs.active, gain);

const pageShortcuts: Shortcut[] = [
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
  { keys: ['?'], shown: '?', does: 'List the keys', run: () => openKeyList(shortcuts.peek()) },
];

const shortcuts = computed((): Shortcut[] => [...(tabs.active.value?.shortcuts ?? []), ...pageShortcuts]);

const header = createHeader(tabs, [
  { text: 'Share', label: 'Copy a link to this set-up', run: () => share(tabs.addressWith({})) },
  { text: 'Export', run: exportActive },
  {
    text: 'Checks',
    icon: 'check',
    label: 'Check the model against theory',
    run: async () => (await import('./dialogs/checks.ts')).openChecks(),
  },
  { text: 'The science', run: async () => (await import('./dialogs/science.ts')).openScience() },
  {
    text: 'Present',
    icon: 'present',
    label: 'Large type, thick lines and no panel (F)',
    pressed: () => display.presentation.value,
    run: togglePresentation,
  },
  { text: 'Keys', label: 'List the keys (?)', run: () => openKeyList(shortcuts.peek()) },
]);

applyAppearance();
document.body.replaceChildren(header, createToast());
tabs.active.subscribe((workspace) => (workspace ? show(workspace) : undefined));
guestGuitar.subscribe((guest) => (guest ? void welcomeGuest().catch(complain) : undefined));
listenForKeys(shortcuts);
helpFingers();
acceptDrops(() => tabs.active.peek()?.onDrop);
tabs.followAddress().catch(complain);
void ownGuitarLoaded();
// index.html reports any failure until here.
dispatchEvent(new Event('started'));

function show({ tab, main, scene, side }: Workspace): void {
  document.title = `${TABS[tab.id].label} · Monochord`;
  speaker.stop();
  enlarged.value = undefined;
  if (!notice.peek()?.isError) notice.value = undefined;
  for (const old of document.querySelectorAll('body > main, body > aside')) old.remove();
  scene.append(stage.element);
  header.after(main, side);
}

function togglePresentation(): void {
  display.presentation.value = !display.presentation.peek();
}

async function exportActive(): Promise<void> {
  // The stage must be on the screen to be saved.
  enlarged.value = undefined;
  const { openExport } = await import('./dialogs/export.ts');
  const workspace = tabs.active.peek();
  if (workspace) openExport(workspace, () => stage.layers(), tabs.addressWith({ embed: true }));
}

/** Shows an opened guitar's report, and the guitar too if the string is one that lies on it. */
async function welcomeGuest(): Promise<void> {
  await tabs.open('pluck');
  const lab = tabs.active.peek()?.lab;
  if (!lab) return;
  notice.value = undefined;
  if (lab.guitarString.peek()) {
    markFrets(lab, 'whole');
    display.view.value = '3d';
  }
  openFretReport(lab);
}
