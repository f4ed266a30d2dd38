import { element } from '../../views/dom.ts';

/** Long enough for any browser to have started the download. */
const KEEP_URL_MS = 60_000;

export function download(fileName: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  element('a', { href, download: `monochord-${fileName}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
