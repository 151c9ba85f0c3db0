import type { Logger } from 'pino';
import type { Reaction } from '../blueprint';
import type { Ledger } from '../ledger';
import { commitId, type Commit } from '../log/commit';
import { reactionKey } from '../log/keys';
import type { Projection } from '../read/projection';
import type { ReadModels } from '../read/read-models';
import { streamOf, type Order } from '../write/decider';
import type { Answers } from './answers';
import type { ReceivedEntry } from './received';

/**
 * `repeatable`: the orders came from the lookups alone, so asking again gives the same ones.
 * `once`: they came from the service's own state too, which the next reaction may change.
 */
export type Dealt = 'unconcerned' | 'repeatable' | 'once';

export interface ReactorParts {
  readonly ledger: Ledger;
  readonly lookups: ReadModels;
  readonly answers: Answers;
  readonly isSole: () => boolean;
  readonly logger: Logger;
}

/** Records what a service does in answer to other services' commits. */
export class Reactor {
  constructor(
    private readonly reaction: Reaction | undefined,
    private readonly parts: ReactorParts,
  ) {}

  async react(entry: ReceivedEntry, isDealtWith: () => Promise<boolean>): Promise<Dealt> {
    const [{ reaction }, { ledger, lookups, answers, isSole }] = [this, this.parts];
    const { league, sequence } = entry;
    const commit = ledger.codec.read(entry);
    if (!reaction || !commit.events.some(({ type }) => reaction.to.includes(type))) {
      answers.note(league, entry, []);
      return 'unconcerned';
    }

    await lookups.reach(league, sequence);
    const stoodHere = lookups.pin(league, sequence);
    let reacted = 'repeatable' as Dealt;
    const orders = await reaction.orders(
      commit,
      this.watched(() => (reacted = 'once')),
    );
    if (new Set(orders.map(streamOf)).size < orders.length) throw new Error('Two reactions name the same stream');

    // If another replica got here first, what the reaction read may have stood at a later commit.
    const tookItIn = ledger.inbox.intake.received.fresh(league, sequence - 1, sequence).length > 0;
    const isSafe = tookItIn && stoodHere() && (reacted === 'repeatable' || isSole());
    if (isSafe || !(await isDealtWith())) await this.record(commit, orders);
    return reacted;
  }

  /** The ledger, which tells of any use but the reading of a lookup. */
  private watched(usedOwnState: () => void): Ledger {
    const { ledger, lookups } = this.parts;
    const read = (projection: Projection): unknown => {
      if (!lookups.all.has(projection)) usedOwnState();
      return ledger.read(projection);
    };
    return new Proxy(ledger, {
      get(_ledger, member: keyof Ledger): unknown {
        if (member === 'read') return read;
        usedOwnState();
        return Reflect.get(ledger, member);
      },
    });
  }

  private async record(commit: Commit, orders: readonly Order[]): Promise<void> {
    const { ledger, answers, logger } = this.parts;
    const { league, actor, correlation, source, position } = commit;
    const cause = { source, position };
    const commits = await Promise.all(
      orders.map((order) =>
        ledger.execute({ ...order, league, actor, cause, correlation, key: reactionKey(cause, streamOf(order)) }),
      ),
    );
    if (commits.length > 0) {
      const chain = { correlation: commitId(correlation), cause: commitId(cause), commits: commits.map(commitId) };
      logger.info({ league, ...chain }, 'Reacted');
    }
    answers.note(
      league,
      cause,
      commits.map(({ stream, position: sequence }) => ({ stream, sequence })),
    );
  }
}
