/** Runs `task` for one input at a time. Of the inputs that arrive meanwhile, all but the newest are dropped. */
export function latestOnly<Input>(
  task: (input: Input) => Promise<void>,
  onError: (error: unknown) => void,
): (input: Input) => void {
  let waiting: { input: Input } | undefined;
  let busy = false;
  const drain = async (): Promise<void> => {
    busy = true;
    while (waiting) {
      const { input } = waiting;
      waiting = undefined;
      await task(input).catch(onError);
    }
    busy = false;
  };
  return (input) => {
    waiting = { input };
    if (!busy) void drain();
  };
}
