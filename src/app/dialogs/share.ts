import { element } from '../../views/dom.ts';
import { tell } from '../state/notice.ts';
import { openDialog } from './dialog.ts';

const LOCAL = 'It works only on this computer. To share it, open Monochord from a web server.';

export function share(link: string): Promise<void> {
  return copy('Link', link, 'It restores all that is on the screen now.');
}

/** The HTML that shows a link in a course page. */
export function shareFrame(link: string): Promise<void> {
  const frame = element('iframe', {
    src: link,
    title: 'Monochord',
    width: '100%',
    height: '760',
    style: 'border: 0',
    loading: 'lazy',
    allow: 'microphone',
  });
  return copy('Code', frame.outerHTML, 'Paste it into the HTML of a course page.');
}

/** Where the browser allows no copying, shows the text to be copied by hand. */
async function copy(what: string, text: string, use: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
    tell(`${what} copied. ${isLocal ? LOCAL : use}`);
  } catch {
    const field = element('textarea', { readonly: true, rows: '8', 'aria-label': what }, text);
    openDialog(`Copy this ${what.toLowerCase()}`, 'share', field);
    field.select();
  }
}
