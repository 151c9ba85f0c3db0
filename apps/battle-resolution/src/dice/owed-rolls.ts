import { Injectable } from '@nestjs/common';
import { Ledger, Refusal } from '@warledger/ledger';
import type { ForceFacts } from '@warledger/platform';
import { battleList } from '../browsing/battle-list';

/** Keeps a force from walking away from bad dice and reporting the game as another battle. */
@Injectable()
export class OwedRolls {
  constructor(private readonly ledger: Ledger) {}

  async mustOweNone(league: string, { forceId, name }: ForceFacts, battleId: string): Promise<void> {
    const owed = await this.ledger.read(battleList).find(league, { where: { owingRolls: forceId } });
    const ids = owed.map(({ battle }) => battle.battleId);
    if (ids[0] === undefined || ids.includes(battleId)) return;
    throw new Refusal(
      'rolls-owed-conflict',
      `The platform rolled dice for ${name} in ${ids[0]}. File that side first, or have an organiser void the battle.`,
    );
  }
}
