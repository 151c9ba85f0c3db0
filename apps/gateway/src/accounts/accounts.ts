import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, isDuplicate } from '@warledger/ledger';
import { Problem, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { checkPassword, hashPassword } from './passwords';

/** Somebody's standing with a sign-in provider. */
export interface Identity {
  readonly provider: string;
  /** A digest of the issuer and its id for them. */
  readonly key: string;
  /** The provider had confirmed that they own the account's e-mail address. */
  readonly vouched: boolean;
}

export interface Account {
  readonly _id: string;
  readonly email: string;
  readonly name: string;
  /** An account that a provider made has none at first. */
  readonly passwordHash?: string;
  readonly identities?: Identity[];
  /** The reset links that are out, by their token's SHA-256. They are kept here so that using one is a single write. */
  readonly resets?: { readonly hash: string; readonly expiresAt: Date }[];
  /** Set while they want notices by mail. */
  readonly mailNoticesSince?: Date;
  /** Set while they are an admin of this host, which only `warledger admins` changes. */
  readonly adminSince?: Date;
  readonly createdAt: Date;
}

export function plainEmail(email: string): string {
  return email.normalize('NFKC').toLowerCase();
}

export const ACCOUNTS = 'accounts';

export function accountsIn(database: mongo.Db): mongo.Collection<Account> {
  return database.collection(ACCOUNTS, DURABLE);
}

/** Primary data, outside any log, so that an account can be erased. */
@Injectable()
export class Accounts implements OnModuleInit {
  private readonly accounts: mongo.Collection<Account>;

  constructor(runtime: Runtime) {
    this.accounts = accountsIn(runtime.database);
  }

  async onModuleInit(): Promise<void> {
    await this.accounts.createIndexes([
      { key: { email: 1 }, unique: true },
      { key: { 'identities.key': 1 }, unique: true, partialFilterExpression: { 'identities.key': { $exists: true } } },
      { key: { 'resets.hash': 1 }, sparse: true },
    ]);
  }

  async create(email: string, name: string, wayIn: string | Identity): Promise<Account> {
    const account: Account = {
      _id: `account_${randomBytes(10).toString('hex')}`,
      email: plainEmail(email),
      name: name.trim(),
      ...(typeof wayIn === 'string' ? { passwordHash: await hashPassword(wayIn) } : { identities: [wayIn] }),
      createdAt: new Date(),
    };
    try {
      await this.accounts.insertOne(account);
    } catch (error) {
      if (isDuplicate(error)) throw new Problem(409, 'email-conflict', 'That e-mail address already has an account.');
      throw error;
    }
    return account;
  }

  async get(accountId: string): Promise<Account | undefined> {
    return (await this.accounts.findOne({ _id: accountId })) ?? undefined;
  }

  async withPassword(email: string, password: string): Promise<Account> {
    const account = await this.accounts.findOne({ email: plainEmail(email) });
    if ((await checkPassword(password, account?.passwordHash)) && account) return account;
    throw new Problem(401, 'wrong-credentials', 'That e-mail address and password do not match.');
  }

  async withIdentity(key: string): Promise<Account | undefined> {
    return (await this.accounts.findOne({ 'identities.key': key })) ?? undefined;
  }

  /** Those of the accounts that have wanted notices by mail since before a moment. */
  wantingMail(accountIds: readonly string[], at: Date): Promise<Account[]> {
    return this.accounts.find({ _id: { $in: accountIds }, mailNoticesSince: { $lte: at } }).toArray();
  }

  async rename(accountId: string, name: string): Promise<void> {
    await this.accounts.updateOne({ _id: accountId }, { $set: { name } });
  }

  async wantMail(accountId: string, wanted: boolean): Promise<void> {
    await this.accounts.updateOne(
      { _id: accountId },
      wanted ? { $min: { mailNoticesSince: new Date() } } : { $unset: { mailNoticesSince: true } },
    );
  }

  async setPassword(accountId: string, password: string): Promise<void> {
    await this.accounts.updateOne(
      { _id: accountId },
      { $set: { passwordHash: await hashPassword(password) }, $unset: { resets: true } },
    );
  }

  /** False if the identity is another account's, or this account has another at the same provider. */
  async link(accountId: string, identity: Identity): Promise<boolean> {
    try {
      const unlinked = { _id: accountId, 'identities.provider': { $ne: identity.provider } };
      await this.accounts.updateOne(unlinked, { $push: { identities: identity } });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
    }
    return (await this.withIdentity(identity.key))?._id === accountId;
  }

  /** False if it is the account's last way in. */
  async unlink(accountId: string, provider: string): Promise<boolean> {
    const otherWays = [
      { passwordHash: { $exists: true } },
      { identities: { $elemMatch: { provider: { $ne: provider } } } },
    ];
    const { matchedCount } = await this.accounts.updateOne(
      { _id: accountId, $or: otherWays },
      { $pull: { identities: { provider } } },
    );
    return matchedCount > 0;
  }

  async erase(accountId: string): Promise<void> {
    await this.accounts.deleteOne({ _id: accountId });
  }
}
