import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DURABLE, isDuplicate } from '@warledger/ledger';
import { Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';

interface Cursor {
  readonly _id: string;
  readonly published: number;
  readonly holder: string;
  readonly heldUntil: Date;
}

const LEASE_MS = 15_000;

/** How far each league's topic is filled. One replica holds a cursor at a time, or each would publish every event. */
@Injectable()
export class TopicCursors {
  private readonly cursors: mongo.Collection<Cursor>;
  private readonly holder = randomUUID();

  constructor(runtime: Runtime) {
    this.cursors = runtime.database.collection('topic-cursors', DURABLE);
  }

  async published(league: string): Promise<number> {
    return (await this.cursors.findOne({ _id: league }))?.published ?? 0;
  }

  /** The number of the last event published, or undefined while another replica holds the cursor. */
  async take(league: string): Promise<number | undefined> {
    const { holder } = this;
    try {
      const cursor = await this.cursors.findOneAndUpdate(
        { _id: league, $or: [{ holder }, { heldUntil: { $lte: new Date() } }] },
        { $set: { holder, heldUntil: new Date(Date.now() + LEASE_MS) }, $setOnInsert: { published: 0 } },
        { upsert: true, returnDocument: 'after' },
      );
      return cursor?.published;
    } catch (error) {
      if (isDuplicate(error)) return undefined;
      throw error;
    }
  }

  /** Holds it a while longer if there is more to do. Throws if another replica has taken it meanwhile. */
  async move(league: string, published: number, { hasMore }: { hasMore: boolean }): Promise<void> {
    const heldUntil = new Date(hasMore ? Date.now() + LEASE_MS : 0);
    const moved = await this.cursors.updateOne(
      { _id: league, holder: this.holder },
      { $set: { published, heldUntil } },
    );
    if (moved.matchedCount === 0) throw new Error('Another replica has taken over the topic');
  }
}
