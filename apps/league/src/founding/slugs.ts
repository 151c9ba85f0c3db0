import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, isDuplicate, Refusal } from '@warledger/ledger';
import { Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';

const STEM_LENGTH = 50;

/** Slugs are unique across leagues, which no one league's log can promise, so they are reserved before the commit. */
@Injectable()
export class Slugs implements OnModuleInit {
  private readonly slugs: mongo.Collection<{ _id: string; league: string }>;

  constructor(@Inject(Runtime) runtime: Pick<Runtime, 'database'>) {
    this.slugs = runtime.database.collection('slugs', DURABLE);
  }

  async onModuleInit(): Promise<void> {
    await this.slugs.createIndexes([{ key: { league: 1 }, unique: true }]);
  }

  /** The slug asked for, or one made from the name. A league that has one keeps it, so a retry is harmless. */
  async reserve(league: string, name: string, wanted?: string): Promise<string> {
    const stem = stemOf(name);
    for (const slug of wanted ? [wanted] : [stem, `${stem}-${league.slice(-4)}`, `${stem}-${league.slice(-9)}`]) {
      try {
        await this.slugs.insertOne({ _id: slug, league });
        return slug;
      } catch (error) {
        if (!isDuplicate(error)) throw error;
        const own = await this.slugs.findOne({ league });
        if (own) return own._id;
      }
    }
    throw new Refusal('slug-conflict', `The address /leagues/${wanted ?? stem} is taken.`);
  }

  async of(league: string): Promise<string | undefined> {
    return (await this.slugs.findOne({ league }))?._id;
  }

  async release(league: string): Promise<void> {
    await this.slugs.deleteOne({ league });
  }
}

function stemOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, STEM_LENGTH).replace(/-$/, '') ?? 'league';
}
