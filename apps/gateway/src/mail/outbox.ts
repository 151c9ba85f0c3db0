import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DURABLE, repeat } from '@warledger/ledger';
import { LOGGER, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import { Accounts } from '../accounts/accounts';
import { Mailer, type Letter } from './mailer';

interface Posted {
  readonly _id: string;
  readonly accountId: string;
  readonly letter: Letter;
  readonly postedAt: Date;
  readonly attempts: number;
  /** Set while it waits for a try. */
  readonly dueAt?: Date;
}

/** How long a letter is remembered, and so how long posting it again does nothing. */
export const REMEMBERED_SECONDS = 7 * 24 * 60 * 60;
const ROUND_MS = 1_000;
/** Ten tries over about eleven hours. */
const MAX_ATTEMPTS = 10;
const pauseAfter = (attempts: number): number => 1_333 * 3 ** attempts;

/** Notices on their way by mail. Primary data, shared by all replicas. */
@Injectable()
export class Outbox implements OnModuleInit, OnModuleDestroy {
  private readonly posted: mongo.Collection<Posted>;
  private stopRounds: (() => Promise<void>) | undefined;
  private stopped = false;

  constructor(
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    @Inject(LOGGER) private readonly logger: Logger,
    runtime: Runtime,
  ) {
    this.posted = runtime.database.collection('outbox', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.posted.createIndexes([
      { key: { dueAt: 1 }, sparse: true },
      { key: { accountId: 1 } },
      { key: { postedAt: 1 }, expireAfterSeconds: REMEMBERED_SECONDS },
    ]);
    if (this.mailer.isSet) this.stopRounds = repeat(ROUND_MS, this.logger, () => this.deliver());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    await this.stopRounds?.();
  }

  /** Each account gets one letter under a key, however often it is posted. */
  async post(key: string, accountIds: readonly string[], letter: Letter): Promise<void> {
    const now = new Date();
    await this.posted.bulkWrite(
      accountIds.map((accountId) => ({
        updateOne: {
          filter: { _id: `${key}/${accountId}` },
          update: { $setOnInsert: { accountId, letter, postedAt: now, dueAt: now, attempts: 0 } },
          upsert: true,
        },
      })),
    );
  }

  async forget(accountId: string): Promise<void> {
    await this.posted.deleteMany({ accountId });
  }

  /** A letter leaves the queue before it is sent: a crash then loses it, and the notice is still in the app. */
  private async deliver(): Promise<void> {
    while (!this.stopped) {
      const taken = await this.posted.findOneAndUpdate(
        { dueAt: { $lte: new Date() } },
        { $unset: { dueAt: true }, $inc: { attempts: 1 } },
        { sort: { dueAt: 1 }, returnDocument: 'after' },
      );
      if (!taken) return;
      const [account] = await this.accounts.wantingMail([taken.accountId], taken.postedAt);
      const delivery = account && (await this.mailer.send(account.email, taken.letter));
      if (delivery === 'later' && taken.attempts < MAX_ATTEMPTS) {
        await this.posted.updateOne(
          { _id: taken._id },
          { $set: { dueAt: new Date(Date.now() + pauseAfter(taken.attempts)) } },
        );
      }
    }
  }
}
