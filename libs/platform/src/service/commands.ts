import { Injectable } from '@nestjs/common';
import { Ledger, type Commit, type Order } from '@warledger/ledger';
import type { Caller } from '../access/caller';
import { receiptOf, type Receipt } from '../http/receipt';

type Prepare = () => Promise<Order> | Order;

/** Takes a caller's request to the ledger. */
@Injectable()
export class Commands {
  constructor(private readonly ledger: Ledger) {}

  /**
   * `prepare` gathers the facts and may refuse. Do every check inside it: a retry of what was already accepted then
   * gets its first answer, even if the facts have changed since.
   */
  async commit(caller: Caller, prepare: Prepare, league?: string): Promise<Commit> {
    const sender = caller.sender(league);
    const commit = await Promise.resolve()
      .then(prepare)
      .then(
        (order) => this.ledger.execute(Object.assign({}, order, sender)),
        async (error: unknown) => {
          const earlier = await this.ledger.recall(sender);
          if (!earlier) throw error;
          return earlier;
        },
      );
    caller.reached(sender.league, commit);
    return commit;
  }

  /** The receipt's id is the stream's, unless the command made something inside the stream. */
  async run(caller: Caller, prepare: Prepare, id?: string): Promise<Receipt> {
    return receiptOf(await this.commit(caller, prepare), id);
  }
}
