/** Calls to another thread, which would never be answered if it died. */
export class PendingCalls {
  private readonly rejections = new Set<(error: Error) => void>();

  /** The call's result, unless `fail` comes first. */
  watch<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.rejections.add(reject);
      void call.then(resolve, reject).finally(() => this.rejections.delete(reject));
    });
  }

  fail(reason: string): void {
    for (const reject of this.rejections) reject(new Error(reason));
  }
}
