// Words that follow signals.
import { effect } from '@preact/signals-core';
import { element, setText } from '../../views/dom.ts';
import type { LegendEntry } from '../../views/plots/figure.ts';

/** Text that is hidden while it is undefined. */
export function liveText(className: string, text: () => string | undefined): HTMLElement {
  const node = element('span', { class: className });
  effect(() => {
    const words = text();
    if (node.hidden !== (words === undefined)) node.hidden = words === undefined;
    setText(node, words ?? '');
  });
  return node;
}

/** Hides a node unless `shown`. */
export function shownWhen<Node extends HTMLElement>(shown: () => boolean, node: Node): Node {
  effect(() => void (node.hidden = !shown()));
  return node;
}

/** A mark in an ink, and what it stands for. */
export function legendEntry([ink, mark, label, bold]: LegendEntry): HTMLElement {
  return element(
    'span',
    {},
    element('i', { class: bold ? `${mark} bold` : mark, style: `color: var(--${ink})` }),
    label,
  );
}
