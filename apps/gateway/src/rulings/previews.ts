import { Injectable } from '@nestjs/common';
import { API, type CardsPreviews, type CardsRuling, type EventData } from '@warledger/contracts';
import type { ProposedRuling, RulingPreview, StandingsPreview } from '@warledger/contracts';
import { canonicalJson, mergePositions, sha256, Unavailable } from '@warledger/ledger';
import type { Caller, Principal } from '@warledger/platform';
import { Consistency } from '../door/consistency';
import { answerOf, Upstreams } from '../proxy/upstreams';

/** A preview, and the position of the battle's latest commit when it was made. */
export interface Gathered {
  readonly preview: RulingPreview;
  readonly position: number;
}

/** Asks each service what a ruling would do there. */
@Injectable()
export class RulingPreviews {
  constructor(
    private readonly upstreams: Upstreams,
    private readonly consistency: Consistency,
  ) {}

  async gather(caller: Caller, proposed: ProposedRuling): Promise<Gathered> {
    const { ruling, position } = await this.upstreams.ask<{ ruling: EventData<'RulingMade'>; position: number }>(
      'battle-resolution',
      'rulings/preview',
      { body: proposed, principal: caller.principal },
    );
    const principal = await this.seeing(caller, position);
    const [{ forces }, { standings, pins }] = await Promise.all([
      ruling.matchedPlay ? { forces: [] } : this.cards(caller.league, principal, ruling),
      this.upstreams.ask<StandingsPreview>('scoring', 'ruling-preview', { body: { ruling }, principal }),
    ]);
    // The reason changes no consequence, so it can be written after the preview.
    const { reason, ...terms } = proposed;
    const { rulingId, reasonDigest, ...ruled } = ruling;
    const cards = forces.map((force) => [force.forceId, force.position]);
    const token = sha256(canonicalJson({ terms: { letStand: [], ...terms }, position, cards, pins }));
    return { preview: { token, ruling: ruled, forces, standings }, position };
  }

  /** The battle's latest commit may be somebody else's write, which the other services must have heard of too. */
  private async seeing({ principal, account, league }: Caller, position: number): Promise<Principal> {
    const wanted = mergePositions(principal.after?.positions ?? {}, { 'battle-resolution': position });
    const { positions, complete } = await this.consistency.catchUp(account.id, league, wanted);
    if (!complete) throw new Unavailable('The battle has not reached the cards and the standings yet.');
    return { ...principal, after: { positions, patienceMs: this.consistency.patienceFor(account.id, league) } };
  }

  private async cards(league: string, principal: Principal, ruling: CardsRuling): Promise<CardsPreviews> {
    const { battleId, forces, rules, voided, sides, result, letStand } = ruling;
    const response = await this.upstreams.forward('crusade-progression', principal, {
      method: 'POST',
      path: `${API}/leagues/${league}/cards/ruling-previews`,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ battleId, forces, rules, voided, sides, result, letStand }),
    });
    return answerOf(response);
  }
}
