import { Injectable } from '@nestjs/common';
import { deposit, Ledger, Refusal } from '@warledger/ledger';
import { accepted, type ForceFacts } from '@warledger/platform';
import { agendaPickFaults, blessingFaults, cardOf, findEntry } from '@warledger/rules';
import type { Intent, Scene } from '../battle/battles';
import { scoresOnly, type OpenedPick } from '../battle/inputs';
import { sideOf, type Side } from '../battle/state';
import { Cards } from '../cards/cards';
import { gapOf } from './preparation.decider';

/** Keeps Agendas in the vault until every side has picked. */
@Injectable()
export class SealedPicks {
  constructor(
    private readonly ledger: Ledger,
    private readonly cards: Cards,
  ) {}

  async seal(
    league: string,
    { battle, pack }: Scene,
    force: ForceFacts,
    picked: { agendas: string[]; blessings?: string[] },
  ): Promise<Intent> {
    accepted(battle.matchedPlay && scoresOnly());
    const { forceId } = force;
    const side = sideOf(battle, forceId);
    const gap = gapOf(battle, side);
    const agendas = picked.agendas.map((id) => findEntry(pack.agendas, id)?.id ?? id);
    const blessings = (picked.blessings ?? []).map((id) => findEntry(pack.blessings, id)?.id ?? id);
    if (!side.army) throw new Refusal('muster-needed', `${force.name} musters its army before it picks Agendas.`);
    if (blessings.length > 0 && gap === undefined) {
      throw new Refusal('muster-needed', 'Blessings are picked once every side has mustered.');
    }
    const books = await this.cards.current(league, force);
    const cards = side.army.units.flatMap(({ unitId }) => cardOf(books, unitId) ?? []);
    const army = { ...side.army, underdogGap: gap ?? 0, blessings: blessings.map((id) => ({ id })) };
    accepted([...blessingFaults(pack, cards, army), ...agendaPickFaults(pack, cards, agendas, army)][0]);

    const secret = deposit('sealed-pick', JSON.stringify(agendas));
    const others = battle.sides.filter((other) => other !== side);
    const last = others.every(({ picks }) => picks);
    const opened = last ? [...(await this.open(league, others)), { forceId, agendas, salt: secret.salt }] : [];
    return { type: 'SealAgendas', data: { forceId, blessings, pickDigest: secret.digest, opened }, deposits: [secret] };
  }

  /** Those of these sides' picks that are still sealed. */
  async open(league: string, sides: readonly Side[]): Promise<OpenedPick[]> {
    const opened: OpenedPick[] = [];
    for (const { forceId, picks } of sides) {
      const secret = picks && !picks.agendas ? await this.ledger.vault.get(league, picks.digest) : undefined;
      if (secret) opened.push({ forceId, agendas: JSON.parse(secret.text) as string[], salt: secret.salt });
    }
    return opened;
  }
}
