const REST_MS = 100;

/** Pauses between deliveries, so that a busy service takes many commits at a time. All who rest wake together. */
export class Rests {
  private current: { readonly over: Promise<void>; readonly end: () => void } | undefined;

  take(): Promise<void> {
    if (!this.current) {
      let end = (): void => undefined;
      const timer = setTimeout(() => this.end(), REST_MS);
      const over = new Promise<void>((resolve) => (end = resolve)).then(() => clearTimeout(timer));
      this.current = { over, end };
    }
    return this.current.over;
  }

  end(): void {
    this.current?.end();
    this.current = undefined;
  }
}
