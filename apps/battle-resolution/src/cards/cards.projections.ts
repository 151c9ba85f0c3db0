import type { DomainEvent } from '@warledger/contracts';
import { put, upsert, type Projection } from '@warledger/ledger';
import { applyChange, emptyBooks, isBookChange, type Books } from '@warledger/rules';

export const SERVICE = 'battle-resolution';

export interface CardsCopy {
  readonly books: Books;
  /** The position of our latest commit that crusade-progression has answered for this force. */
  readonly answered: number;
  /** It has heard of a battle or ruling, and holds it back until a refit is settled. */
  readonly deferring: boolean;
}

export const noCards: CardsCopy = { books: emptyBooks('', ''), answered: 0, deferring: false };

/** A copy of each force's Crusade cards. */
export const cardCopies: Projection<CardsCopy, DomainEvent> = {
  name: 'cards',
  version: 1,
  project(event) {
    if (isBookChange(event)) {
      return [upsert(event.data.forceId, noCards, (copy) => ({ ...copy, books: applyChange(copy.books, event) }))];
    }
    if (event.type !== 'BattleRecorded' && event.type !== 'UpdateDeferred') return [];
    const { cause } = event.commit;
    return [
      upsert(event.data.forceId, noCards, (copy) => ({
        ...copy,
        answered: cause?.source === SERVICE ? cause.position : copy.answered,
        deferring: event.type === 'UpdateDeferred',
      })),
    ];
  },
};

export const momentKey = (battleId: string, forceId: string): string => `${battleId}/${forceId}`;

/** Where the inbox stood just before a battle first reached a force's cards. */
export const momentsBefore: Projection<{ readonly sequence: number }, DomainEvent> = {
  name: 'moments-before',
  version: 1,
  project({ type, data, sequence }) {
    if (type !== 'BattleRecorded') return [];
    return [upsert(momentKey(data.battle.battleId, data.forceId), { sequence: sequence - 1 }, (first) => first)];
  },
};

function forcesTold({ type, data }: DomainEvent): readonly { forceId: string }[] {
  if ((type === 'BattleConfirmed' && data.result.matchedPlay) || (type === 'RulingMade' && data.matchedPlay)) return [];
  if (type === 'SideFiled') return [data];
  if (type === 'BattleConfirmed') return data.result.sides.filter(({ guest }) => !guest);
  return type === 'RulingMade' ? data.forces : [];
}

/** The position of our latest commit that bears on each force's cards. */
export const latestNews: Projection<{ readonly position: number }, DomainEvent> = {
  name: 'latest-news',
  version: 1,
  project: (event) => forcesTold(event).map(({ forceId }) => put(forceId, { position: event.commit.position })),
};
