import {
  applyOpeningBalance,
  cardOf,
  Draft,
  enlistUnit,
  payForEnhancement,
  refitCard,
  startForce,
  unitOf,
  type CrusadePack,
  type Unit,
} from '@warledger/rules';
import { carryPast } from '@warledger/rules/carry-over';
import type { RosterChange } from './inputs';
import { evolveAll, type Fact, type ForceState } from './state';

function patched(card: Unit, unit: Unit, fields: readonly string[]): Unit {
  const kept = Object.entries(unitOf(card)).filter(([field]) => !fields.includes(field));
  return Object.fromEntries([...kept, ...Object.entries(unit).filter(([field]) => fields.includes(field))]) as Unit;
}

function follow(pack: CrusadePack, { books, seasonId, memberId }: ForceState, change: RosterChange): Fact[] {
  switch (change.kind) {
    case 'started':
      return [{ type: 'CrusadeRecordUpdated', data: change.details }, ...startForce(pack, books, change.supplyLimit)];
    case 'supply':
      return [{ type: 'SupplyLimitNoted', data: { change: change.change, reason: change.reason } }];
    case 'amended':
      return [
        {
          type: 'CrusadeRecordUpdated',
          data: { seasonId, memberId, name: books.name, faction: books.faction, ...change.details },
        },
      ];
    case 'opening-balance':
      return applyOpeningBalance(pack, books, change.balance);
    case 'carried-over':
      return carryPast(pack, books, change.past);
    case 'added':
      return [
        ...enlistUnit(pack, books, change.unitId, change.unit),
        ...(change.paysForEnhancement ? payForEnhancement(pack, books) : []),
      ];
    case 'advance':
      return [{ type: 'RpChanged', data: { amount: -change.rp, rule: 'Supply Limit raised for a points update' } }];
    case 'leave': {
      const draft = new Draft(pack, books);
      draft.changeRp(change.rp, 'Leave of absence');
      return draft.changes;
    }
    case 'repriced': {
      const card = cardOf(books, change.unitId);
      if (!card) return [];
      const points = change.by === undefined ? change.points : Math.max(0, card.points + change.by);
      return [{ type: 'CardUpdated', data: { unitId: change.unitId, unit: { ...unitOf(card), points } } }];
    }
    case 'removed':
      return cardOf(books, change.unitId) ? [{ type: 'CardClosed', data: { unitId: change.unitId } }] : [];
    case 'restored': {
      const removed = books.departed.some(({ card, how }) => card.unitId === change.unitId && how === 'removed');
      return removed ? [{ type: 'CardReopened', data: { unitId: change.unitId, rule: 'Removal retracted' } }] : [];
    }
    case 'changed': {
      const card = cardOf(books, change.unitId);
      if (!card) return [];
      const draft = new Draft(pack, books);
      refitCard(draft, card, change.only ? patched(card, change.unit, change.only) : change.unit, 'Weapon replaced');
      return draft.changes;
    }
  }
}

/** Keeps the cards in step with the Order of Battle. Roster has already decided, so nothing here refuses. */
export function followRoster(pack: CrusadePack, state: ForceState, changes: readonly RosterChange[]): Fact[] {
  // A matched-play entrant never starts here, though it can be renamed or handed over.
  if (!state.seasonId && changes[0]?.kind !== 'started') return [];
  let now = state;
  return changes.flatMap((change) => {
    const facts = follow(pack, now, change);
    now = evolveAll(now, facts);
    return facts;
  });
}
