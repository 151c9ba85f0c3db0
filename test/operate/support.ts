import { mongo } from 'mongoose';
import { mongoUri } from '../support/warledger';

export const hostOf = ({ databasePrefix }: { databasePrefix: string }) => ({ mongoUri: mongoUri(), databasePrefix });

/** Reaches into a host's collections, to do the damage that a disk or a slip of the hand might. */
export function useCollections() {
  const client = new mongo.MongoClient(mongoUri());
  afterAll(() => client.close());
  return ({ databasePrefix }: { databasePrefix: string }, service: string, name: string) =>
    client.db(`${databasePrefix}-${service}`).collection<any>(name);
}
