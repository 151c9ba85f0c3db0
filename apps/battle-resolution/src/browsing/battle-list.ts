import type { BattleStatus } from '@warledger/contracts';
import type { Commit, Projection, Timer } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { battleDecider, toBattle } from '../battle/battle.decider';
import { owesRolls, statusOf, tasksOf } from '../battle/progress';
import { evolve, noBattle, openDispute, playedAtOf, type Battle, type Happening, type Side } from '../battle/state';
import { nextDeadline } from '../reports/confirmation.decider';

/** A battle, with the fields that it is looked up by. */
export interface ListedBattle {
  readonly battle: Battle;
  readonly opened: Pick<Commit, 'at' | 'position'>;
  /** Sorts by when it was played. */
  readonly place: string;
  /** Sorts by when its open dispute began. */
  readonly disputed?: string;
  readonly seasonId: string;
  readonly status: BattleStatus;
  readonly forceIds: readonly string[];
  readonly waitingFor: readonly string[];
  readonly owingRolls: readonly string[];
  readonly dueAt?: string;
}

const placeOf = (at: string, position: number): string => `${at}_${String(position).padStart(12, '0')}`;

function listed(before: ListedBattle | undefined, event: Happening, { at, position }: Commit): ListedBattle {
  const battle = evolve(before?.battle ?? noBattle, event);
  const opened = before?.opened ?? { at, position };
  const forceIds = (test: (side: Side) => boolean): string[] => battle.sides.filter(test).map(({ forceId }) => forceId);
  return {
    battle,
    opened,
    place: placeOf(playedAtOf(battle) ?? opened.at, opened.position),
    disputed: openDispute(battle) && (before?.disputed ?? placeOf(at, position)),
    seasonId: battle.seasonId,
    status: statusOf(battle),
    forceIds: forceIds(() => true),
    waitingFor: forceIds((side) => tasksOf(battle, side).length > 0),
    owingRolls: forceIds((side) => owesRolls(battle, side)),
    dueAt: nextDeadline(battle),
  };
}

export const battleList: Projection<ListedBattle, Happening> = {
  name: 'battles',
  version: 2,
  indexes: [
    { place: -1 },
    { seasonId: 1, place: -1 },
    { status: 1, place: -1 },
    { forceIds: 1, place: -1 },
    { waitingFor: 1, place: -1 },
    { owingRolls: 1 },
    { disputed: 1 },
  ],
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project(event) {
    const { battleId } = event.data;
    const own = event.commit.stream === `${battleDecider.kind}/${battleId}`;
    return battleId && own ? [{ key: battleId, apply: (before) => listed(before, event, event.commit) }] : [];
  },
};

type DueBattle = ListedBattle & { readonly dueAt: string };

/** Confirms an unanswered result, and ends a battle that was left live. */
export const deadlines: Timer<DueBattle> = {
  projection: battleList as Projection<DueBattle>,
  async order({ battle, dueAt }, league, ledger) {
    const { rulebooks } = await new Leagues(ledger).rules(league);
    return toBattle(rulebooks, battle.battleId, { type: 'ReachDeadline', data: { dueAt } });
  },
};
