import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import type { Subscription } from 'rxjs';
import { PAGE_ENTRIES, type Feed } from '../log/feed';
import { Pump } from '../support/pump';
import { RelayCheckpoints } from './relay-checkpoints';
import type { Receiver, Rest } from './transport';

interface Round {
  readonly number: number;
  readonly sent: Map<string, number>;
  readonly unsaved: Set<string>;
}

/** Hands on each league's entries in order, from a checkpoint. A crash or a second relay only causes duplicates. */
export class Relay {
  private readonly checkpoints: RelayCheckpoints;
  private readonly again = new Map<string, number>();
  private readonly pump: Pump;
  private readonly subscription: Subscription;
  private round: Round | undefined;

  constructor(
    name: string,
    database: mongo.Db,
    private readonly feed: Feed,
    private readonly send: Receiver,
    private readonly logger: Logger,
    private readonly rest?: Rest,
  ) {
    this.checkpoints = new RelayCheckpoints(name, database);
    this.pump = new Pump(`The relay to ${name}`, logger, (league) => this.relay(league));
    this.subscription = feed.grown.subscribe((league) => this.pump.wake(league));
  }

  /** Wakes the leagues that are behind, and saves the checkpoints, which may safely lag. */
  async sweep(ends: ReadonlyMap<string, number>): Promise<void> {
    const { sent } = await this.latestRound();
    for (const [league, end] of ends) if (end > (sent.get(league) ?? 0)) this.pump.wake(league);
    await this.save();
  }

  /** Hands on again what follows a sequence number. */
  resend(league: string, after: number): void {
    this.again.set(league, Math.min(after, this.again.get(league) ?? after));
    this.pump.wake(league);
  }

  /** How many entries it has yet to hand on. */
  async lag(): Promise<number> {
    let lag = 0;
    for (const [league, sent] of this.round?.sent ?? []) lag += Math.max(0, (await this.feed.end(league)) - sent);
    return lag;
  }

  async stop(): Promise<void> {
    this.subscription.unsubscribe();
    await this.pump.stop();
    await this.save().catch((error: unknown) => this.logger.warn({ err: error }, 'Some commits will be sent again'));
  }

  private async latestRound(): Promise<Round> {
    const number = await this.checkpoints.round();
    if (!this.round || number > this.round.number) this.round = { number, sent: new Map(), unsaved: new Set() };
    return this.round;
  }

  private async relay(league: string): Promise<void> {
    const round = this.round ?? (await this.latestRound());
    let sent = round.sent.get(league) ?? (await this.checkpoints.of(round.number, league));
    sent = Math.min(sent, this.again.get(league) ?? sent);
    this.again.delete(league);
    round.sent.set(league, sent);
    while (!this.pump.stopped && sent < (await this.feed.end(league))) {
      const page = await this.feed.read(league, sent);
      if (page.length === 0) throw new Error(`Entry ${sent + 1} cannot be read yet`);
      await this.send(
        league,
        page.map(({ hash, body }) => ({ hash, body })),
      );
      round.sent.set(league, (sent += page.length));
      round.unsaved.add(league);
      if (page.length < PAGE_ENTRIES) await this.rest?.();
    }
  }

  private async save(): Promise<void> {
    if (!this.round) return;
    const { number, sent, unsaved } = this.round;
    const news = Array.from(unsaved, (league) => [league, sent.get(league) ?? 0] as const);
    unsaved.clear();
    await this.checkpoints.raise(number, news);
  }
}
