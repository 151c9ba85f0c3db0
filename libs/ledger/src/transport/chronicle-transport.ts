import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import { Intake } from '../inbox/intake';
import { repeat } from '../support/time';
import { Relay } from './relay';
import type { Receiver, Rest, SealedCommit, Transport } from './transport';

const SWEEP_MS = 5_000;

/** The transport of one process: publishing appends to the chronicle's own record, and consumers tail it. */
export class ChronicleTransport implements Transport {
  private readonly tails = new Map<Relay, string>();
  private readonly stopSweeping: () => Promise<void>;
  private closed = false;

  private constructor(
    /** The chronicle service takes this as its inbox, in place of subscribing. */
    readonly record: Intake,
    private readonly database: mongo.Db,
    private readonly logger: Logger,
    sweepMs: number,
  ) {
    this.stopSweeping = repeat(sweepMs, logger, () => this.sweep([...this.tails.keys()]));
  }

  static async open(
    database: mongo.Db,
    sources: readonly string[],
    logger: Logger,
    sweepMs: number = SWEEP_MS,
  ): Promise<ChronicleTransport> {
    const record = new Intake(database, sources, logger);
    await record.open();
    return new ChronicleTransport(record, database, logger, sweepMs);
  }

  publish(league: string, commits: readonly SealedCommit[]): Promise<void> {
    return this.record.receive(league, commits);
  }

  subscribe(consumer: string, receive: Receiver, rest?: Rest): void {
    const tail = new Relay(`consumer:${consumer}`, this.database, this.record.received, receive, this.logger, rest);
    this.tails.set(tail, consumer);
    this.sweep([tail]).catch((error: unknown) => this.logger.warn({ err: error }, 'The first sweep failed'));
  }

  isSole(): boolean {
    return true;
  }

  async backlog(consumer: string): Promise<number> {
    return (await this.tailOf(consumer)?.lag()) ?? 0;
  }

  redeliver(consumer: string, league: string): void {
    this.tailOf(consumer)?.resend(league, 0);
  }

  isConnected(): boolean {
    return !this.closed;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.stopSweeping();
    await Promise.all([...this.tails.keys()].map((tail) => tail.stop()));
  }

  private tailOf(consumer: string): Relay | undefined {
    return [...this.tails].findLast(([, name]) => name === consumer)?.[0];
  }

  private async sweep(tails: readonly Relay[]): Promise<void> {
    const ends = await this.record.received.sweep();
    await Promise.all(tails.map((tail) => tail.sweep(ends)));
  }
}
