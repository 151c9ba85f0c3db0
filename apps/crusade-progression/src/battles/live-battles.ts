import type { DomainEvent } from '@warledger/contracts';
import { update, upsert, type Change, type Projection } from '@warledger/ledger';

interface LiveBattles {
  readonly battleIds: readonly string[];
}

function leave(forceId: string, battleId: string): Change<LiveBattles> {
  return update(forceId, (live) => {
    const battleIds = live.battleIds.filter((each) => each !== battleId);
    return battleIds.length > 0 ? { battleIds } : undefined;
  });
}

/** A document for each force that is in the middle of a battle. */
export const liveBattles: Projection<LiveBattles, DomainEvent> = {
  name: 'live-battles',
  version: 1,
  project({ type, data }) {
    switch (type) {
      case 'BattleBegan':
        return data.forces.map(({ forceId }) =>
          upsert<LiveBattles>(forceId, { battleIds: [] }, (live) => ({
            battleIds: [...live.battleIds, data.battleId],
          })),
        );
      case 'SideFiled':
        return [leave(data.forceId, data.battleId)];
      case 'BattleConfirmed':
        return data.result.sides.map(({ forceId }) => leave(forceId, data.battleId));
      case 'BattleEnded':
      case 'RulingMade':
        return data.forces.map(({ forceId }) => leave(forceId, data.battleId));
      default:
        return [];
    }
  },
};
