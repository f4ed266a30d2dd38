import { element } from '../../views/dom.ts';
import { tell } from '../state/notice.ts';
import { openDialog } from './dialog.ts';

/** Copies a link; where the browser allows no copying, shows it to be copied by hand. */
export async function share(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
    tell(
      isLocal
        ? 'Link copied. It points to this computer; elsewhere, put its part from # on after Monochord’s address there.'
        : 'Link copied. It restores all that is on the screen now.',
    );
  } catch {
    const field = element('textarea', { readonly: true, rows: '8', 'aria-label': 'Link' }, link);
    openDialog('Copy this link', 'share', field);
    field.select();
  }
}
