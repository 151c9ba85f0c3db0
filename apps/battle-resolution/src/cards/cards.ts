import { setTimeout as pause } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { StatedReport } from '@warledger/contracts';
import { Ledger, Unavailable } from '@warledger/ledger';
import type { ForceFacts } from '@warledger/platform';
import { cardOf, type Books, type Card, type MusteringForce } from '@warledger/rules';
import { fieldedBy, sideOf, type Battle } from '../battle/state';
import { cardCopies, latestNews, momentKey, momentsBefore, noCards } from './cards.projections';

const PATIENCE_MS = 5_000;
const POLL_MS = 20;

type Fielded = readonly { readonly unitId?: string }[];

/** The cards that a decision about these units needs: their own, and the other parts of any split unit. */
export function musterFrom({ name, faction, cards }: MusteringForce, units: Fielded): MusteringForce {
  const ids = new Set(units.map(({ unitId }) => unitId));
  return { name, faction, cards: cards.filter((card) => ids.has(card.unitId) || card.splitGroup !== undefined) };
}

/** The forces' Crusade cards, as far as this service has heard. */
@Injectable()
export class Cards {
  constructor(private readonly ledger: Ledger) {}

  /** Waits until they show the force's earlier battles and rulings, so that no stale card is frozen into another. */
  async current(league: string, { forceId, name, faction }: ForceFacts): Promise<Books> {
    const { position } = (await this.ledger.read(latestNews).get(league, forceId)) ?? { position: 0 };
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const { books, answered, deferring } = (await this.ledger.read(cardCopies).get(league, forceId)) ?? noCards;
      if (answered >= position && !deferring) return { ...books, name, faction };
      await pause(POLL_MS);
    }
    throw new Unavailable(`The cards of ${name} do not show its last battle yet.`);
  }

  /** For an amendment: each unit as it was at the battle or, failing that, as it is or was when it left. */
  async asTheyWere(league: string, battle: Battle, force: ForceFacts, report: StatedReport): Promise<MusteringForce> {
    const today = await this.current(league, force);
    const frozen = new Set(fieldedBy(sideOf(battle, force.forceId))?.units.map(({ unitId }) => unitId));
    const added = report.units.some(({ unitId }) => !frozen.has(unitId));
    const then = added ? await this.before(league, battle.battleId, force.forceId) : [];
    const known = { cards: [...then, ...today.cards, ...today.departed.map(({ card }) => card)] };
    const unitIds = new Set(report.units.map(({ unitId }) => unitId));
    return { name: force.name, faction: force.faction, cards: [...unitIds].flatMap((id) => cardOf(known, id) ?? []) };
  }

  private async before(league: string, battleId: string, forceId: string): Promise<readonly Card[]> {
    const moment = await this.ledger.read(momentsBefore).get(league, momentKey(battleId, forceId));
    const copies = await this.ledger.read(cardCopies).replay(league, moment?.sequence ?? 0, (key) => key === forceId);
    return copies.get(forceId)?.books.cards ?? [];
  }
}
