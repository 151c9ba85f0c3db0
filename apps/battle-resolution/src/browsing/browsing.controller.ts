import { Get, Param, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { BattleScores, BattleStatus, BattleSummary, BattleView, id, time } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, forceFacts, found, LeagueController, Leagues, PageSize } from '@warledger/platform';
import { Reads, Replays } from '@warledger/platform';
import { battleDecider } from '../battle/battle.decider';
import { Battles } from '../battle/battles';
import { tasksOf } from '../battle/progress';
import { openDispute } from '../battle/state';
import { battleList, type ListedBattle } from './battle-list';
import { forcesIn } from './forces-in';
import { battleView, summaryOf } from './views';

const Cursor = Type.Optional(
  Type.String({
    pattern: '^[0-9T:.Z-]{24}_\\d{12}$',
    expected: 'the `next` of a page',
    description: "A page's `next`.",
  }),
);

class BattlesQuery {
  @Field(Type.Optional(id('a season'))) season?: string;
  @Field(Type.Optional(id('a force'))) force?: string;
  @Field(Type.Optional(id('a member, for the battles of all their forces'))) member?: string;
  @Field(Type.Optional(BattleStatus)) status?: Static<typeof BattleStatus>;
  @Field(Type.Optional(id('a member, for the battles in which something waits for them'))) waitingFor?: string;
  @Field(Type.Optional(Type.Boolean({ description: 'If true, only those in which something waits for anybody.' })))
  waiting?: boolean;
  @Field(Cursor) before?: string;
  @Field(PageSize) limit?: number;
}

class DisputesQuery {
  @Field(Cursor) after?: string;
  @Field(PageSize) limit?: number;
}

const BattlePage = Type.Object({ battles: Type.Array(BattleSummary), next: Cursor });

const QueuedDispute = Type.Object(
  {
    disputeId: id('the dispute'),
    forceId: id('the force that opened it'),
    since: time('When it joined the queue.'),
    scores: Type.Optional(BattleScores),
    answered: Type.Boolean({ description: 'The other side has made a statement.' }),
    ownGame: Type.Boolean({ description: 'You played in the battle.' }),
    battle: BattleSummary,
  },
  { title: 'QueuedDispute', description: 'An open dispute, with any scores that its side gave.' },
);
const DisputePage = Type.Object({ disputes: Type.Array(QueuedDispute), next: Cursor });

@LeagueController('', 'Battles')
export class BrowsingController {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly battles: Battles,
  ) {}

  @Get('battles')
  @Reads('visitor', 'List battles, the latest played first', BattlePage)
  async list(@Asking() { league }: Caller, @Query() query: BattlesQuery): Promise<Static<typeof BattlePage>> {
    const { season, force, member, status, waitingFor, before, limit = 50 } = query;
    const fought = { ...(force && { $all: [force] }), ...(member && { $in: await this.forceIdsOf(league, member) }) };
    const where = {
      ...(season && { seasonId: season }),
      ...(status && { status }),
      ...((force ?? member) && { forceIds: fought }),
      ...(query.waiting && { waitingFor: { $gt: '' } }),
      ...(waitingFor && { waitingFor: { $in: await this.forceIdsOf(league, waitingFor) } }),
      ...(before && { place: { $lt: before } }),
    };
    const rows = await this.ledger.read(battleList).find(league, { where, sort: { place: -1 }, limit: limit + 1 });
    const forces = await forcesIn(this.ledger, league, rows);
    return {
      battles: rows.slice(0, limit).map(({ battle, opened }) => summaryOf(battle, opened.at, forces)),
      next: rows[limit] && rows[limit - 1]?.place,
    };
  }

  @Get('battles/:battleId')
  @Replays('visitor', 'Show a battle, with its sides, dice, disputes, rulings and story', BattleView)
  async show(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<BattleView> {
    const { league } = caller;
    const position = caller.asOf ?? (await this.ledger.log.end(league));
    const [battle, { hidden }, history, { rulebooks }] = await Promise.all([
      this.battles.get(league, battleId, position),
      this.battles.get(league, battleId),
      this.ledger.historyOf(battleDecider, league, battleId, position),
      this.leagues.rules(league),
    ]);
    const forces = await forcesIn(this.ledger, league, [{ battle }]);
    const mine = battle.sides.filter(({ forceId }) => forces.facts.get(forceId)?.memberId === caller.memberId);
    const texts = await this.ledger.vault.getMany(league, [
      ...battle.story.slice(-1),
      ...battle.disputes.flatMap(({ statements }) => statements.map(({ digest }) => digest)),
      ...history.flatMap(({ input }) => (input.type === 'MakeRuling' ? input.data.reasonDigest : [])),
      ...mine.flatMap(({ picks }) => picks?.digest ?? []),
    ]);
    return battleView({ battle, history, pack: rulebooks(battle.rules), forces, texts, hidden });
  }

  @Get('disputes')
  @Reads('organiser', 'List the open disputes, the longest waiting first', DisputePage)
  async queue(@Asking() caller: Caller, @Query() query: DisputesQuery): Promise<Static<typeof DisputePage>> {
    const { after = '', limit = 50 } = query;
    const rows = await this.ledger
      .read(battleList)
      .find(caller.league, { where: { disputed: { $gt: after } }, sort: { disputed: 1 }, limit: limit + 1 });
    const forces = await forcesIn(this.ledger, caller.league, rows);
    const disputes = rows.slice(0, limit).map(({ battle, opened, disputed = '' }: ListedBattle) => {
      const { disputeId, forceId, scores } = found(openDispute(battle), 'dispute');
      const summary = summaryOf(battle, opened.at, forces);
      const answered = !battle.sides.some((side) => tasksOf(battle, side).includes('answer'));
      const ownGame = summary.forces.some(({ memberId }) => memberId === caller.memberId);
      return {
        disputeId,
        forceId,
        since: disputed.slice(0, disputed.indexOf('_')),
        scores,
        answered,
        ownGame,
        battle: summary,
      };
    });
    return { disputes, next: rows[limit] && rows[limit - 1]?.disputed };
  }

  private async forceIdsOf(league: string, memberId: string): Promise<string[]> {
    return (await this.ledger.read(forceFacts).find(league, { where: { memberId } })).map(({ forceId }) => forceId);
  }
}
