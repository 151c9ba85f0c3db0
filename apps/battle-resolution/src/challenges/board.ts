import type { ChallengeEvent, DomainEvent } from '@warledger/contracts';
import type { Projection, Reaction, Timer } from '@warledger/ledger';
import { evolve, toChallenge, type Challenge } from './challenge.decider';

export interface Pinned {
  readonly challenge: Challenge;
  /** Where it was posted, which orders and pages the list. */
  readonly position: number;
  /** The challenger, and the force that was challenged or accepted. */
  readonly forceIds: readonly string[];
  readonly dueAt?: string;
}

export const board: Projection<Pinned, ChallengeEvent> = {
  name: 'challenges',
  version: 1,
  indexes: [
    { 'challenge.seasonId': 1, position: -1 },
    { 'challenge.seasonId': 1, 'challenge.status': 1, position: -1 },
    { forceIds: 1, position: -1 },
  ],
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project(event) {
    if (!event.commit.stream.startsWith('challenge/')) return [];
    const apply = (before: Pinned | undefined): Pinned | undefined => {
      const challenge = evolve(before?.challenge, event);
      if (!challenge) return undefined;
      const opponent = challenge.by ?? challenge.to;
      return {
        challenge,
        position: before?.position ?? event.sequence,
        forceIds: [challenge.forceId, ...(opponent ? [opponent.forceId] : [])],
        ...(challenge.status === 'open' && { dueAt: challenge.expiresAt }),
      };
    };
    return [{ key: event.data.challengeId, apply }];
  },
};

type Expiring = Pinned & { readonly dueAt: string };

export const expiries: Timer<Expiring> = {
  projection: board as Projection<Expiring>,
  order: ({ challenge }) => toChallenge(challenge.challengeId, { type: 'ExpireChallenge', data: {} }),
};

/** Nobody can accept a challenge in a closed season, so it comes off the board. */
export const boardClearing: Reaction<DomainEvent> = {
  to: ['SeasonClosed'],
  async orders({ league, events }, ledger) {
    const data = events.find((event) => event.type === 'SeasonClosed')?.data;
    if (!data) return [];
    await ledger.read(board).reach(league, await ledger.log.end(league));
    const where = { 'challenge.seasonId': data.seasonId, 'challenge.status': 'open' };
    const open = await ledger.read(board).find(league, { where });
    return open.map(({ challenge }) => toChallenge(challenge.challengeId, { type: 'CloseChallenge', data: {} }));
  },
};
