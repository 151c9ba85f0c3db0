import type { Child } from './child';

/** A server for fault tests: it keeps its port and files through any number of deaths. */
export class Restartable {
  private child?: Child;
  private starting?: Promise<Child>;

  constructor(private readonly start: () => Promise<Child>) {}

  /** Starts them together, or none. Resolves with what kills them all. */
  static async startAll(servers: readonly Restartable[]): Promise<() => Promise<void>> {
    const kill = async (): Promise<void> => {
      await Promise.all(servers.map((server) => server.kill()));
    };
    const starts = servers.map((server) => server.restart());
    if ((await Promise.allSettled(starts)).some(({ status }) => status === 'rejected')) await kill();
    await Promise.all(starts);
    return kill;
  }

  isRunning(): boolean {
    return this.child?.isRunning() ?? false;
  }

  /** SIGKILL. */
  async kill(): Promise<void> {
    await (await this.starting?.catch(() => undefined))?.kill();
  }

  /** Kills it if it runs, and resolves once it serves again. */
  async restart(): Promise<void> {
    await this.kill();
    this.child = await (this.starting = this.start());
  }

  /** SIGSTOP. */
  pause(): void {
    this.child?.pause();
  }

  /** SIGCONT. */
  resume(): void {
    this.child?.resume();
  }
}
