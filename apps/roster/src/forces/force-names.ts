import { Injectable } from '@nestjs/common';
import { Ledger, Refusal, Turns } from '@warledger/ledger';
import type { Force } from '../force.state';
import { forceNameKey, forceRows } from './forces.projection';

/**
 * Keeps a season's force names apart. No one stream holds them all, so requests for one name take turns. The gateway
 * prefers one replica for each league; two replicas could still admit twins, which a renaming mends.
 */
@Injectable()
export class ForceNames {
  private readonly turns = new Turns();

  constructor(private readonly ledger: Ledger) {}

  inTurn<T>(league: string, name: string, work: () => Promise<T>): Promise<T> {
    return this.turns.run(`${league}/${forceNameKey(name)}`, work);
  }

  async mustBeFree(
    league: string,
    { forceId, seasonId, name }: Pick<Force, 'forceId' | 'seasonId' | 'name'>,
  ): Promise<void> {
    await this.ledger.foldOwnLog(league);
    const where = { seasonId, nameKey: forceNameKey(name), forceId: { $ne: forceId } };
    const [twin] = await this.ledger.read(forceRows).find(league, { where, limit: 1 });
    if (twin) throw new Refusal('force-name-conflict', `This season already has a force called ${twin.name}.`);
  }
}
