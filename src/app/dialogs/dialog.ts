import { element } from '../../views/dom.ts';
import { button } from '../widgets/button.ts';

/** Shows a modal dialog, which leaves the page when it is closed. */
export function openDialog(title: string, className: string, ...content: Node[]): HTMLDialogElement {
  const close = button({ id: 'close', label: 'Close', icon: 'close' }, () => dialog.close());
  const body = element('div', { class: 'dialog-body', tabindex: '0', autofocus: true }, ...content);
  const dialog = element(
    'dialog',
    { class: className, 'aria-label': title },
    element('div', { class: 'dialog-head' }, element('h2', {}, title), close),
    body,
  );
  dialog.addEventListener('close', () => dialog.remove());
  // The dialog itself is hit only through its backdrop.
  dialog.addEventListener('pointerdown', (event) => {
    if (event.target === dialog) dialog.close();
  });
  // A double click asks twice for a dialog whose script is still on its way.
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
