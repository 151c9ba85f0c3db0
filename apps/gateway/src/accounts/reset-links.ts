import { randomBytes } from 'node:crypto';
import { sha256 } from '@warledger/ledger';
import { Problem } from '@warledger/platform';
import type { mongo } from 'mongoose';
import { accountsIn, plainEmail, type Account } from './accounts';
import { hashPassword } from './passwords';

/** A stranger can ask for a link too, and that must not spoil the one that the owner is about to use. */
const LINKS_AT_ONCE = 10;
const HOUR_MS = 60 * 60 * 1000;

/** The path of a new link, if the address has an account. A fragment reaches no server's log and no Referer. */
export async function issueResetLink(database: mongo.Db, email: string, hours: number): Promise<string | undefined> {
  const token = randomBytes(32).toString('base64url');
  const reset = { hash: sha256(token), expiresAt: new Date(Date.now() + hours * HOUR_MS) };
  const { matchedCount } = await accountsIn(database).updateOne(
    { email: plainEmail(email) },
    { $push: { resets: { $each: [reset], $slice: -LINKS_AT_ONCE } } },
  );
  return matchedCount > 0 ? `/reset-password#${token}` : undefined;
}

/**
 * Spends all of the account's links. Anybody can sign up under any address, so a reset also unlinks each provider that
 * has not vouched for it.
 */
export async function useResetLink(database: mongo.Db, token: string, password: string): Promise<Account> {
  const account = await accountsIn(database).findOneAndUpdate(
    { resets: { $elemMatch: { hash: sha256(token), expiresAt: { $gt: new Date() } } } },
    {
      $set: { passwordHash: await hashPassword(password) },
      $unset: { resets: true },
      $pull: { identities: { vouched: false } },
    },
    { returnDocument: 'after' },
  );
  if (!account) throw new Problem(422, 'reset-link-spent', 'This link has expired or been used. Ask for a new one.');
  return account;
}
