import type { BattleStatus, BattleTask } from '@warledger/contracts';
import { refuse, type Refused } from '@warledger/rules';
import { openDispute, scoresOf, type Battle, type Side } from './state';
import { enemiesOf, sidesWith } from './teams';

const MAX_PREPARATIONS = 100;

export function statusOf(battle: Battle): BattleStatus {
  if (battle.calledOff) return 'called-off';
  if (openDispute(battle)) return 'disputed';
  if (battle.voided) return 'voided';
  if (battle.result) return battle.result.unconfirmed ? 'unconfirmed' : 'confirmed';
  if (battle.claim) return 'awaiting-confirmation';
  return battle.sides.some(({ live }) => live) ? 'live' : 'planned';
}

/** Refuses anything more for a battle that was called off or voided. */
export function checkStands({ calledOff, voided }: Battle): Refused | undefined {
  if (calledOff) return refuse('called-off-conflict', 'This battle was called off.');
  return voided ? refuse('voided-conflict', 'An organiser voided this battle.') : undefined;
}

export function checkUnreported(battle: Battle): Refused | undefined {
  const reported = scoresOf(battle) && refuse('reported-conflict', 'This battle has been reported already.');
  return checkStands(battle) ?? reported;
}

export function checkPreparing(battle: Battle): Refused | undefined {
  const spent = battle.preparations >= MAX_PREPARATIONS;
  const detail = `A battle can be prepared in ${MAX_PREPARATIONS} steps. Report it, or call it off.`;
  return checkUnreported(battle) ?? (spent ? refuse('too-many-preparations', detail) : undefined);
}

export function confirmsAt(battle: Battle): string | undefined {
  return statusOf(battle) === 'awaiting-confirmation' ? battle.claim?.confirmsAt : undefined;
}

export function liveUntil(battle: Battle): string | undefined {
  return battle.sides.some(({ live }) => live) ? battle.liveUntil : undefined;
}

/** The platform has rolled for this side's report. A roll for the mission is the battle's, and names no force. */
export function hasRolled({ forceId, rolls }: Side): boolean {
  return rolls.some(({ purpose }) => purpose.includes(forceId));
}

/** The platform has rolled dice for this side that no report holds yet. */
export function owesRolls(battle: Battle, side: Side): boolean {
  return hasRolled(side) && !side.filed && !side.unwitnessed && !checkStands(battle);
}

export function tasksOf(battle: Battle, side: Side): BattleTask[] {
  const { forceId } = side;
  const dispute = openDispute(battle);
  const stands = !checkStands(battle);
  const { claim, matchedPlay } = battle;
  const spoken = dispute && [dispute, ...dispute.statements].map((each) => each.forceId);
  const tasks: [BattleTask, unknown][] = [
    ['confirm', confirmsAt(battle) && claim && !sidesWith(battle, forceId, [claim.forceId])],
    [
      'file',
      owesRolls(battle, side) || (stands && !matchedPlay && scoresOf(battle) && !side.filed && !side.unwitnessed),
    ],
    ['witness', stands && enemiesOf(battle, forceId).some((enemy) => enemy.unwitnessed)],
    ['answer', spoken && !sidesWith(battle, forceId, spoken)],
  ];
  return tasks.flatMap(([task, waits]) => (waits ? [task] : []));
}

export function hoursAfter(at: string, hours: number): string {
  return new Date(Date.parse(at) + hours * 3_600_000).toISOString();
}
