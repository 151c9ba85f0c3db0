import { Injectable } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { builtInPack, refuse, type CrusadePack, type Rulebooks, type RulesVersion } from '@warledger/rules';
import { LRUCache } from 'lru-cache';
import { accepted, found } from '../http/problem';
import {
  houseRulesFacts,
  leagueFacts,
  memberFacts,
  THE_LEAGUE,
  type LeagueFacts,
  type MemberFacts,
  type SeasonFacts,
} from './lookups';

export interface LeagueRules {
  /** What a new decision uses, and records in its input. */
  readonly version: RulesVersion;
  readonly pack: CrusadePack;
  /** Every version that the league has had, for deciding recorded inputs again. */
  readonly rulebooks: Rulebooks;
}

// A version never changes, so it is safe to keep.
const housePacks = new LRUCache<string, CrusadePack>({ max: 1_000 });

/** What organisers have set, as far as this service has heard. */
@Injectable()
export class Leagues {
  constructor(private readonly ledger: Ledger) {}

  async get(league: string): Promise<LeagueFacts> {
    return found(await this.ledger.read(leagueFacts).get(league, THE_LEAGUE), 'league');
  }

  /** The season named, or else the current one. */
  async season(league: string, seasonId?: string): Promise<SeasonFacts> {
    const { seasons } = await this.get(league);
    return found(seasonId === undefined ? seasons[0] : seasons.find((each) => each.seasonId === seasonId), 'season');
  }

  /** The same, for a command: it is refused while the season is closed. */
  async openSeason(league: string, seasonId?: string): Promise<SeasonFacts> {
    const season = await this.season(league, seasonId);
    const closed = refuse('season-closed-conflict', `${season.name} is closed. An organiser can reopen it.`);
    return accepted(season.closedAt ? closed : season);
  }

  /** A member who has not left. */
  async member(league: string, memberId: string): Promise<MemberFacts> {
    const member = await this.ledger.read(memberFacts).get(league, memberId);
    return found(member?.left ? undefined : member, 'member');
  }

  async rules(league: string): Promise<LeagueRules> {
    const { rules: version } = await this.get(league);
    const numbers = Array.from({ length: version.houseRules }, (_, index) => index + 1);
    const packs = await Promise.all(numbers.map((number) => this.housePack(league, number)));
    const rulebooks: Rulebooks = (wanted) => {
      const pack = wanted.houseRules > 0 ? packs[wanted.houseRules - 1] : builtInPack(wanted.pack, wanted.version);
      if (!pack) throw new Error(`No rules ${JSON.stringify(wanted)} in ${league}`);
      return pack;
    };
    return { version, pack: rulebooks(version), rulebooks };
  }

  private async housePack(league: string, number: number): Promise<CrusadePack | undefined> {
    const key = `${league}/${number}`;
    const pack = housePacks.get(key) ?? (await this.ledger.read(houseRulesFacts).get(league, String(number)))?.pack;
    housePacks.set(key, pack);
    return pack;
  }
}
