import { element, table } from '../../views/dom.ts';
import type { Shortcut } from '../shell/keyboard.ts';
import { openDialog } from './dialog.ts';

export function openKeyList(shortcuts: readonly Shortcut[]): void {
  const rows = shortcuts.map(({ shown, does }) => [element('kbd', {}, shown), does]);
  const hands = [
    ['Drag the string', 'Pull it aside; let go to pluck'],
    ['Drag a label', 'Move the pluck point or the pickup'],
    ['Click a fret', 'Stop the string there; again to let it ring open'],
    ['Click a string', 'Choose it'],
    ['Point at a plot', 'Read it; or Tab to it and use the arrows, and Enter for a click'],
    ['Drag elsewhere', 'Orbit; right-drag or two fingers to pan; scroll or pinch to zoom'],
  ];
  openDialog(
    'Keys and hands',
    'keys',
    table(['Key', 'What it does'], rows),
    table(['By hand', 'What it does'], hands),
  );
}
