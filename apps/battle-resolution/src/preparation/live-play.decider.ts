import { refuse } from '@warledger/rules';
import type { Inputs } from '../battle/inputs';
import { checkPreparing, checkUnreported, hasRolled, hoursAfter } from '../battle/progress';
import { forcesOf, type Battle, type Decision, type Happening, type Side } from '../battle/state';

/** A force joins live play by its own player's word: they begin it, or they mustered and it begins for the first time. */
export function beginPlay(battle: Battle, { hours, by }: Inputs['BeginPlay'], now: string): Decision {
  const fault = checkPreparing(battle);
  if (fault) return fault;
  const referee = by.forceIds.length === 0;
  const joins = ({ forceId, army }: Side): boolean =>
    referee || by.forceIds.includes(forceId) || (army !== undefined && !battle.began);
  const joining = battle.sides.filter((side) => !side.live && joins(side));
  if (joining.length === 0) return refuse('live-conflict', 'This battle has begun already.');
  // Joining late must not keep the others waiting longer.
  const endsAt = battle.sides.some(({ live }) => live) ? battle.liveUntil : hoursAfter(now, hours);
  return [{ type: 'BattleBegan', data: { battleId: battle.battleId, forces: forcesOf(joining), endsAt } }];
}

export function ending({ battleId, sides }: Battle): Happening[] {
  const forces = forcesOf(sides.filter(({ live }) => live));
  return forces.length > 0 ? [{ type: 'BattleEnded', data: { battleId, forces } }] : [];
}

export function endPlay(battle: Battle): Decision {
  const ended = ending(battle);
  return ended.length > 0 ? ended : refuse('not-live-conflict', 'This battle is not being played live.');
}

export function callOff(battle: Battle): Decision {
  const fault = checkUnreported(battle);
  if (fault) return fault;
  if (battle.sides.some(hasRolled)) {
    return refuse(
      'rolled-conflict',
      'Dice were rolled for a report of this battle. File it, or have an organiser void it.',
    );
  }
  const { battleId, sides } = battle;
  return [...ending(battle), { type: 'BattleCalledOff', data: { battleId, forces: forcesOf(sides) } }];
}
