import { Injectable } from '@nestjs/common';
import type { ReportCheck } from '@warledger/contracts';
import { Ledger, Refusal, type Commit, type Order } from '@warledger/ledger';
import { found, Leagues, type Caller } from '@warledger/platform';
import { battleGains, musterFaults, total } from '@warledger/rules';
import type { Books, CrusadePack, FiledSide, Refused } from '@warledger/rules';
import { Battles } from '../battle/battles';
import type { BattleInput } from '../battle/inputs';
import type { Battle, Happening } from '../battle/state';
import { Cards } from '../cards/cards';
import { CapForecast, OVER_THE_CAP } from '../pacing/cap-forecast';

type SideCheck = ReportCheck['sides'][number];

function gainsOf(
  pack: CrusadePack,
  books: Books,
  side: FiledSide,
  unrewarded: boolean,
): Pick<SideCheck, 'rp' | 'units'> {
  const changes = unrewarded ? [] : battleGains(pack, books, side);
  const units = side.units.map(({ unitId }) => {
    const own = changes.filter(({ data }) => 'unitId' in data && data.unitId === unitId);
    return {
      unitId,
      xp: total(own, ({ type, data }) => (type === 'ExperienceChanged' ? data.amount : 0)),
      ranks: own.flatMap(({ type, data }) => (type === 'RankGained' ? data.rank : [])),
      scars: own.flatMap(({ type, data }) => (type === 'ScarGained' ? data.scar : [])),
      honoursLost: own.flatMap(({ type, data }) => (type === 'HonourLost' ? data.honour.name : [])),
      lost: own.some(({ type }) => type === 'UnitLost'),
    };
  });
  return { rp: total(changes, ({ type, data }) => (type === 'RpChanged' ? data.amount : 0)), units };
}

/** Puts a report to the same decider as filing does, and writes nothing. */
@Injectable()
export class DryRun {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly battles: Battles,
    private readonly cards: Cards,
    private readonly forecast: CapForecast,
  ) {}

  async check(caller: Caller, prepare: () => Promise<Order>): Promise<ReportCheck> {
    let order: Order | undefined;
    try {
      order = await prepare();
      const { commit, after } = await this.ledger.preview<Battle>({ ...order, ...caller.sender() });
      const { events } = commit as Commit<Happening>;
      const opensDispute = events.some(({ type }) => type === 'DisputeOpened');
      return { accepted: true, refusals: [], opensDispute, sides: await this.sides(caller.league, after, events) };
    } catch (error) {
      if (!(error instanceof Refusal) || /(forbidden|not-found)$/.test(error.code)) throw error;
      const others = order ? await this.armyFaults(caller.league, order) : [];
      const all = [{ code: error.code, detail: error.message }, ...others.map(({ refused }) => refused)];
      const refusals = [...new Map(all.map((refusal) => [refusal.detail, refusal])).values()];
      return { accepted: false, refusals, opensDispute: false, sides: [] };
    }
  }

  private async sides(league: string, battle: Battle, events: readonly Happening[]): Promise<SideCheck[]> {
    const pack = (await this.leagues.rules(league)).rulebooks(battle.rules);
    const reports = events.filter((event) => event.type === 'SideFiled' || event.type === 'SideSubmitted');
    return Promise.all(
      reports.map(async ({ type, data: { forceId, side } }, index) => {
        const [force] = await this.battles.forces(league, [{ forceId }]);
        const books = await this.cards.current(league, found(force, 'force'));
        const ahead = reports.slice(0, index).map(({ data }) => data.forceId);
        const unrewarded = await this.forecast.goesUnrewarded(league, battle, found(force, 'force'), ahead);
        const gains = { ...gainsOf(pack, books, side, unrewarded), ...(unrewarded && { unrewarded }) };
        const warnings = unrewarded ? [OVER_THE_CAP, ...side.warnings] : side.warnings;
        return { forceId, needsWitness: type === 'SideSubmitted', warnings, ...gains };
      }),
    );
  }

  /** The decider stops at the first fault, and a player wants all that is wrong with an army at once. */
  private async armyFaults(league: string, order: Order): Promise<Refused[]> {
    const { type, data } = order.input as BattleInput;
    if (type !== 'OpenBattle' && type !== 'FileSide') return [];
    const battle = type === 'FileSide' ? await this.battles.get(league, order.id) : { ...data, sides: [] };
    const pack = (await this.leagues.rules(league)).rulebooks(battle.rules);
    if (battle.matchedPlay) return [];
    return (type === 'FileSide' ? [data.filing] : data.filings)
      .filter(({ forceId }) => !battle.sides.some((side) => side.forceId === forceId && side.army))
      .flatMap(({ force, report }) => [...musterFaults(pack, battle.size, force, report)]);
  }
}
