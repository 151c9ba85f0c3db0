import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, Gathered, Refusal, sha256 } from '@warledger/ledger';
import { Runtime, type Principal } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { Consents } from '../apps/consents';
import { ACCOUNTS, type Account } from './accounts';
import { Leases } from './leases';

export type CredentialKind = 'session' | 'key';

export interface Credential {
  /** The token's SHA-256. Tokens are random, so a fast hash is enough. */
  readonly _id: string;
  readonly id: string;
  readonly kind: CredentialKind;
  readonly accountId: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly expiresAt?: Date;
}

type Held = Credential & { readonly accounts: readonly Pick<Account, '_id' | 'name'>[] };

export const SESSION_SECONDS = 30 * 24 * 60 * 60;
const MAX_API_KEYS = 50;

/** Sessions and API keys. Only the holder ever has the token. */
@Injectable()
export class Credentials implements OnModuleInit {
  private readonly credentials: mongo.Collection<Credential>;
  private readonly holders = new Leases<Principal['account']>();
  private readonly held = new Gathered<Held>(async ($in) => {
    const pipeline = [{ $project: { name: 1 } }];
    const $lookup = { from: ACCOUNTS, localField: 'accountId', foreignField: '_id', pipeline, as: 'accounts' };
    const found = await this.credentials.aggregate<Held>([{ $match: { _id: { $in } } }, { $lookup }]).toArray();
    return new Map(found.map((credential) => [credential._id, credential]));
  });

  constructor(
    runtime: Runtime,
    private readonly consents: Consents,
  ) {
    this.credentials = runtime.database.collection('credentials', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.credentials.createIndexes([
      { key: { accountId: 1, kind: 1 } },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ]);
  }

  async startSession(accountId: string): Promise<string> {
    const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
    return (await this.issue({ kind: 'session', accountId, name: 'Session', expiresAt })).token;
  }

  async issueKey(accountId: string, name: string): Promise<{ credential: Credential; token: string }> {
    if ((await this.credentials.countDocuments({ accountId, kind: 'key' })) >= MAX_API_KEYS) {
      throw new Refusal('too-many-api-keys', `An account can have ${MAX_API_KEYS} API keys. Revoke one first.`);
    }
    return this.issue({ kind: 'key', accountId, name });
  }

  holderOf(kind: CredentialKind, token: string): Promise<Principal['account']> {
    const _id = sha256(token);
    return this.holders.get(`${kind}/${_id}`, async () => {
      const [credential] = await this.held.get([_id]);
      // MongoDB removes expired sessions only about once a minute.
      if (credential?.kind !== kind || (credential.expiresAt && credential.expiresAt < new Date())) return undefined;
      const [account] = credential.accounts;
      return account && { id: account._id, name: account.name };
    });
  }

  /** Resolves once no replica can give an answer to `holderOf` from before now. */
  settle(): Promise<void> {
    return this.holders.outlast();
  }

  keysOf(accountId: string): Promise<Credential[]> {
    return this.credentials.find({ accountId, kind: 'key' }).sort({ createdAt: 1 }).toArray();
  }

  async revokeKey(accountId: string, id: string): Promise<Credential | undefined> {
    const revoked = await this.credentials.findOneAndDelete({ accountId, kind: 'key', id });
    await this.settle();
    return revoked ?? undefined;
  }

  async endSession(token: string): Promise<void> {
    await this.credentials.deleteOne({ _id: sha256(token), kind: 'session' });
    await this.settle();
  }

  async endOtherSessions(accountId: string, token: string = ''): Promise<void> {
    await this.credentials.deleteMany({ accountId, kind: 'session', _id: { $ne: sha256(token) } });
    await this.settle();
  }

  /** Ends every way of acting as the account: sessions, keys and consents to apps. */
  async revokeAll(accountId: string): Promise<void> {
    await this.credentials.deleteMany({ accountId });
    await this.settle();
    // Only now, when no session is left that could give another.
    await this.consents.withdrawAll({ accountId });
  }

  private async issue(
    parts: Omit<Credential, '_id' | 'id' | 'createdAt'>,
  ): Promise<{ credential: Credential; token: string }> {
    const token = `wl_${parts.kind}_${randomBytes(32).toString('base64url')}`;
    const id = `${parts.kind}_${randomBytes(10).toString('hex')}`;
    const credential = { _id: sha256(token), id, createdAt: new Date(), ...parts };
    await this.credentials.insertOne(credential);
    return { credential, token };
  }
}
