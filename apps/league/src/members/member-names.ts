import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE } from '@warledger/ledger';
import { Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';

/** Primary data, beside the log, so that a name can be changed or erased. */
@Injectable()
export class MemberNames implements OnModuleInit {
  private readonly names: mongo.Collection<{ league: string; memberId: string; name: string }>;

  constructor(@Inject(Runtime) runtime: Pick<Runtime, 'database'>) {
    this.names = runtime.database.collection('member-names', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.names.createIndexes([{ key: { league: 1, memberId: 1 }, unique: true }]);
  }

  /** Before the commit that admits a member. A retry changes nothing. */
  async introduce(league: string, memberId: string, name: string): Promise<void> {
    await this.names.updateOne({ league, memberId }, { $setOnInsert: { name: name.trim() } }, { upsert: true });
  }

  async rename(league: string, memberId: string, name: string): Promise<void> {
    await this.names.updateOne({ league, memberId }, { $set: { name: name.trim() } }, { upsert: true });
  }

  /** Leaves alone a name that the member or an organiser chose for this league. */
  async follow(league: string, memberId: string, from: string, to: string): Promise<void> {
    await this.names.updateOne({ league, memberId, name: from }, { $set: { name: to } });
  }

  /** These members' names, or else all of the league's. */
  async forget(league: string, memberIds?: readonly string[]): Promise<void> {
    await this.names.deleteMany({ league, ...(memberIds && { memberId: { $in: memberIds } }) });
  }

  /** Names a member by id, with a stand-in for one whose name is gone. */
  async of(league: string): Promise<(memberId: string) => string> {
    const names = new Map((await this.names.find({ league }).toArray()).map(({ memberId, name }) => [memberId, name]));
    return (memberId) => names.get(memberId) ?? `Player ${memberId.slice(-4)}`;
  }
}
