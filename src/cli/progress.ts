/** Quick work shows no progress. */
const QUIET_MS = 500;

/** Passes chunks through, telling a terminal how many of `total` samples are done. */
export function* withProgress(chunks: Iterable<Float32Array>, total: number): Generator<Float32Array> {
  const start = performance.now();
  let done = 0;
  let shown = '';
  for (const chunk of chunks) {
    yield chunk;
    done += chunk.length;
    const line = `\rRendering ${Math.floor((100 * done) / total)} %`;
    if (process.stderr.isTTY && line !== shown && performance.now() - start > QUIET_MS)
      process.stderr.write((shown = line));
  }
  if (shown) process.stderr.write(`\r${' '.repeat(shown.length)}\r`);
}
