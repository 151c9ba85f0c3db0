import type { DomainEvent, SupplyRise } from '@warledger/contracts';
import { order, type Ledger, type Reaction } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { forceDecider } from '../force.decider';
import { forceRows } from '../forces/forces.projection';

async function forcesOf(ledger: Ledger, league: string, seasonId: string): Promise<string[]> {
  const rows = ledger.read(forceRows);
  // Another replica may have just started one.
  await rows.reach(league, (await ledger.log.last(league))?.sequence ?? 0);
  return (await rows.find(league, { where: { seasonId } })).map(({ forceId }) => forceId);
}

export const supplyRisesReaction: Reaction<DomainEvent> = {
  to: ['PhaseBegan', 'SupplyRisesOwed'],
  async orders({ league, events }, ledger) {
    const owed = new Map<string, SupplyRise[]>();
    for (const { type, data } of events) {
      if (type === 'SupplyRisesOwed') owed.set(data.forceId, data.rises);
      if (type !== 'PhaseBegan' || data.supplyRise === 0) continue;
      const { seasonId, ...rise } = data;
      for (const id of await forcesOf(ledger, league, seasonId)) owed.set(id, [...(owed.get(id) ?? []), rise]);
    }
    const { version: rules, rulebooks } = await new Leagues(ledger).rules(league);
    return [...owed].map(([id, rises]) =>
      order(forceDecider, { id, rules: rulebooks, input: { type: 'RaiseSupply', data: { rises, rules } } }),
    );
  },
};
