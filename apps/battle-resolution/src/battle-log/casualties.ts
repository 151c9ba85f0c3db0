import type { BattleLogEvent } from '@warledger/contracts';
import type { Casualty, Table } from '@warledger/rules/battle-log';
import type { BattleLog } from './log';

function logged(
  battleId: string,
  { units }: Table,
  { unit, by, at, survives, ...casualty }: Casualty,
): BattleLogEvent[] {
  const [victim, killer] = [unit, by].map((wanted) => units.find(({ key }) => key === wanted));
  if (!victim) return [];
  const { forceId, unitId, name, keywords = [], points, groups } = victim;
  const data = {
    ...{ battleId, ...casualty, survives, round: at.round, turn: at.turn, phase: at.phase },
    ...{ forceId, unitId, name, keywords, points, strength: groups.reduce((sum, { models }) => sum + models, 0) },
    by: killer && {
      forceId: killer.forceId,
      unitId: killer.unitId,
      name: killer.name,
      keywords: killer.keywords ?? [],
    },
  };
  return [{ type: 'CasualtyLogged', data }];
}

/** Tells other services how the casualties differ, whether play, an undo or a correction changed them. */
export function casualtyNews({ battleId, table: before }: BattleLog, after: Table): BattleLogEvent[] {
  const onlyIn = (table: Table, other: Table): Casualty[] => {
    const known = new Set(other.casualties.map(({ casualtyId }) => casualtyId));
    return table.casualties.filter(({ casualtyId }) => !known.has(casualtyId));
  };
  return [
    ...onlyIn(before, after).map(({ casualtyId }): BattleLogEvent => ({
      type: 'CasualtyWithdrawn',
      data: { battleId, casualtyId },
    })),
    ...onlyIn(after, before).flatMap((casualty) => logged(battleId, after, casualty)),
  ];
}
