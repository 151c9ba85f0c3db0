import type { DomainEvent, EntryList } from '@warledger/contracts';
import { put, update, type Change, type Projection } from '@warledger/ledger';
import type { FiledSide, RulesVersion, Unit } from '@warledger/rules';
import { teamsOf } from '@warledger/rules/teams';
import type { LoggedCasualty, ReportedLosses } from './losses';

export interface BattleFacts {
  readonly battleId: string;
  readonly seasonId: string;
  readonly size: string;
  readonly rules: RulesVersion;
  /** The forces and guests of each side. */
  readonly sides: string[][];
  readonly guests: readonly { readonly guestId: string; readonly faction: string }[];
  /** The units that each force mustered. */
  readonly musters: Readonly<Record<string, readonly string[]>>;
  readonly calledOff?: boolean;
  readonly voided?: boolean;
  readonly reported?: boolean;
}

export const battleFacts: Projection<BattleFacts, DomainEvent> = {
  name: 'scorecard-battles',
  version: 1,
  project({ type, data }) {
    switch (type) {
      case 'BattleOpened': {
        const { battleId, seasonId, size, rules, forces, guests = [] } = data;
        const fighters = [...forces, ...guests.map(({ guestId, team }) => ({ forceId: guestId, team }))];
        const sides = teamsOf(fighters).map((allies) => allies.map(({ forceId }) => forceId));
        const visitors = guests.map(({ guestId, faction }) => ({ guestId, faction }));
        return [put(battleId, { battleId, seasonId, size, rules, sides, guests: visitors, musters: {} })];
      }
      case 'ArmyMustered': {
        const muster = { [data.forceId]: data.army.units.map(({ unitId }) => unitId) };
        return [update(data.battleId, (battle) => ({ ...battle, musters: { ...battle.musters, ...muster } }))];
      }
      case 'BattleCalledOff':
        return [update(data.battleId, (battle) => ({ ...battle, calledOff: true }))];
      case 'ResultClaimed':
      case 'BattleConfirmed':
        return [update(data.battleId, (battle) => ({ ...battle, reported: true }))];
      case 'RulingMade':
        return [update(data.battleId, (battle) => ({ ...battle, reported: true, voided: data.voided }))];
      default:
        return [];
    }
  },
};

/** One thing that a battle said about its losses, at a position of battle-resolution's log. */
export interface LossNews {
  readonly battleId: string;
  readonly position: number;
  readonly index: number;
  readonly logged?: LoggedCasualty;
  readonly withdrawn?: string;
  readonly filed?: ReportedLosses;
  /** A ruling says in full which reports stand. */
  readonly ruled?: ReportedLosses[];
}

function lossesIn({ forceId, side }: { forceId: string; side: FiledSide }): ReportedLosses {
  return { forceId, units: side.units.map(({ name, kills, destroyed }) => ({ name, kills, destroyed })) };
}

export const lossNews: Projection<LossNews, DomainEvent> = {
  name: 'scorecard-losses',
  version: 1,
  indexes: [{ battleId: 1, position: 1, index: 1 }],
  project({ type, data, id, index, commit: { position } }) {
    const news = (battleId: string, what: Partial<LossNews>): Change<LossNews>[] => [
      put(id, { battleId, position, index, ...what }),
    ];
    switch (type) {
      case 'CasualtyLogged': {
        const { battleId, ...logged } = data;
        return news(battleId, { logged });
      }
      case 'CasualtyWithdrawn':
        return news(data.battleId, { withdrawn: data.casualtyId });
      case 'SideFiled':
        return news(data.battleId, { filed: lossesIn(data) });
      case 'RulingMade':
        return news(data.battleId, { ruled: data.sides.map(lossesIn) });
      default:
        return [];
    }
  },
};

/** Each entrant's revealed list. */
export const revealedLists: Projection<EntryList, DomainEvent> = {
  name: 'scorecard-lists',
  version: 1,
  project: ({ type, data }) => (type === 'ListRevealed' ? [put(data.forceId, data.list)] : []),
};

export interface RosterUnit {
  readonly forceId: string;
  readonly unitId: string;
  readonly unit: Unit;
  readonly gone: boolean;
}

export const rosterUnits: Projection<RosterUnit, DomainEvent> = {
  name: 'scorecard-units',
  version: 1,
  indexes: [{ forceId: 1, unitId: 1 }],
  project({ type, data }) {
    switch (type) {
      case 'UnitAdded':
        return [put(data.unitId, { forceId: data.forceId, unitId: data.unitId, unit: data.unit, gone: false })];
      case 'UnitChanged':
      case 'RefitApplied':
        return [update(data.unitId, (known) => ({ ...known, unit: data.unit }))];
      case 'UnitCorrected':
        return [update(data.unitId, (known) => ({ ...known, unit: data.unit, gone: known.gone && !data.returned }))];
      case 'UnitRemoved':
      case 'UnitRestored':
        return [update(data.unitId, (known) => ({ ...known, gone: type === 'UnitRemoved' }))];
      default:
        return [];
    }
  },
};
