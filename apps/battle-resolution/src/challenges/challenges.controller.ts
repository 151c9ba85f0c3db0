import { Body, Get, Param, Post, Query, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Changes, Creates, Field, found, LeagueController, Leagues } from '@warledger/platform';
import { csvOf, PageSize, Reads, Replays, ServesCsv, type CsvColumn, type Receipt } from '@warledger/platform';
import { label } from '@warledger/rules';
import { board } from './board';
import type { Challenge } from './challenge.decider';
import { Challenges, type ChallengeRequest } from './challenges';
import { ChallengeStatus, ChallengeView, ChallengeViews } from './views';

class NewChallenge implements ChallengeRequest {
  @Field(id('your force')) forceId!: string;
  @Field(label("The battle size's id.")) size!: string;
  @Field(Type.Optional(id('the only force that may accept'))) to?: string;
  @Field(Type.Optional(time('When the game is to be played.'))) playAt?: string;
  @Field(Type.Optional(label("Where. The league's members can read it."))) where?: string;
  @Field(Type.Optional(time('When it lapses. Unless stated, at `playAt`, or else in 14 days.'))) expiresAt?: string;
}

class ChallengeAcceptance {
  @Field(id('the force that you accept with')) forceId!: string;
}

class ChallengeFilter {
  @Field(Type.Optional(id('a season, if not the current one'))) season?: string;
  @Field(Type.Optional(id('a force on either side, in any season'))) force?: string;
  @Field(Type.Optional(ChallengeStatus)) status?: Challenge['status'];
}

class ChallengeSearch extends ChallengeFilter {
  @Field(Type.Optional(Type.Integer({ minimum: 1, description: 'The `next` of the page before.' }))) before?: number;
  @Field(PageSize) limit?: number;
}

const ChallengeList = Type.Object({
  challenges: Type.Array(ChallengeView),
  next: Type.Optional(Type.Integer({ description: 'Pass it as `before` for the next page.' })),
});

const COLUMNS: readonly CsvColumn<ChallengeView>[] = [
  ['Challenger', (row) => row.challenger.name],
  ['Opponent', (row) => row.opponent?.name],
  ['Size', (row) => row.size],
  ['Status', (row) => row.status],
  ['When', (row) => row.playAt],
  ['Where', (row) => row.where],
  ['Expires', (row) => row.expiresAt],
  ['Battle', (row) => row.battleId],
];

function whereOf(
  seasonId: string,
  { season, force, status }: Pick<ChallengeFilter, 'season' | 'force' | 'status'>,
): Record<string, unknown> {
  return {
    ...(force && { forceIds: force }),
    ...((season ?? !force) && { 'challenge.seasonId': seasonId }),
    ...(status && { 'challenge.status': status }),
  };
}

@LeagueController('challenges', 'Challenges')
export class ChallengesController {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly challenges: Challenges,
    private readonly views: ChallengeViews,
  ) {}

  @Post()
  @Creates('player', 'Ask for a game, from anybody or from one force')
  post(@Asking() caller: Caller, @Body() body: NewChallenge): Promise<Receipt> {
    return this.challenges.post(caller, body);
  }

  @Get()
  @Reads('visitor', 'List challenges, the newest first', ChallengeList)
  async list(@Asking() caller: Caller, @Query() search: ChallengeSearch): Promise<Static<typeof ChallengeList>> {
    const { season, before = Number.MAX_SAFE_INTEGER, limit = 25 } = search;
    const { seasonId } = await this.leagues.season(caller.league, season);
    const where = { ...whereOf(seasonId, search), position: { $lt: before } };
    const rows = await this.ledger.read(board).find(caller.league, { where, sort: { position: -1 }, limit: limit + 1 });
    const page = rows.slice(0, limit);
    const challenges = page.map(({ challenge }) => challenge);
    return { challenges: await this.views.of(caller, challenges), next: rows[limit] && page.at(-1)?.position };
  }

  @Get('list.csv')
  @ServesCsv('visitor', 'Download challenges, the newest first')
  async export(@Asking() caller: Caller, @Query() { season, force, status }: ChallengeFilter): Promise<StreamableFile> {
    const { league, asOf } = caller;
    const { seasonId, name } = await this.leagues.season(league, season);
    const model = this.ledger.read(board);
    const ofSeason = (season ?? !force) ? seasonId : undefined;
    const pinned =
      asOf === undefined
        ? await model.find(league, { where: whereOf(seasonId, { season, force, status }) })
        : [...(await model.replay(league, asOf)).values()].filter(
            ({ challenge, forceIds }) =>
              (!ofSeason || challenge.seasonId === ofSeason) &&
              (!force || forceIds.includes(force)) &&
              (!status || challenge.status === status),
          );
    const challenges = pinned.sort((a, b) => b.position - a.position).map(({ challenge }) => challenge);
    return csvOf([name, 'challenges'], COLUMNS, await this.views.of(caller, challenges));
  }

  @Get(':challengeId')
  @Replays('visitor', 'Show a challenge', ChallengeView)
  async show(@Asking() caller: Caller, @Param('challengeId') challengeId: string): Promise<ChallengeView> {
    const [view] = await this.views.of(caller, [await this.challenges.get(caller, challengeId)]);
    return found(view, 'challenge');
  }

  @Post(':challengeId/acceptance')
  @Creates('player', "Accept a challenge, which opens a planned battle. The receipt's id is the battle's")
  accept(
    @Asking() caller: Caller,
    @Param('challengeId') challengeId: string,
    @Body() body: ChallengeAcceptance,
  ): Promise<Receipt> {
    return this.challenges.accept(caller, challengeId, body.forceId);
  }

  @Post(':challengeId/refusal')
  @Changes('player', 'Decline a challenge to your force')
  decline(@Asking() caller: Caller, @Param('challengeId') challengeId: string): Promise<Receipt> {
    return this.challenges.decline(caller, challengeId);
  }

  @Post(':challengeId/withdrawal')
  @Changes('player', 'Withdraw your challenge')
  withdraw(@Asking() caller: Caller, @Param('challengeId') challengeId: string): Promise<Receipt> {
    return this.challenges.withdraw(caller, challengeId);
  }
}
