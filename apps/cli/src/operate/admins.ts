import { accountsIn, plainEmail } from '../../../gateway/src/accounts/accounts';
import { withDatabases, type Whereabouts } from './databases';

export interface AdminChange {
  readonly add?: string;
  readonly remove?: string;
}

/** Only an account that exists can be named, so nobody becomes an admin by signing up with the right address. */
export function changeAdmins(host: Whereabouts, { add, remove }: AdminChange): Promise<string[]> {
  return withDatabases(host, async ({ gateway }) => {
    const accounts = accountsIn(gateway.database);
    const email = add ?? remove;
    if (email !== undefined) {
      const change =
        add === undefined ? { $unset: { adminSince: true as const } } : { $min: { adminSince: new Date() } };
      const { matchedCount } = await accounts.updateOne({ email: plainEmail(email.trim()) }, change);
      if (matchedCount === 0) throw new Error(`No account has the address ${email}. Sign up with it first.`);
    }
    return accounts.distinct('email', { adminSince: { $exists: true } });
  });
}
