// Whether a file stops before its own end. The container library reads such a WAV or Ogg file without a word.

/** A file written to a pipe promises this many bytes or more, since its length was not known. */
const UNKNOWN_SIZE = 0x7f_00_00_00;
/** Writers differ on whether the header and the padding count. */
const SIZE_SLACK = 64;
const OGG_PAGE = { flags: 5, segments: 26, table: 27, endOfStream: 4 };

/** WAV and AIFF give their whole size in their second word. RF64 has ones there, and gives it in its sixth. */
export function isShorterThanStated(file: Uint8Array): boolean {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const littleEndian = !isText(file, 0, 'FORM') && !isText(file, 0, 'RIFX');
  const size = view.getUint32(isText(file, 0, 'RF64') ? 20 : 4, littleEndian);
  return size < UNKNOWN_SIZE && size > file.length + SIZE_SLACK;
}

/** The last page of an Ogg file is marked as such, and lists the sizes of its segments. */
export function lacksLastPage(file: Uint8Array): boolean {
  const page = file.subarray(file.findLastIndex((_, at) => isText(file, at, 'OggS')));
  const body = OGG_PAGE.table + page[OGG_PAGE.segments];
  const size = page.subarray(OGG_PAGE.table, body).reduce((total, segment) => total + segment, body);
  return !(page[OGG_PAGE.flags] & OGG_PAGE.endOfStream && size <= page.length);
}

function isText(file: Uint8Array, at: number, text: string): boolean {
  return String.fromCharCode(...file.subarray(at, at + text.length)) === text;
}
