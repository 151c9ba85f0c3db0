import { randomBytes } from 'node:crypto';
import { deposit, type Order, type Restoration } from '@warledger/ledger';
import type { Runtime } from '@warledger/platform';
import { Slugs } from '../founding/slugs';
import { refuseIfClosed } from '../invitations/invitations.decider';
import { INVITATION_SECRET, tokenFor } from '../invitations/tokens';
import { leagueDecider, toLeague } from '../league.decider';
import type { League } from '../league.state';
import { MemberNames } from '../members/member-names';
import type { RestoreLeague } from './restoring.decider';

/** What the league service keeps beside its log, as an import sees it. */
export class RestoredLeague {
  private readonly slugs: Slugs;
  private readonly names: MemberNames;

  constructor(
    private readonly league: string,
    private readonly restoration: Restoration,
    database: Runtime['database'],
  ) {
    this.slugs = new Slugs({ database });
    this.names = new MemberNames({ database });
  }

  /** Refuses a slug that another league has. */
  async begin(slug: string): Promise<void> {
    await Promise.all([this.slugs.onModuleInit(), this.names.onModuleInit()]);
    await this.abandon();
    await this.slugs.reserve(this.league, slug, slug);
  }

  slug(): Promise<string | undefined> {
    return this.slugs.of(this.league);
  }

  name(memberId: string, name: string): Promise<void> {
    return this.names.rename(this.league, memberId, name);
  }

  /** The order that ends the old host's part of the log. */
  order(restored: Omit<RestoreLeague, 'claim'>): Order {
    const secret = deposit(INVITATION_SECRET, '');
    const claim = { invitationId: `invitation_${randomBytes(10).toString('hex')}`, secretDigest: secret.digest };
    return { ...toLeague(this.league, { type: 'RestoreLeague', data: { ...restored, claim } }), deposits: [secret] };
  }

  async abandon(): Promise<void> {
    await Promise.all([this.slugs.release(this.league), this.names.forget(this.league)]);
  }

  /** The path of the owner's link, until they have used it. */
  async claimPath(): Promise<string | undefined> {
    const { league } = this;
    const service = this.restoration.service('league');
    const { invitations } = (await service.stateOf(leagueDecider, league)) as League;
    const now = new Date().toISOString();
    const open = invitations.find((each) => each.role === 'owner' && !refuseIfClosed(each, now));
    const secret = open && (await service.vault.get(league, open.secretDigest));
    return secret && `/join/${tokenFor(league, open.invitationId, secret)}`;
  }
}
