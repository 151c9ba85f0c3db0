import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { runningMongo, startMongo } from '@warledger/local-stack';
import { connectToMongo, databaseName } from '@warledger/platform';
import { issueResetLink } from '../../../gateway/src/accounts/reset-links';
import { originOf } from '../../../gateway/src/gateway-settings';
import { setting } from '../host/servers';

/** Longer than a mailed link, because an admin passes it on by hand. */
const HOURS = 24;

/** Works on the database itself, so that it needs no account and no running gateway. */
export async function resetLink(email: string, dataDir: string, variables: NodeJS.ProcessEnv): Promise<string> {
  const publicUrl = setting('WARLEDGER_PUBLIC_URL', variables);
  const origin = publicUrl === undefined ? '' : originOf('WARLEDGER_PUBLIC_URL', publicUrl);
  const name = databaseName(setting('WARLEDGER_DATABASE_PREFIX', variables) ?? 'warledger', 'gateway');
  const path = await withMongo(setting('MONGODB_URI', variables) ?? runningMongo(dataDir), dataDir, async (uri) => {
    const connection = await connectToMongo(uri);
    return issueResetLink(connection.getClient().db(name), email.trim(), HOURS).finally(() => connection.close());
  });
  if (path === undefined) throw new Error(`No account has the address ${email}.`);
  return origin + path;
}

async function withMongo<T>(
  running: string | undefined,
  dataDir: string,
  use: (uri: string) => Promise<T>,
): Promise<T> {
  if (running !== undefined) return use(running);
  if (!existsSync(resolve(dataDir, 'mongodb'))) {
    throw new Error(
      `No Warledger keeps its data in ${resolve(dataDir)}. Name its folder with --data, or set MONGODB_URI.`,
    );
  }
  const mongo = await startMongo({ dataDir });
  return use(mongo.uri).finally(() => mongo.stop());
}
