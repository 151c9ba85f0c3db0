import { randomUUID } from 'node:crypto';
import { DURABLE } from '@warledger/ledger';
import { rateOf } from '../support/figures';
import type { Bench } from '../support/stack';

/** One durable `insertOne` of a small document for each command, with no index but the id's. */
export function bareInserts({ connection, seconds }: Bench, prefix: string): Promise<number> {
  const collection = connection.getClient().db(`${prefix}-bare`).collection('commands', DURABLE);
  return rateOf(seconds, (caller, turn) => collection.insertOne({ key: randomUUID(), caller, turn, at: new Date() }));
}
