import { element } from '../../views/dom.ts';

/** Long enough for any browser to have started the download. */
const KEEP_URL_MS = 60_000;

const TYPES = {
  csv: 'text/csv',
  wav: 'audio/wav',
  png: 'image/png',
  json: 'application/json',
  html: 'text/html',
};

export type FileName = `${string}.${keyof typeof TYPES}`;

export interface CsvTable {
  readonly id: string;
  readonly title: string;
  readonly fileName: FileName;
  readonly csv: () => string;
}

export interface SoundExport {
  /** Of its file, without the ending. */
  readonly name: () => string;
  readonly wav: () => Promise<BlobPart>;
}

/** A user's name for something, as part of a file's. */
export function fileWord(name: string): string {
  return name
    .toLowerCase()
    .replaceAll(/[^\p{L}\d]+/gu, '-')
    .replaceAll(/^-|-$/g, '');
}

export function download(fileName: FileName, contents: BlobPart): void {
  const type = TYPES[fileName.slice(fileName.lastIndexOf('.') + 1) as keyof typeof TYPES];
  const href = URL.createObjectURL(new Blob([contents], { type }));
  element('a', { href, download: `monochord-${fileName}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
