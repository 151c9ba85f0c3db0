import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DURABLE, isDuplicate, Refusal } from '@warledger/ledger';
import { found, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import type { Hook } from './hook';

export const MAX_HOOKS = 20;
/** Well over the time that one attempt may take. */
const HOLD_MS = 45_000;

const RUNNING = { stopped: { $exists: false } };

/** A field that is given as undefined is removed. */
function updateOf(changes: Partial<Hook>): mongo.UpdateFilter<Hook> {
  const entries: [string, unknown][] = Object.entries(changes);
  return {
    $set: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    $unset: Object.fromEntries(entries.flatMap(([field, value]) => (value === undefined ? [[field, '']] : []))),
  };
}

/** Webhooks, and how far each has come. They are primary data: backed up, never rebuilt, and in no archive. */
@Injectable()
export class Hooks implements OnModuleInit {
  private readonly hooks: mongo.Collection<Hook>;
  private readonly replica = randomUUID();

  constructor(runtime: Runtime) {
    this.hooks = runtime.database.collection('webhooks', { ...DURABLE, ignoreUndefined: true });
  }

  async onModuleInit(): Promise<void> {
    await this.hooks.createIndexes([
      { key: { league: 1, slot: 1 }, unique: true },
      { key: { dueAt: 1 }, sparse: true },
    ]);
  }

  async of(league: string): Promise<Hook[]> {
    const hooks = await this.hooks.find({ league }).toArray();
    return hooks.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  }

  async get(league: string, id: string): Promise<Hook> {
    return found((await this.hooks.findOne({ _id: id, league })) ?? undefined, 'webhook');
  }

  /** Answers with the one that was stored first, if its id is taken. */
  async add(fresh: Omit<Hook, 'slot'>): Promise<Hook> {
    for (;;) {
      const others = await this.of(fresh.league);
      const earlier = others.find(({ _id }) => _id === fresh._id);
      if (earlier) return earlier;
      const slot = [...Array(MAX_HOOKS).keys()].find((free) => !others.some((other) => other.slot === free));
      if (slot === undefined) throw new Refusal('too-many-webhooks', `A league can have ${MAX_HOOKS} webhooks.`);
      try {
        await this.hooks.insertOne({ ...fresh, slot });
        return { ...fresh, slot };
      } catch (error) {
        if (!isDuplicate(error)) throw error;
      }
    }
  }

  /** An organiser's change, after which the hook is due at once unless a replica holds it. */
  async change(league: string, id: string, changes: Partial<Hook>): Promise<Hook> {
    const moves = changes.after === undefined ? 0 : 1;
    await this.hooks.updateOne({ _id: id, league }, { ...updateOf(changes), $inc: { revision: 1, moves } });
    await this.hooks.updateOne({ _id: id, league, holder: { $exists: false } }, { $set: { dueAt: new Date() } });
    return this.get(league, id);
  }

  /** It does nothing if another rotation came first. */
  async rotate({ _id, secret: previous }: Hook, changes: Pick<Hook, 'secret' | 'rotation'>): Promise<void> {
    await this.hooks.updateOne({ _id, secret: previous }, updateOf(changes));
  }

  async remove(league: string, id: string): Promise<void> {
    await this.hooks.deleteOne({ _id: id, league });
  }

  /** The ids of those that wait for news, in these leagues or in all. */
  idle(leagues?: readonly string[]): Promise<string[]> {
    return this.ids({ ...(leagues && { league: { $in: leagues } }), ...RUNNING, dueAt: { $exists: false } });
  }

  due(): Promise<string[]> {
    return this.ids({ dueAt: { $lte: new Date() } });
  }

  /** Makes this replica the only one that delivers for the hook. Undefined if another does, or it is not yet time. */
  async hold(id: string): Promise<Hook | undefined> {
    const $or = [{ dueAt: { $exists: false } }, { dueAt: { $lte: new Date() } }, { holder: this.replica }];
    return this.update({ _id: id, $or }, { holder: this.replica, dueAt: new Date(Date.now() + HOLD_MS) });
  }

  /**
   * Stores progress and renews the hold. Undefined if the hook was removed or taken over, or an organiser has
   * meanwhile moved it to another event.
   */
  advance({ _id, revision, moves }: Hook, progress: Partial<Hook>): Promise<Hook | undefined> {
    // Nor may a failure undo an organiser's resuming it.
    const unchanged = progress.after === undefined ? { revision } : { moves };
    const dueAt = new Date(Date.now() + HOLD_MS);
    return this.update({ _id, holder: this.replica, ...unchanged }, { ...progress, dueAt });
  }

  /** Lets go until `dueAt`, or else until there is news. A hook that was changed meanwhile is due at once. */
  async release({ _id, revision }: Hook, dueAt: Date | undefined): Promise<Hook | undefined> {
    const held = { _id, holder: this.replica };
    return (
      (await this.update({ ...held, revision }, { holder: undefined, dueAt })) ??
      this.update(held, { holder: undefined, dueAt: new Date() })
    );
  }

  /** The next number in its log, unless it has been removed. */
  async countAttempt(id: string): Promise<number | undefined> {
    return (await this.hooks.findOneAndUpdate({ _id: id }, { $inc: { attempts: 1 } }, { returnDocument: 'after' }))
      ?.attempts;
  }

  private async update(where: mongo.Filter<Hook>, changes: Partial<Hook>): Promise<Hook | undefined> {
    return (await this.hooks.findOneAndUpdate(where, updateOf(changes), { returnDocument: 'after' })) ?? undefined;
  }

  private ids(where: mongo.Filter<Hook>): Promise<string[]> {
    return this.hooks
      .find(where, { projection: { _id: 1 } })
      .map(({ _id }) => _id)
      .toArray();
  }
}
