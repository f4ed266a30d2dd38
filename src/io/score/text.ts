import { detect } from 'chardet';

/** Enough of a file to tell its encoding by. */
const SAMPLE = 1 << 16;
const LONGEST_NAME = 100;

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detect(bytes.subarray(0, SAMPLE)) ?? undefined).decode(bytes);
}

/** A title or a track's name, on one short line and with nothing that a terminal would act on. */
export function tidyName(name: string): string {
  return name
    .slice(0, 10 * LONGEST_NAME)
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME);
}
