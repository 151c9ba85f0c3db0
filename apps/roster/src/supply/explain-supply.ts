import { Type, type Static } from '@sinclair/typebox';
import { id, time, type RosterEvent } from '@warledger/contracts';
import { eventsOf, type Commit } from '@warledger/ledger';
import { label } from '@warledger/rules';
import { evolve, supplyUsedBy, type Force } from '../force.state';
import { supplyFields, supplyOf } from '../forces/force-views';

const SupplyLine = Type.Object(
  {
    amount: Type.Integer({ description: 'What it added or, if negative, took away.' }),
    total: Type.Integer({ description: 'The sum of the lines so far.' }),
    rule: label('Why.'),
    unitId: Type.Optional(id('the unit')),
    unitName: Type.Optional(label('Its name at the time.')),
    eventId: Type.String({ description: 'The event, from which the timeline leads to its cause.' }),
    actor: Type.Object({ memberId: Type.Optional(id('the member who set it going; absent for a deadline')) }),
    at: time('When it was recorded.'),
  },
  { title: 'SupplyLine' },
);
type SupplyLine = Static<typeof SupplyLine>;

export const SupplyExplanation = Type.Object(
  {
    forceId: id('the force'),
    ...supplyFields,
    usedLines: Type.Array(SupplyLine, { description: 'They add up to `supplyUsed`.' }),
    limitLines: Type.Array(SupplyLine, { description: 'They add up to `supplyLimit`.' }),
  },
  { title: 'SupplyExplanation', description: 'The lines behind Supply Used and Supply Limit, the oldest first.' },
);
export type SupplyExplanation = Static<typeof SupplyExplanation>;

function ruleOf({ type, data }: RosterEvent): string {
  switch (type) {
    case 'ForceStarted':
      return 'A new Crusade force';
    case 'UnitAdded':
      return 'Added to the Order of Battle';
    case 'UnitChanged':
      return data.change === 'points' ? 'Points update' : `Change of ${data.change}`;
    case 'UnitRemoved':
      return data.reason === 'lost' ? 'Lost for good' : 'Removed from the Order of Battle';
    case 'UnitRestored':
      return 'Removal retracted';
    case 'RefitApplied':
      return data.requisition ?? 'Requisition';
    case 'SupplyLimitChanged':
      return data.reason ?? 'Supply Limit changed';
    default:
      return 'Correction';
  }
}

/** Each line is what one event did to the fold that gives the totals, so the lines cannot fail to add up. */
export function explainSupply(history: readonly Commit[]): SupplyExplanation | undefined {
  const usedLines: SupplyLine[] = [];
  const limitLines: SupplyLine[] = [];
  let force: Force | undefined;
  for (const event of history.flatMap((commit) => eventsOf<RosterEvent>(commit, commit.position))) {
    force = evolve(force, event);
    if (!force) continue;
    const unitId = 'unitId' in event.data ? event.data.unitId : undefined;
    const unitName = force.entries.find((entry) => entry.unitId === unitId)?.unit.name;
    const { actor, at } = event.commit;
    const line = { rule: ruleOf(event), unitId, unitName, eventId: event.id, actor: { memberId: actor.memberId }, at };
    for (const [lines, total] of [
      [usedLines, supplyUsedBy(force)],
      [limitLines, force.supplyLimit],
    ] as const) {
      const amount = total - (lines.at(-1)?.total ?? 0);
      if (amount !== 0) lines.push({ amount, total, ...line });
    }
  }
  return force && { forceId: force.forceId, ...supplyOf(force), usedLines, limitLines };
}
