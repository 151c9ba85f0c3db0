import { Body, Get, Patch, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { LeagueSettings, Name, Role, Slug, time, SeasonKind } from '@warledger/contracts';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Creates,
  Field,
  HostController,
  LeagueController,
  Leagues,
  Reads,
  Receipt,
  receiptOf,
} from '@warledger/platform';
import { crusade10e, RulesVersion } from '@warledger/rules';
import { toLeague } from '../league.decider';
import { MemberNames } from '../members/member-names';
import { Season } from '../seasons/seasons.controller';
import { Slugs } from './slugs';

const { visibility, timeZone, confirmationHours, holdRewards, approveMembers, countGuestBattles } =
  LeagueSettings.properties;

const DEFAULTS = {
  visibility: 'private',
  timeZone: 'UTC',
  confirmationHours: 72,
  holdRewards: false,
  approveMembers: false,
} as const;

class OptionalSettings {
  @Field(Type.Optional(visibility)) visibility?: LeagueSettings['visibility'];
  @Field(Type.Optional(timeZone)) timeZone?: string;
  @Field(Type.Optional(confirmationHours)) confirmationHours?: number;
  @Field(Type.Optional(holdRewards)) holdRewards?: boolean;
  @Field(approveMembers) approveMembers?: boolean;
  @Field(countGuestBattles) countGuestBattles?: boolean;
}

class NewLeague extends OptionalSettings {
  @Field(Name) name!: string;
  @Field(Type.Optional(Slug)) slug?: string;
  @Field(Type.Optional(Name)) seasonName?: string;
  @Field(Type.Optional(SeasonKind)) seasonKind?: SeasonKind;
}

class SettingsChange extends OptionalSettings {
  @Field(Type.Optional(Name)) name?: string;
}

const LeagueReceipt = Type.Object({ ...Receipt.properties, slug: Type.String() });

const LeagueView = Type.Object(
  {
    id: Type.String(),
    slug: Type.String(),
    ...LeagueSettings.properties,
    createdAt: time('When it was founded.'),
    rules: RulesVersion,
    seasons: Type.Array(Season, { description: 'The current one first.' }),
    me: Type.Optional(Type.Object({ memberId: Type.String(), role: Role }, { description: 'Left out for a visitor.' })),
  },
  { title: 'League' },
);

@HostController('leagues', 'Leagues')
export class NewLeagueController {
  constructor(
    private readonly commands: Commands,
    private readonly slugs: Slugs,
    private readonly names: MemberNames,
  ) {}

  @Post()
  @Creates('account', 'Found a league, with its first season. It is private unless stated', LeagueReceipt)
  async found(@Asking() caller: Caller, @Body() body: NewLeague): Promise<Static<typeof LeagueReceipt>> {
    const { slug: wanted, seasonName = 'Season 1', seasonKind = 'crusade', ...settings } = body;
    const leagueId = caller.newId('league');
    const owner = { memberId: caller.newId('member'), accountId: caller.account.id };
    const slug = await this.slugs.reserve(leagueId, settings.name, wanted);
    await this.names.introduce(leagueId, owner.memberId, caller.account.name);
    const data = {
      leagueId,
      slug,
      settings: { ...DEFAULTS, ...settings },
      rules: { pack: crusade10e.id, version: crusade10e.version, houseRules: 0 },
      owner,
      season: { seasonId: caller.newId('season'), name: seasonName, kind: seasonKind },
    };
    const commit = await this.commands.commit(
      caller,
      () => toLeague(leagueId, { type: 'FoundLeague', data }),
      leagueId,
    );
    return { ...receiptOf(commit), slug };
  }
}

@LeagueController('', 'Leagues')
export class LeagueSettingsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
  ) {}

  @Get()
  @Reads('visitor', 'Show a league', LeagueView)
  async show(@Asking() caller: Caller): Promise<Static<typeof LeagueView>> {
    const league = await this.leagues.get(caller.league);
    const { role = 'visitor', memberId } = caller.principal.league ?? {};
    return {
      ...league,
      seasons: [...league.seasons],
      me: memberId && role !== 'visitor' ? { memberId, role } : undefined,
    };
  }

  @Patch()
  @Changes('organiser', "Change a league's settings")
  change(@Asking() caller: Caller, @Body() data: SettingsChange): Promise<Receipt> {
    return this.commands.run(caller, () => toLeague(caller.league, { type: 'ChangeSettings', data }));
  }
}
