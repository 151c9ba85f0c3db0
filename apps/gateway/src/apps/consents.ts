import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, isDuplicate, Refusal } from '@warledger/ledger';
import { Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { Leases } from '../accounts/leases';

/** A member's leave for one app to act for them. */
export interface Consent {
  readonly appId: string;
  readonly memberId: string;
  readonly accountId: string;
  readonly discordId?: string;
  readonly givenAt: Date;
}

export type Whom = { readonly memberId: string } | { readonly discordId: string };

/** Primary data, outside any log, so that a Discord id can be erased. A change resolves once every replica has it. */
@Injectable()
export class Consents implements OnModuleInit {
  private readonly consents: mongo.Collection<Consent>;
  private readonly given = new Leases<Consent | undefined>();

  constructor(runtime: Runtime) {
    this.consents = runtime.database.collection('consents', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.consents.createIndexes([
      { key: { appId: 1, memberId: 1 }, unique: true },
      { key: { appId: 1, discordId: 1 }, unique: true, partialFilterExpression: { discordId: { $exists: true } } },
      { key: { accountId: 1 } },
    ]);
  }

  async give({ discordId, ...terms }: Omit<Consent, 'givenAt'>): Promise<Consent> {
    const { appId, memberId, accountId } = terms;
    const consent = { ...terms, ...(discordId !== undefined && { discordId }), givenAt: new Date() };
    // One from an earlier membership would still hold their Discord id.
    await this.consents.deleteMany({ accountId, appId, memberId: { $ne: memberId } });
    try {
      await this.consents.replaceOne({ appId, memberId }, consent, { upsert: true });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      const detail = 'Another member has given that Discord id. If it is yours, an organiser can end their consent.';
      throw new Refusal('discord-id-conflict', detail);
    }
    await this.given.outlast();
    return consent;
  }

  find(appId: string, whom: Whom): Promise<Consent | undefined> {
    const ask = async (): Promise<Consent | undefined> =>
      (await this.consents.findOne({ appId, ...whom })) ?? undefined;
    return this.given.get(`${appId} ${JSON.stringify(whom)}`, ask);
  }

  to(appIds: readonly string[], memberId?: string): Promise<Consent[]> {
    const filter = { appId: { $in: appIds }, ...(memberId !== undefined && { memberId }) };
    return this.consents.find(filter).sort({ appId: 1, memberId: 1 }).toArray();
  }

  async withdraw(appId: string, memberId: string): Promise<Consent | undefined> {
    const withdrawn = await this.consents.findOneAndDelete({ appId, memberId });
    await this.given.outlast();
    return withdrawn ?? undefined;
  }

  async withdrawAll(of: { readonly accountId: string } | { readonly appId: string }): Promise<void> {
    await this.consents.deleteMany(of);
    // Even if there was none: another request may have only just withdrawn it.
    await this.given.outlast();
  }
}
