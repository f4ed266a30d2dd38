/** Lines up a table for a terminal: columns of figures to the right, columns of words to the left. */
export function formatTable(header: string[], rows: string[][]): string {
  const columns = header.map((title, column) => ({
    width: Math.max(title.length, ...rows.map((row) => row[column].length)),
    figures: rows.every((row) => /^(?:[-+]?\.?\d[^/\\]*|\P{L}*)$/u.test(row[column])),
  }));
  const pad = (cell: string, column: number): string =>
    columns[column].figures ? cell.padStart(columns[column].width) : cell.padEnd(columns[column].width);
  return [header, ...rows].map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
