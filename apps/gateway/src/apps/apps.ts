import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { AppAbility } from '@warledger/contracts';
import { DURABLE, Refusal, sha256 } from '@warledger/ledger';
import { Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { Leases } from '../accounts/leases';

export interface App {
  readonly _id: string;
  /** The key's SHA-256. */
  readonly keyHash: string;
  readonly league: string;
  readonly name: string;
  readonly abilities: readonly AppAbility[];
  readonly requestsPerMinute: number;
  /** The organiser who made it, by member id. */
  readonly madeBy: string;
  readonly createdAt: Date;
}

export const APP_KEY_PREFIX = 'wl_app_';
const MAX_APPS = 20;

/** A league's apps. Each has one key, which only its holder ever has. */
@Injectable()
export class Apps implements OnModuleInit {
  private readonly apps: mongo.Collection<App>;
  private readonly holders = new Leases<App | undefined>();

  constructor(runtime: Runtime) {
    this.apps = runtime.database.collection('apps', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.apps.createIndexes([{ key: { keyHash: 1 }, unique: true }, { key: { league: 1, createdAt: 1 } }]);
  }

  async add(terms: Omit<App, '_id' | 'keyHash' | 'createdAt'>): Promise<{ app: App; key: string }> {
    if ((await this.apps.countDocuments({ league: terms.league })) >= MAX_APPS) {
      throw new Refusal('too-many-apps', `A league can have ${MAX_APPS} apps. Revoke one first.`);
    }
    const key = APP_KEY_PREFIX + randomBytes(32).toString('base64url');
    const app = {
      _id: `app_${randomBytes(10).toString('hex')}`,
      keyHash: sha256(key),
      createdAt: new Date(),
      ...terms,
    };
    await this.apps.insertOne(app);
    return { app, key };
  }

  holderOf(key: string): Promise<App | undefined> {
    const keyHash = sha256(key);
    return this.holders.get(keyHash, async () => (await this.apps.findOne({ keyHash })) ?? undefined);
  }

  async get(league: string, appId: string): Promise<App | undefined> {
    return (await this.apps.findOne({ _id: appId, league })) ?? undefined;
  }

  of(league: string): Promise<App[]> {
    return this.apps.find({ league }).sort({ createdAt: 1 }).toArray();
  }

  /** Resolves once no replica honours the key. */
  async revoke(league: string, appId: string): Promise<App | undefined> {
    const revoked = await this.apps.findOneAndDelete({ _id: appId, league });
    await this.holders.outlast();
    return revoked ?? undefined;
  }
}
