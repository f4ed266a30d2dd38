declare module 'audio-type' {
  /** A file's kind by its first bytes, such as "aiff" or "wma". */
  export default function audioType(bytes: Uint8Array): string | undefined;
  /** Where a leading ID3 tag ends; 0 if there is none. */
  export function skipId3(bytes: Uint8Array): number;
}
