import type { DomainEvent, EventData, EventNamed } from '@warledger/contracts';
import { put, type Decider, type Projection } from '@warledger/ledger';

interface ChooseClub {
  readonly type: 'ChooseClub';
  readonly data: EventData<'ClubChosen'>;
}

/** Clubs are typed by many hands, so letter case, accents, spaces and punctuation make no difference. */
export function clubKey(club: string): string {
  const letters = club.normalize('NFKD').replace(/[\u0300-\u036f\p{P}\s]/gu, '');
  return letters.toLowerCase() || club;
}

/** One stream for each member. */
export const clubDecider: Decider<undefined, { readonly club?: string }, ChooseClub, EventNamed<'ClubChosen'>> = {
  kind: 'club',
  initial: {},
  evolve: (_state, { data: { club } }) => ({ club }),
  decide: (_rules, { club }, { data }) => (club === data.club ? [] : [{ type: 'ClubChosen', data }]),
};

export const clubs: Projection<Required<EventData<'ClubChosen'>>, DomainEvent> = {
  name: 'clubs',
  version: 1,
  indexes: [{ memberId: 1 }],
  project({ type, data }) {
    if (type !== 'ClubChosen') return [];
    const { memberId, club } = data;
    return [put(memberId, club === undefined ? undefined : { memberId, club })];
  },
};
