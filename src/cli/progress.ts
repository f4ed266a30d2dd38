const ERASE_LINE = '\r\u001B[K';

/**
 * Runs `work`, which may `show` how far it is on a line that is gone when it ends or fails.
 * Only a terminal gets the line, and on standard error, so pipes and logs stay clean.
 */
export async function withProgress<Result>(
  work: (show: (line: string) => void) => Result | Promise<Result>,
): Promise<Result> {
  let shown = '';
  const show = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(ERASE_LINE + (shown = line));
  };
  try {
    return await work(show);
  } finally {
    show('');
  }
}
