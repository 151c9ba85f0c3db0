import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { chainsOf, signCheckpoint, type Checkpoint } from '@warledger/archive';
import { DURABLE, isDuplicate, Ledger } from '@warledger/ledger';
import { found, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import type { Head } from '../order/marks';

const CURRENT = 'current';

/** Signs what a league's history amounts to. The key is primary data: backed up, never rebuilt. */
@Injectable()
export class Checkpoints {
  private readonly keys: mongo.Collection<{ _id: string; privateKey: string }>;

  constructor(
    private readonly ledger: Ledger,
    runtime: Runtime,
  ) {
    this.keys = runtime.database.collection('signing-keys', DURABLE);
  }

  /** `archive` is the link of an archive's last line, for a checkpoint that is to end it. */
  async sign(league: string, { sequence, events, order, positions }: Head, archive?: string): Promise<Checkpoint> {
    const { received } = this.ledger.inbox.intake;
    const ends = await Promise.all(
      Object.entries(positions).map(async ([source, position]) =>
        found(await received.at(league, { source, position }), 'commit'),
      ),
    );
    const claim = { league, commits: sequence, events, order, chains: chainsOf(ends), ...(archive && { archive }) };
    return signCheckpoint(claim, await this.key(), new Date().toISOString());
  }

  /** Made on first use: of replicas that race, all take the first stored. Never cached, for a restore replaces it. */
  async key(): Promise<KeyObject> {
    for (;;) {
      const stored = await this.keys.findOne({ _id: CURRENT });
      if (stored) return createPrivateKey(stored.privateKey);
      const privateKey = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
      await this.keys.insertOne({ _id: CURRENT, privateKey }).catch((error: unknown) => {
        if (!isDuplicate(error)) throw error;
      });
    }
  }
}
