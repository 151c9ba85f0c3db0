import { Injectable } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import {
  applicantFacts,
  leagueFacts,
  memberFacts,
  THE_LEAGUE,
  type LeagueFacts,
  type MemberFacts,
  type Principal,
} from '@warledger/platform';
import { LRUCache } from 'lru-cache';

/** Which leagues there are, and who is in them. */
@Injectable()
export class Directory {
  private readonly idsBySlug = new LRUCache<string, string>({ max: 10_000 });

  constructor(private readonly ledger: Ledger) {}

  /** Undefined both when there is no such league and when it is private to others, so that the two look alike. */
  async standingOf(accountId: string | undefined, idOrSlug: string): Promise<Principal['league']> {
    const league = await this.find(idOrSlug);
    if (!league) return undefined;
    const [member] = accountId ? await this.ledger.read(memberFacts).find(league.id, { where: { accountId } }) : [];
    if (member) return { id: league.id, role: member.role, memberId: member.memberId };
    return league.visibility === 'public' ? { id: league.id, role: 'visitor' } : undefined;
  }

  async leaguesOf(accountId: string): Promise<{ league: LeagueFacts; member: MemberFacts }[]> {
    const memberships = await this.ledger.read(memberFacts).findAcrossLeagues({ where: { accountId } });
    const leagues = await Promise.all(memberships.map(({ league }) => this.find(league)));
    return memberships.flatMap(({ doc: member }, index) =>
      leagues[index] ? [{ league: leagues[index], member }] : [],
    );
  }

  /** The leagues in which an account waits for approval. */
  async applicationsOf(accountId: string): Promise<{ league: LeagueFacts; appliedAt: string }[]> {
    const applications = await this.ledger.read(applicantFacts).findAcrossLeagues({ where: { accountId } });
    const leagues = await Promise.all(applications.map(({ league }) => this.find(league)));
    return applications.flatMap(({ doc: { appliedAt } }, index) =>
      leagues[index] ? [{ league: leagues[index], appliedAt }] : [],
    );
  }

  async publicLeagues(after: string, limit: number): Promise<LeagueFacts[]> {
    const query = { where: { visibility: 'public', slug: { $gt: after } }, sort: { slug: 1 as const }, limit };
    return (await this.ledger.read(leagueFacts).findAcrossLeagues(query)).map(({ doc }) => doc);
  }

  async find(idOrSlug: string): Promise<LeagueFacts | undefined> {
    const leagues = this.ledger.read(leagueFacts);
    if (idOrSlug.startsWith('league_')) return leagues.get(idOrSlug, THE_LEAGUE);
    const slug = idOrSlug.toLowerCase();
    const id = this.idsBySlug.get(slug);
    const known = id === undefined ? undefined : await leagues.get(id, THE_LEAGUE);
    if (known?.slug === slug) return known;
    const [row] = await leagues.findAcrossLeagues({ where: { slug }, limit: 1 });
    this.idsBySlug.set(slug, row?.league);
    return row?.doc;
  }
}
