import Papa from 'papaparse';

/** More figures than any reading has, and few enough to drop the noise of binary fractions. */
const DIGITS = 9;
/** Without it Excel reads µ and ₁ in the wrong encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A table as CSV, in which text stays text in a spreadsheet. */
export function encodeCsv(
  header: readonly string[],
  rows: readonly (readonly (number | string | null)[])[],
): string {
  const data = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? Number(cell.toPrecision(DIGITS)) : cell)),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse({ fields: [...header], data }, { escapeFormulae: true })}\r\n`;
}
