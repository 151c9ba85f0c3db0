import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, isDuplicate } from '@warledger/ledger';
import { Problem, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { checkPassword, hashPassword } from './passwords';

export interface Account {
  readonly _id: string;
  readonly email: string;
  readonly name: string;
  readonly passwordHash: string;
  readonly createdAt: Date;
}

export function plainEmail(email: string): string {
  return email.normalize('NFKC').toLowerCase();
}

/** Primary data, outside any log, so that an account can be erased. */
@Injectable()
export class Accounts implements OnModuleInit {
  private readonly accounts: mongo.Collection<Account>;

  constructor(runtime: Runtime) {
    this.accounts = runtime.database.collection('accounts', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.accounts.createIndex({ email: 1 }, { unique: true });
  }

  async create(email: string, name: string, password: string): Promise<Account> {
    const account: Account = {
      _id: `account_${randomBytes(10).toString('hex')}`,
      email: plainEmail(email),
      name: name.trim(),
      passwordHash: await hashPassword(password),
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
}
