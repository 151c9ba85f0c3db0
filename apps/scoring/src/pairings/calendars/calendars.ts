import { timingSafeEqual } from 'node:crypto';
import { Injectable, StreamableFile } from '@nestjs/common';
import type { FixtureView } from '@warledger/contracts';
import { Ledger, sha256 } from '@warledger/ledger';
import { found, Leagues, memberFacts } from '@warledger/platform';
import { ICalEventTransparency } from 'ical-generator';
import { FixtureViews, type FixtureFilter } from '../settling/fixture-views';
import { addressDecider } from './addresses.decider';
import { writeCalendar } from './write-calendar';

const TOKEN = /^([0-9a-f]{20})([0-9a-f]{20})([0-9a-f]{40})$/;

const STANDING = {
  open: 'Play and report it by this time.',
  reported: 'The result awaits confirmation.',
  played: 'Played.',
  forfeited: 'Forfeited.',
  bye: 'A bye: there is nothing to play.',
};

/** iCalendar has no way to write a control character. */
function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

function summaryOf({ forces, status, competition, title }: FixtureView): string {
  const sides = forces.map(({ name, vp }) => (status === 'played' ? `${name} ${vp ?? 0}` : name)).join(' v ');
  const state = status === 'open' ? 'Due' : status.charAt(0).toUpperCase() + status.slice(1);
  return `${state}: ${sides} (${competition}, ${title})`;
}

@Injectable()
export class Calendars {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly views: FixtureViews,
  ) {}

  /** One entry for each fixture, at its deadline. */
  async feed(league: string, filter: FixtureFilter): Promise<StreamableFile> {
    const { season, fixtures } = await this.views.find({ league }, filter);
    const [{ name }, views] = await Promise.all([this.leagues.get(league), this.views.show({ league }, fixtures)]);
    const entries = views.map((view, index) => ({
      id: `${view.fixtureId}@warledger`,
      sequence: fixtures[index]?.fixture.revision,
      start: new Date(view.deadline),
      summary: plain(summaryOf(view)),
      description: STANDING[view.status],
      transparency: ICalEventTransparency.TRANSPARENT,
    }));
    const headers = { type: 'text/calendar; charset=utf-8', disposition: 'inline; filename="fixtures.ics"' };
    return new StreamableFile(Buffer.from(await writeCalendar(plain(`${name} - ${season.name}`), entries)), headers);
  }

  /** The league's id, the member's and the secret, without their prefixes. */
  async tokenOf(league: string, memberId: string): Promise<string | undefined> {
    const { secretDigest } = (await this.ledger.stateOf(addressDecider, league, memberId)).state;
    const secret = secretDigest && (await this.ledger.vault.get(league, secretDigest))?.text;
    return secret && `${league.slice(-20)}${memberId.slice(-20)}${secret}`;
  }

  /** Every failure looks alike, so that an address tells nothing of a private league. */
  async leagueOf(token: string): Promise<string> {
    const [, leaguePart, memberPart] = TOKEN.exec(token) ?? [];
    const league = `league_${leaguePart ?? ''}`;
    const member = await this.ledger.read(memberFacts).get(league, `member_${memberPart ?? ''}`);
    const own = member?.accountId ? await this.tokenOf(league, member.memberId) : undefined;
    const isRight = own !== undefined && timingSafeEqual(Buffer.from(sha256(own)), Buffer.from(sha256(token)));
    return found(isRight ? league : undefined, 'calendar');
  }
}
