import { Injectable } from '@nestjs/common';
import { Ledger, Refusal, Turns } from '@warledger/ledger';
import { pacingOf } from '@warledger/platform';
import { forceRows } from '../forces/forces.projection';
import { absences } from './absences';

interface Holding {
  readonly forceId: string;
  readonly seasonId: string;
  readonly memberId: string;
}

/** Holds a player to the season's limit of forces. As with names, no one stream has them all, so requests take turns. */
@Injectable()
export class ForceLimit {
  private readonly turns = new Turns();

  constructor(private readonly ledger: Ledger) {}

  inTurn<T>(league: string, memberId: string | undefined, work: () => Promise<T>): Promise<T> {
    return this.turns.run(`${league}/${memberId ?? ''}`, work);
  }

  async mustAllow(league: string, { forceId, seasonId, memberId }: Holding): Promise<void> {
    const limit = (await pacingOf(this.ledger, league, seasonId))?.forcesPerPlayer;
    if (limit === undefined) return;
    await this.ledger.foldOwnLog(league);
    const own = await this.ledger.read(forceRows).find(league, { where: { memberId, seasonId } });
    const others = own.map((force) => force.forceId).filter((each) => each !== forceId);
    const away = await this.ledger.read(absences).getMany(league, others);
    if (others.length - away.filter(({ attendance }) => attendance === 'dropped').length < limit) return;
    throw new Refusal(
      'too-many-forces',
      `This season allows each player ${limit} ${limit === 1 ? 'force' : 'forces'}. Drop one to make room.`,
    );
  }
}
