// A worker's side of long jobs. It hands them out piece by piece, so that the page can drop the rest and no call
// waits long behind another.

export interface StreamApi<Order, Item> {
  /** The items of at least `workMs` of work, after the `taken` that the page has; none once the job has ended. */
  pull(id: number, order: Order, taken: number, workMs: number): Item[];
  drop(id: number): void;
}

/** `start` is told how many items have been taken: more than none if it takes over from a worker that has died. */
export function serveStreams<Order, Item>(
  start: (order: Order, taken: number) => Iterator<Item, void>,
): StreamApi<Order, Item> {
  const running = new Map<number, Iterator<Item, void>>();
  return {
    pull(id, order, taken, workMs) {
      const job = running.get(id) ?? start(order, taken);
      running.set(id, job);
      const deadline = performance.now() + workMs;
      const items: Item[] = [];
      do {
        const next = job.next();
        if (next.done) break;
        items.push(next.value);
      } while (performance.now() < deadline);
      return items;
    },
    drop: (id) => void running.delete(id),
  };
}
