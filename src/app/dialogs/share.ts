import { element } from '../../views/dom.ts';
import { showNotice } from '../state/notice.ts';
import { openDialog } from './dialog.ts';

const LOCAL = 'It works only on this computer. To share it, open Monochord from a web server.';

/** `leftOut` names what is on the screen and not in the link. */
export function share(link: string, leftOut: readonly string[]): Promise<void> {
  return copy(
    'Link',
    link,
    leftOut.length > 0 ? 'It restores the set-up.' : 'It restores all that is on the screen now.',
    leftOut,
  );
}

/** The HTML that shows a link in a course page. */
export function shareFrame(link: string, leftOut: readonly string[]): Promise<void> {
  const frame = element('iframe', {
    src: link,
    title: 'Monochord',
    width: '100%',
    height: '760',
    style: 'border: 0',
    loading: 'lazy',
    allow: 'microphone',
  });
  return copy('Code', frame.outerHTML, 'Paste it into the HTML of a course page.', leftOut);
}

/** Where the browser allows no copying, shows the text to be copied by hand. */
async function copy(what: string, text: string, use: string, leftOut: readonly string[]): Promise<void> {
  const lack = leftOut.length > 0 ? `It leaves out ${leftOut.join(', and ')}.` : '';
  try {
    await navigator.clipboard.writeText(text);
    const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
    showNotice(`${what} copied. ${isLocal ? LOCAL : use} ${lack}`.trim());
  } catch {
    const field = element('textarea', { readonly: true, rows: '8', 'aria-label': what }, text);
    openDialog(`Copy this ${what.toLowerCase()}`, 'share', field, element('p', {}, lack));
    field.select();
  }
}
