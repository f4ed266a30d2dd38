/** The thread that was to answer has died. */
export class ThreadLost extends Error {}

/** Calls to another thread, which would never be answered if it died. */
export class PendingCalls {
  private readonly rejections = new Set<(error: Error) => void>();

  get count(): number {
    return this.rejections.size;
  }

  /** The call's result, unless `fail` comes first. */
  watch<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.rejections.add(reject);
      void call.finally(() => this.rejections.delete(reject)).then(resolve, reject);
    });
  }

  fail(reason: string): void {
    for (const reject of this.rejections) reject(new ThreadLost(reason));
  }
}
