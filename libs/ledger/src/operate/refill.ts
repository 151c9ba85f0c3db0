import type { mongo } from 'mongoose';
import type { ReceivedEntry } from '../inbox/received';
import { DURABLE } from '../support/mongo';
import { RelayCheckpoints } from '../transport/relay-checkpoints';
import type { Receiver, SealedCommit } from '../transport/transport';
import { leaguesIn, type Store } from './store';

const BATCH_BYTES = 1024 * 1024;

/** Fills a transport from the order of record, so that causes come first, and then has the relays go on from there. */
export class Refill {
  private readonly unfinished: mongo.Collection<{ _id: string }>;
  private readonly mark: { readonly _id: string };

  constructor(
    private readonly transportName: string,
    private readonly record: Store,
    private readonly stores: readonly Store[],
  ) {
    this.unfinished = record.database.collection('relays', DURABLE);
    this.mark = { _id: `refilling:${transportName}` };
  }

  async wasInterrupted(): Promise<boolean> {
    return (await this.unfinished.findOne(this.mark)) !== null;
  }

  /** Safe at any time, for inboxes drop what they have. Returns how many commits it published. */
  async run(publish: Receiver, progress: (done: number, total: number) => void): Promise<number> {
    await this.unfinished.replaceOne(this.mark, {}, { upsert: true });
    const [leagues, ends] = [await leaguesIn([this.record]), await this.record.ends('inbox')];
    const total = leagues.reduce((sum, league) => sum + (ends.get(league) ?? 0), 0);
    const positions = new Map(this.record.sources.map((source) => [source, new Map<string, number>()]));
    let done = 0;
    for (const league of leagues) {
      const end = ends.get(league) ?? 0;
      let [batch, bytes] = [[] as SealedCommit[], 0];
      for await (const entry of this.record.entries<ReceivedEntry>('inbox', league, 0, end)) {
        positions.get(entry.source)?.set(league, entry.position);
        batch.push({ hash: entry.hash, body: entry.body });
        if ((bytes += entry.body.length) < BATCH_BYTES && entry.sequence < end) continue;
        await publish(league, batch);
        progress((done += batch.length), total);
        [batch, bytes] = [[], 0];
      }
    }
    for (const { name, database } of this.stores) {
      const sent = positions.get(name);
      if (sent) await new RelayCheckpoints(this.transportName, database).rewind(sent);
    }
    await this.unfinished.deleteOne(this.mark);
    return done;
  }
}
