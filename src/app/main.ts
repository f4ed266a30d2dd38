// Puts the page together.
import { computed, signal } from '@preact/signals-core';
import { openKeyList } from './dialogs/key-list.ts';
import { share, shareFrame } from './dialogs/share.ts';
import { acceptDrops, ownMeshLoaded } from './mesh/files.ts';
import { enlarged } from './plots/card.ts';
import { applyAppearance } from './shell/appearance.ts';
import { createHeader } from './shell/header.ts';
import { listenForKeys, type Shortcut } from './shell/keyboard.ts';
import { Tabs } from './shell/tabs.ts';
import { createToast } from './shell/toast.ts';
import { helpFingers } from './shell/touch.ts';
import type { Workspace } from './shell/workspace.ts';
import { toggleMute } from './stage/sound-buttons.ts';
import { Stage } from './stage/stage.ts';
import { openedMesh } from './mesh/state.ts';
import { showError, notice } from './state/notice.ts';
import { display } from './state/preferences.ts';
import { speaker } from './state/sound.ts';
import './styles/index.css';
import { TABS } from './tabs/index.ts';

const gain = signal(1);
const tabs = new Tabs(gain);
const stage = new Stage(
  computed(
    () => tabs.active.value && { ...tabs.active.value.parts.stage, viewing: tabs.active.value.viewing },
  ),
  gain,
);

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

const shortcuts = computed((): Shortcut[] => [
  ...(tabs.active.value?.parts.shortcuts ?? []),
  ...pageShortcuts,
]);

const header = createHeader(tabs, [
  {
    id: 'share',
    text: 'Share',
    label: 'Copy a link to this set-up',
    run: () => share(tabs.addressWith({}), leftOut()),
  },
  { id: 'export', text: 'Export', run: exportActive },
  {
    id: 'checks',
    text: 'Checks',
    icon: 'check',
    label: 'Check the model against theory',
    run: async () => (await import('./dialogs/checks.ts')).openChecks(),
  },
  {
    id: 'science',
    text: 'The science',
    run: async () => (await import('./dialogs/science.ts')).openScience(),
  },
  {
    id: 'present',
    text: 'Present',
    icon: 'present',
    label: 'Large type, thick lines and no panel (F)',
    pressed: () => display.presentation.value,
    run: togglePresentation,
  },
  { id: 'keys', text: 'Keys', label: 'List the keys (?)', run: () => openKeyList(shortcuts.peek()) },
]);

applyAppearance();
document.body.replaceChildren(header, createToast());
tabs.active.subscribe((workspace) => (workspace ? show(workspace) : undefined));
openedMesh.subscribe((mesh) => (mesh ? void showOpenedMesh().catch(showError) : undefined));
listenForKeys(shortcuts);
helpFingers();
acceptDrops(() => tabs.active.peek()?.parts.onDrop);
tabs.followAddress().catch(showError);
void ownMeshLoaded();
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
  if (workspace)
    openExport(
      workspace,
      () => stage.layers(),
      () => shareFrame(tabs.addressWith({ embed: true }), leftOut()),
    );
}

/** What is on the screen that a link does not carry. */
function leftOut(): string[] {
  return [
    ...(tabs.active.peek()?.model.leftOut() ?? []),
    ...(openedMesh.peek() ? ['the guitar that you opened'] : []),
  ];
}

async function showOpenedMesh(): Promise<void> {
  if (tabs.active.peek()?.parts.keepsMesh) return;
  await tabs.open('pluck');
  notice.value = undefined;
  tabs.active.peek()?.parts.onMeshOpened?.();
}
