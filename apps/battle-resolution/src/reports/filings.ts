import { Injectable } from '@nestjs/common';
import type { BattleScores, StatedReport } from '@warledger/contracts';
import { Refusal, type Order } from '@warledger/ledger';
import { found, Leagues, type Caller, type ForceFacts } from '@warledger/platform';
import { toBattle } from '../battle/battle.decider';
import { actingForce, Battles, partyOf, type Intent, type Scene } from '../battle/battles';
import type { Filing } from '../battle/inputs';
import { sideOf } from '../battle/state';
import { Cards, musterFrom } from '../cards/cards';
import { OwedRolls } from '../dice/owed-rolls';
import { mustBePlaying } from '../pacing/attendance';
import { GapLimit } from '../pacing/gap-limit';
import { SealedPicks } from '../preparation/sealed-picks';

export interface BattleRequest {
  readonly size: string;
  readonly mission?: string;
  readonly skirmish?: boolean;
  readonly playedAt?: string;
  readonly forces: readonly { forceId: string; vp?: number; report?: StatedReport }[];
}

export interface SideRequest {
  readonly forceId?: string;
  readonly report: StatedReport;
  readonly scores?: BattleScores;
  readonly playedAt?: string;
}

/** Gathers the facts for a report, whether it is then filed or only tried. */
@Injectable()
export class Filings {
  constructor(
    private readonly battles: Battles,
    private readonly leagues: Leagues,
    private readonly cards: Cards,
    private readonly owedRolls: OwedRolls,
    private readonly picks: SealedPicks,
    private readonly gap: GapLimit,
  ) {}

  async newBattle(caller: Caller, request: BattleRequest): Promise<Order> {
    const { league } = caller;
    const { size, mission, skirmish = false, playedAt } = request;
    const [facts, policy, { version: rules, rulebooks }] = await Promise.all([
      this.battles.forces(league, request.forces),
      this.battles.policy(league),
      this.leagues.rules(league),
    ]);
    const by = partyOf(caller, facts);
    const { seasonId, name } = found(facts[0], 'force');
    const stranger = facts.find((force) => force.seasonId !== seasonId);
    if (stranger) throw new Refusal('different-seasons', `${name} and ${stranger.name} belong to different seasons.`);
    // An organiser may still record a game from before a force went away.
    if (!by.organiser || playedAt === undefined) mustBePlaying(facts);

    const battleId = caller.newId('battle');
    const filings = await Promise.all(
      facts.flatMap((force, index) => {
        const report = request.forces[index]?.report;
        return report ? this.filing(caller, battleId, force, report, index) : [];
      }),
    );
    const forces = request.forces.map(({ forceId, vp }) => ({ forceId, vp }));
    const data = { battleId, seasonId, rules, size, mission, skirmish, playedAt, forces, filings, by, policy };
    const order = toBattle(rulebooks, battleId, { type: 'OpenBattle', data });
    return this.gap.check(caller, facts, order);
  }

  async side(caller: Caller, scene: Scene, { forceId, report, scores, playedAt }: SideRequest): Promise<Intent> {
    const { battle, by, policy } = scene;
    const force = actingForce(caller, scene, forceId);
    const side = sideOf(battle, force.forceId);
    if (side.picks && !side.picks.agendas && by.forceIds.length > 0 && !by.forceIds.includes(force.forceId)) {
      throw new Refusal('sealed-forbidden', `You play against ${force.name}, whose Agendas are still sealed.`);
    }
    const filing = await this.filing(caller, battle.battleId, force, report);
    const opened = await this.picks.open(caller.league, [side]);
    const disputeId = caller.newId('dispute');
    return { type: 'FileSide', data: { filing, opened, scores, playedAt, disputeId, by, policy } };
  }

  private async filing(
    caller: Caller,
    battleId: string,
    force: ForceFacts,
    report: StatedReport,
    index: number = 0,
  ): Promise<Filing> {
    caller.mustControl(force);
    const [books] = await Promise.all([
      this.cards.current(caller.league, force),
      this.owedRolls.mustOweNone(caller.league, force, battleId),
    ]);
    const reportId = caller.newId('report', index);
    return { forceId: force.forceId, reportId, force: musterFrom(books, report.units), report };
  }
}
