import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, Ledger } from '@warledger/ledger';
import { forceFacts, Runtime, type LeagueFacts } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { Directory } from '../leagues/directory';
import { addressesOf, forcesIn, reaches, sentenceOf, type Notice } from './notice';
import type { Subject } from './thread';
import { noticeThreads } from './threads';

export interface Placed {
  readonly notice: Notice;
  readonly league: LeagueFacts;
  readonly about: Subject;
  /** Sorts notices by time, with no ties. */
  readonly place: string;
}

export const NOTICES_KEPT = 500;

/** An account's notices. Each is stored once for all its readers; only what an account has read is its own. */
@Injectable()
export class Notices implements OnModuleInit {
  /** Primary data. */
  private readonly reads: mongo.Collection<{ accountId: string; noticeId: string }>;

  constructor(
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    runtime: Runtime,
  ) {
    this.reads = runtime.database.collection('notice-reads', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.reads.createIndexes([{ key: { accountId: 1, noticeId: 1 }, unique: true }]);
  }

  /** The latest, newest first, from the leagues that it is in and by the roles and forces that it now has. */
  async of(accountId: string): Promise<Placed[]> {
    const now = new Date().toISOString();
    const byLeague = (await this.directory.leaguesOf(accountId)).map(async ({ league, member }) => {
      const forces = await this.ledger.read(forceFacts).find(league.id, { where: { memberId: member.memberId } });
      const reader = { member, forceIds: forces.map(({ forceId }) => forceId) };
      const where = { to: { $in: addressesOf(reader) }, hidden: { $ne: true } };
      const threads = await this.ledger
        .read(noticeThreads)
        .find(league.id, { where, sort: { movedAt: -1 }, limit: NOTICES_KEPT });
      return threads.flatMap(({ notices, about }) =>
        notices
          .filter((notice) => notice.at <= now && reaches(notice, reader))
          .map((notice) => ({ notice, league, about, place: `${notice.at}/${notice.id}` })),
      );
    });
    return (await Promise.all(byLeague))
      .flat()
      .sort((a, b) => (a.place < b.place ? 1 : -1))
      .slice(0, NOTICES_KEPT);
  }

  /** Gives the function that words any of these notices. */
  async wording(
    notices: readonly Pick<Placed, 'notice' | 'league'>[],
  ): Promise<(each: Pick<Placed, 'notice' | 'league'>) => string> {
    const byLeague = [...new Set(notices.map(({ league }) => league.id))].map((id) => {
      const forceIds = notices.flatMap(({ notice, league }) => (league.id === id ? forcesIn(notice.words) : []));
      return this.ledger.read(forceFacts).getMany(id, forceIds);
    });
    const names = new Map((await Promise.all(byLeague)).flat().map(({ forceId, name }) => [forceId, name]));
    return ({ notice, league }) => sentenceOf(notice.words, names, league.timeZone);
  }

  async unreadAmong(accountId: string, notices: readonly Placed[]): Promise<Set<string>> {
    const unread = new Set(notices.map(({ notice }) => notice.id));
    for await (const { noticeId } of this.reads.find({ accountId, noticeId: { $in: [...unread] } }))
      unread.delete(noticeId);
    return unread;
  }

  async markRead(accountId: string, noticeIds: readonly string[]): Promise<void> {
    if (noticeIds.length === 0) return;
    await this.reads.bulkWrite(
      noticeIds.map((noticeId) => ({
        updateOne: { filter: { accountId, noticeId }, update: { $set: { noticeId } }, upsert: true },
      })),
    );
  }

  async forget(accountId: string): Promise<void> {
    await this.reads.deleteMany({ accountId });
  }
}
