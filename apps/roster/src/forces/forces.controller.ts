import { Body, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, Name } from '@warledger/contracts';
import { Ledger, order, Refusal, type Order } from '@warledger/ledger';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Creates,
  Field,
  found,
  LeagueController,
  Leagues,
  PageSize,
  Reads,
  Replays,
  type Receipt,
} from '@warledger/platform';
import { ForceLimit } from '../attendance/force-limit';
import { forceDecider, type ForceRequest } from '../force.decider';
import type { Force } from '../force.state';
import { After, Next, page } from '../paging';
import { ForceNames } from './force-names';
import { ForceSummary, OrderOfBattle, orderOfBattleOf, summaryOf } from './force-views';
import { Forces } from './forces';
import { forceRows } from './forces.projection';

const MAX_FORCES_EACH = 20;

class NewForce {
  @Field(Name) name!: string;
  @Field(Name) faction!: string;
  @Field(Type.Optional(id('its season, if not the current one'))) seasonId?: string;
  @Field(Type.Optional(id('its player, when an organiser acts for one'))) memberId?: string;
}

class ForceRenaming {
  @Field(Name) name!: string;
}

class ForceHandOver {
  @Field(id('its new player')) memberId!: string;
}

class ForceSearch {
  @Field(Type.Optional(id('a season. Without it, all seasons are listed'))) season?: string;
  @Field(Type.Optional(id('a player'))) member?: string;
  @Field(After) after?: number;
  @Field(PageSize) limit?: number;
}

const ForceList = Type.Object({ forces: Type.Array(ForceSummary), next: Next });

@LeagueController('forces', 'Forces')
export class ForcesController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly ledger: Ledger,
    private readonly forces: Forces,
    private readonly names: ForceNames,
    private readonly limit: ForceLimit,
  ) {}

  @Post()
  @Creates('player', 'Start a Crusade force, or enter a matched-play season')
  start(@Asking() caller: Caller, @Body() body: NewForce): Promise<Receipt> {
    return this.names.inTurn(caller.league, body.name, () =>
      this.limit.inTurn(caller.league, body.memberId ?? caller.memberId, () =>
        this.commands.run(caller, () => this.starting(caller, body)),
      ),
    );
  }

  @Get()
  @Reads('visitor', 'List forces, the oldest first', ForceList)
  async list(@Asking() caller: Caller, @Query() search: ForceSearch): Promise<Static<typeof ForceList>> {
    const { after = 0, limit, season, member } = search;
    const filter = { ...(season && { seasonId: season }), ...(member && { memberId: member }) };
    const query = { where: { ...filter, started: { $gt: after } }, sort: { started: 1 as const } };
    const { rows, next } = await page(
      (most) => this.ledger.read(forceRows).find(caller.league, { ...query, limit: most }),
      (row) => row.started,
      limit,
    );
    return { forces: rows.map(summaryOf), next };
  }

  @Get(':forceId')
  @Replays('visitor', "Show a force's Order of Battle", OrderOfBattle)
  async show(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<OrderOfBattle> {
    const force = await this.forces.get(caller, forceId);
    const digests = [force, ...force.entries].flatMap(({ notesDigest }) => notesDigest ?? []);
    return orderOfBattleOf(force, await this.ledger.vault.getMany(caller.league, digests));
  }

  @Patch(':forceId')
  @Changes('player', 'Rename a force')
  rename(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: ForceRenaming): Promise<Receipt> {
    const name = body.name.trim();
    const renaming = async (force: Force): Promise<ForceRequest> => {
      await this.names.mustBeFree(caller.league, { ...force, name });
      return { type: 'RenameForce', data: { name } };
    };
    return this.names.inTurn(caller.league, name, () => this.forces.ask(caller, forceId, renaming));
  }

  @Post(':forceId/hand-over')
  @Changes('organiser', 'Hand a force, with all its history, to another member')
  handOver(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: ForceHandOver): Promise<Receipt> {
    return this.forces.ask(caller, forceId, async (force) => {
      const { memberId } = await this.leagues.member(caller.league, body.memberId);
      await this.limit.mustAllow(caller.league, { ...force, memberId });
      return { type: 'HandOverForce', data: { memberId } };
    });
  }

  private async starting(caller: Caller, body: NewForce): Promise<Order> {
    const { league } = caller;
    const memberId = found(body.memberId ?? caller.memberId, 'member');
    if (!caller.actsFor(memberId))
      throw new Refusal('force-forbidden', 'Only an organiser can start a force for another member.');
    await this.leagues.member(league, memberId);
    const { seasonId, kind } = await this.leagues.openSeason(league, body.seasonId);
    const start = {
      forceId: caller.newId('force'),
      seasonId,
      memberId,
      name: body.name.trim(),
      faction: body.faction.trim(),
      ...(kind === 'matched-play' && { matchedPlay: true }),
    };
    await this.names.mustBeFree(league, start);
    await this.limit.mustAllow(league, start);
    if (!caller.is('organiser')) await this.mustHaveRoom(league, start);

    const { version, rulebooks } = await this.leagues.rules(league);
    const input = { type: 'StartForce' as const, data: { ...start, rules: version } };
    return order(forceDecider, { id: start.forceId, rules: rulebooks, input });
  }

  private async mustHaveRoom(
    league: string,
    { seasonId, memberId }: Pick<Force, 'seasonId' | 'memberId'>,
  ): Promise<void> {
    const own = await this.ledger
      .read(forceRows)
      .find(league, { where: { memberId, seasonId }, limit: MAX_FORCES_EACH });
    if (own.length < MAX_FORCES_EACH) return;
    throw new Refusal('too-many-forces', `A player can start ${MAX_FORCES_EACH} forces in a season.`);
  }
}
