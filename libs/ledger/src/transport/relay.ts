import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import type { Subscription } from 'rxjs';
import type { Feed } from '../log/feed';
import { DERIVED } from '../support/mongo';
import { Pump } from '../support/pump';
import type { Receiver } from './transport';

interface Checkpoint {
  readonly _id: string;
  readonly sequence: number;
}

/** Hands on each league's entries in order, from a checkpoint. A crash or a second relay only causes duplicates. */
export class Relay {
  private readonly checkpoints: mongo.Collection<Checkpoint>;
  private readonly sent = new Map<string, number>();
  private readonly unsaved = new Set<string>();
  private readonly pump: Pump;
  private readonly subscription: Subscription;

  constructor(
    private readonly name: string,
    database: mongo.Db,
    private readonly feed: Feed,
    private readonly send: Receiver,
    private readonly logger: Logger,
  ) {
    this.checkpoints = database.collection('relays', DERIVED);
    this.pump = new Pump(`The relay to ${name}`, logger, (league) => this.relay(league));
    this.subscription = feed.grown.subscribe((league) => this.pump.wake(league));
  }

  /** Wakes the leagues that are behind, and saves the checkpoints, which may safely lag. */
  async sweep(ends: ReadonlyMap<string, number>): Promise<void> {
    for (const [league, end] of ends) if (end > (this.sent.get(league) ?? 0)) this.pump.wake(league);
    await this.save();
  }

  async stop(): Promise<void> {
    this.subscription.unsubscribe();
    await this.pump.stop();
    await this.save().catch((error: unknown) => this.logger.warn({ err: error }, 'Some commits will be sent again'));
  }

  private async relay(league: string): Promise<void> {
    let sent = this.sent.get(league) ?? (await this.checkpoints.findOne({ _id: this.idOf(league) }))?.sequence ?? 0;
    this.sent.set(league, sent);
    while (!this.pump.stopped && sent < (await this.feed.end(league))) {
      const page = await this.feed.read(league, sent);
      if (page.length === 0) throw new Error(`Entry ${sent + 1} cannot be read yet`);
      await this.send(
        league,
        page.map(({ hash, body }) => ({ hash, body })),
      );
      this.sent.set(league, (sent += page.length));
      this.unsaved.add(league);
    }
  }

  private async save(): Promise<void> {
    const updates = [...this.unsaved].map((league) => ({
      updateOne: {
        filter: { _id: this.idOf(league) },
        update: { $max: { sequence: this.sent.get(league) ?? 0 } },
        upsert: true,
      },
    }));
    this.unsaved.clear();
    if (updates.length > 0) await this.checkpoints.bulkWrite(updates);
  }

  private idOf(league: string): string {
    return `${this.name}/${league}`;
  }
}
