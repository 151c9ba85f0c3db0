/** Runs jobs one at a time for each league, and side by side across leagues. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  run<T>(league: string, job: () => Promise<T>): Promise<T> {
    const result = (this.last.get(league) ?? Promise.resolve()).then(job);
    const done: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.last.get(league) === done && this.last.delete(league));
    this.last.set(league, done);
    return result;
  }

  isTaken(league: string): boolean {
    return this.last.has(league);
  }

  /** Resolves when the jobs queued so far have ended. */
  async drain(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
