import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DURABLE, Ledger, repeat } from '@warledger/ledger';
import { forceFacts, leagueFacts, Leagues, LOGGER, memberFacts, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import { Accounts } from '../accounts/accounts';
import { Mailer, type Letter } from '../mail/mailer';
import { Outbox, REMEMBERED_SECONDS } from '../mail/outbox';
import { Upstreams } from '../proxy/upstreams';
import { reaches, type Notice } from './notice';
import { Notices } from './notices';
import type { Thread } from './thread';
import { noticeThreads } from './threads';

const ROUND_MS = 1_000;
const MINUTE_MS = 60_000;
/** Anything older is history, as in an imported league. It is well within what the outbox remembers. */
const NEWS_MS = 24 * 60 * MINUTE_MS;

/** Posts fresh notices to those who want mail. It reads the fold and is no part of it, so a rebuild sends nothing. */
@Injectable()
export class NoticeMail implements OnApplicationBootstrap, OnModuleDestroy {
  /** The notices that have been posted to all their readers. */
  private readonly done: mongo.Collection<{ _id: string; at: Date }>;
  private stopRounds: (() => Promise<void>) | undefined;
  private lookedFarBackAt = 0;

  constructor(
    private readonly accounts: Accounts,
    private readonly leagues: Leagues,
    private readonly ledger: Ledger,
    private readonly mailer: Mailer,
    private readonly notices: Notices,
    private readonly outbox: Outbox,
    private readonly upstreams: Upstreams,
    @Inject(LOGGER) private readonly logger: Logger,
    runtime: Runtime,
  ) {
    this.done = runtime.database.collection('notices-posted', DURABLE);
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.done.createIndexes([{ key: { at: 1 }, expireAfterSeconds: REMEMBERED_SECONDS }]);
    if (this.mailer.isSet) this.stopRounds = repeat(ROUND_MS, this.logger, () => this.round());
  }

  async onModuleDestroy(): Promise<void> {
    await this.stopRounds?.();
  }

  /** Most rounds look back a minute. Now and then one looks further, for events that were slow to arrive. */
  private async round(): Promise<void> {
    const now = Date.now();
    const far = now - this.lookedFarBackAt > 5 * MINUTE_MS;
    const [$gt, $lte] = [new Date(now - (far ? NEWS_MS : MINUTE_MS)).toISOString(), new Date(now).toISOString()];
    const threads = await this.ledger
      .read(noticeThreads)
      .findAcrossLeagues({ where: { notices: { $elemMatch: { at: { $gt, $lte } } } } });
    const fresh = threads.flatMap(({ league, doc: thread }) =>
      thread.notices
        .filter(({ at, settled, quiet }) => at > $gt && at <= $lte && !settled && !quiet && !thread.hidden)
        .map((notice) => ({ league, thread, notice })),
    );
    const ids = fresh.map(({ notice }) => notice.id);
    const done = new Set(ids.length > 0 ? await this.done.distinct('_id', { _id: { $in: ids } }) : []);
    for (const { league, thread, notice } of fresh.filter((each) => !done.has(each.notice.id))) {
      // One league's trouble must not hold up the others' mail.
      await this.post(league, thread, notice).catch((error: unknown) =>
        this.logger.warn({ err: error, league }, 'A notice could not be posted, and will be tried again'),
      );
    }
    if (far) this.lookedFarBackAt = now;
  }

  private async post(league: string, thread: Thread, notice: Notice): Promise<void> {
    const [members, forces] = [this.ledger.read(memberFacts), this.ledger.read(forceFacts)];
    await Promise.all(
      [members, forces, this.ledger.read(leagueFacts)].map((each) => each.reach(league, thread.sequence)),
    );
    const named = await forces.getMany(league, notice.to);
    const readers = (await members.find(league)).filter((member) => {
      const forceIds = named.filter(({ memberId }) => memberId === member.memberId).map(({ forceId }) => forceId);
      return reaches(notice, { member, forceIds });
    });
    const accounts = await this.accounts.wantingMail(
      readers.flatMap(({ accountId }) => accountId ?? []),
      new Date(notice.at),
    );
    if (accounts.length > 0) {
      await this.outbox.post(
        notice.id,
        accounts.map(({ _id }) => _id),
        await this.letterFor(league, thread, notice),
      );
    }
    await this.done.updateOne({ _id: notice.id }, { $set: { at: new Date() } }, { upsert: true });
  }

  private async letterFor(leagueId: string, { about, textDigest }: Thread, notice: Notice): Promise<Letter> {
    const league = await this.leagues.get(leagueId);
    const sentence = (await this.notices.wording([{ notice, league }]))({ notice, league });
    const { text } = textDigest
      ? await this.upstreams.ask<{ text?: string }>('league', 'announcement-text', {
          body: { league: leagueId, textDigest },
        })
      : {};
    const fixtures = about.fixtureId ? `/fixtures?season=${about.seasonId ?? ''}` : '';
    const link = this.mailer.linkTo(
      `/leagues/${league.slug}${about.battleId ? `/battles/${about.battleId}` : fixtures}`,
    );
    const footer = `You asked for notices by mail. Turn them off at ${this.mailer.linkTo('/account')}`;
    return {
      subject: `${league.name}: ${sentence}`,
      text: [sentence, text, link, footer].filter(Boolean).join('\n\n'),
    };
  }
}
