import { timingSafeEqual } from 'node:crypto';
import { sha256, type Deposit } from '@warledger/ledger';

/** An invitation's secret is its deposit's salt, which never leaves the vault but in the link. */
export const INVITATION_SECRET = 'invitation-secret';

const TOKEN = /^([0-9a-f]{20})-([0-9a-f]{20})-([0-9a-f]{32})$/;

export function tokenFor(league: string, invitationId: string, { salt }: Deposit): string {
  return [league.slice(-20), invitationId.slice(-20), salt.slice(0, 32)].join('-');
}

export function readToken(token: string): { league: string; invitationId: string } | undefined {
  const [, league, invitation] = TOKEN.exec(token) ?? [];
  return league && invitation ? { league: `league_${league}`, invitationId: `invitation_${invitation}` } : undefined;
}

export function isSameToken(given: string, real: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(real)));
}
