import { mongo } from 'mongoose';

/** For what must survive any crash or failover. */
export const DURABLE: mongo.CollectionOptions = {
  writeConcern: { w: 'majority', journal: true, wtimeoutMS: 5_000 },
  // Anything weaker can return a commit that is later rolled back.
  readConcern: { level: 'majority' },
  readPreference: 'primary',
};

/** For what can be worked out again from a log. A failover loses only its latest writes, in order. */
export const DERIVED: mongo.CollectionOptions = { writeConcern: { w: 1 }, ignoreUndefined: true };

/** Calls back when the replica set has elected a primary. Returns the function that stops listening. */
export function onElection(client: mongo.MongoClient, elected: () => void): () => void {
  const listener = ({ previousDescription, newDescription }: mongo.TopologyDescriptionChangedEvent): void => {
    if (String(previousDescription.maxElectionId) !== String(newDescription.maxElectionId)) elected();
  };
  client.on('topologyDescriptionChanged', listener);
  return () => void client.off('topologyDescriptionChanged', listener);
}

/** A rebuild may swap a collection under a query, which is then simply asked again. */
export async function acrossSwaps<T>(query: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await query();
    } catch (error) {
      if (!(error instanceof mongo.MongoServerError && error.codeName === 'QueryPlanKilled')) throw error;
    }
  }
}

export const DUPLICATE_KEY = 11000;

/** A duplicate key that a majority has confirmed, so the outcome of the whole write is certain. */
export function isDuplicate(error: unknown): boolean {
  if (!(error instanceof mongo.MongoServerError) || error.code !== DUPLICATE_KEY) return false;
  return !(error instanceof mongo.MongoBulkWriteError && error.result.getWriteConcernError() !== undefined);
}
