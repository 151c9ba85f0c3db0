import { Injectable } from '@nestjs/common';
import { Ledger, type Commit, type Order } from '@warledger/ledger';
import { accepted, Leagues, pacingOf, type Caller, type ForceFacts } from '@warledger/platform';
import { checkGap, mostCrusadePoints } from '@warledger/rules/pacing';
import { fieldedBy, sideOf, type Battle, type Happening } from '../battle/state';
import { enemiesOf } from '../battle/teams';
import { cardCopies, noCards } from '../cards/cards.projections';

const BRINGS_AN_ARMY = ['OpenBattle', 'MusterArmy', 'FileSide'];

/** Holds each army that goes on record to the season's limit on the Crusade point gap. */
@Injectable()
export class GapLimit {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  /** Gives the order back if it may go ahead. An organiser who does not play in the battle can record any game. */
  async check(caller: Caller, forces: readonly ForceFacts[], order: Order): Promise<Order> {
    const { league } = caller;
    const plays = forces.some(({ memberId }) => memberId === caller.memberId);
    if (!plays || !forces[0] || !BRINGS_AN_ARMY.includes(order.input.type)) return order;
    const limit = (await pacingOf(this.ledger, league, forces[0].seasonId))?.maxGap;
    if (limit === undefined) return order;

    const { commit, before, after } = await this.ledger.preview<Battle>({ ...order, ...caller.sender() });
    for (const { type, data } of (commit as Commit<Happening>).events) {
      if (type !== 'ArmyMustered' && type !== 'SideFiled' && type !== 'SideSubmitted') continue;
      // A report is bound to its muster, which has passed already.
      const wasMustered = before.state.sides.some(({ forceId, army }) => forceId === data.forceId && army);
      if (wasMustered && type !== 'ArmyMustered') continue;
      const name = forces.find(({ forceId }) => forceId === data.forceId)?.name ?? '';
      const own = fieldedBy(sideOf(after, data.forceId))?.crusadePoints ?? 0;
      accepted(checkGap(limit, name, own, await this.strongestEnemy(league, after, data.forceId)));
    }
    return order;
  }

  /** An army that is not yet on record is taken to be the strongest that its force could field. Guests set no limit. */
  private async strongestEnemy(league: string, battle: Battle, forceId: string): Promise<number> {
    const pack = (await this.leagues.rules(league)).rulebooks(battle.rules);
    const points = enemiesOf(battle, forceId).map(async (enemy) => {
      const army = fieldedBy(enemy);
      if (army) return army.crusadePoints;
      const { books } = (await this.ledger.read(cardCopies).get(league, enemy.forceId)) ?? noCards;
      return mostCrusadePoints(pack, books.cards);
    });
    return points.length > 0 ? Math.max(...(await Promise.all(points))) : Infinity;
  }
}
