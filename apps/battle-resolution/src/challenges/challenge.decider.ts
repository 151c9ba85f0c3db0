import type { ChallengeEvent, EventData } from '@warledger/contracts';
import { order, type Decider, type Deposit, type Order } from '@warledger/ledger';
import { isRefused, refuse, type Refused, type RulesVersion } from '@warledger/rules';

export const STATUSES = ['open', 'accepted', 'declined', 'withdrawn', 'expired'] as const;

export type Challenge = EventData<'ChallengePosted'> & {
  readonly status: (typeof STATUSES)[number];
  readonly by?: { readonly forceId: string };
  readonly battleId?: string;
};

type Posting = Omit<EventData<'ChallengePosted'>, 'expiresAt'> & { expiresAt?: string };

export type ChallengeInput =
  | { type: 'PostChallenge'; data: Posting }
  | { type: 'AcceptChallenge'; data: { forceId: string; battleId: string; rules: RulesVersion } }
  | { type: 'DeclineChallenge' | 'WithdrawChallenge' | 'ExpireChallenge' | 'CloseChallenge'; data: object };

type Decision = ChallengeEvent[] | Refused;

const DAY_MS = 24 * 60 * 60 * 1000;
const USUAL_DAYS = 14;
const MOST_DAYS = 366;

const daysAfter = (time: string, days: number): string => new Date(Date.parse(time) + days * DAY_MS).toISOString();

function readTime(what: string, stated: string | undefined, now: string): string | undefined | Refused {
  const time = stated === undefined ? undefined : new Date(stated).toISOString();
  if (time === undefined || (time > now && time <= daysAfter(now, MOST_DAYS))) return time;
  return refuse('bad-time', `${what} must lie in the future, and within ${MOST_DAYS} days.`);
}

function post(posting: Posting, now: string): Decision {
  const playAt = readTime('The time of the game', posting.playAt, now);
  if (isRefused(playAt)) return playAt;
  const expiresAt = readTime('The expiry', posting.expiresAt, now) ?? playAt ?? daysAfter(now, USUAL_DAYS);
  if (isRefused(expiresAt)) return expiresAt;
  if (playAt && expiresAt > playAt)
    return refuse('bad-time', 'A challenge cannot stay open past the time of its game.');
  return [{ type: 'ChallengePosted', data: { ...posting, playAt, expiresAt } }];
}

function decide(challenge: Challenge | undefined, { type, data }: ChallengeInput, now: string): Decision {
  if (type === 'PostChallenge') {
    return challenge ? refuse('challenge-conflict', 'This challenge has been posted already.') : post(data, now);
  }
  if (!challenge) return refuse('challenge-not-found', 'There is no such challenge.');
  const { challengeId, forceId, seasonId, size, to, status, expiresAt } = challenge;
  const about = { challengeId, forceId };
  const isDue = type === 'ExpireChallenge' || type === 'CloseChallenge';
  if (status === 'open' && isDue) return [{ type: 'ChallengeExpired', data: about }];
  // It was answered just as its season closed, and a reaction must not be refused.
  if (type === 'CloseChallenge') return [];
  if (status !== 'open' || now >= expiresAt) {
    const fate = status === 'open' || status === 'expired' ? 'expired' : `been ${status}`;
    return refuse('challenge-conflict', `This challenge has already ${fate}.`);
  }
  if (type === 'AcceptChallenge') {
    if (to && to.forceId !== data.forceId) return refuse('challenge-forbidden', 'This challenge is for another force.');
    const by = { forceId: data.forceId };
    const battle = { battleId: data.battleId, seasonId, size, rules: data.rules, forces: [{ forceId }, by] };
    return [{ type: 'ChallengeAccepted', data: { ...about, by, battle } }];
  }
  if (type === 'WithdrawChallenge') return [{ type: 'ChallengeWithdrawn', data: about }];
  if (!to) return refuse('open-to-all', 'This challenge is open to anybody, so there is nothing to decline.');
  return [{ type: 'ChallengeDeclined', data: { ...about, by: to } }];
}

export function evolve(challenge: Challenge | undefined, { type, data }: ChallengeEvent): Challenge | undefined {
  if (type === 'ChallengePosted') return { ...data, status: 'open' };
  if (!challenge) return undefined;
  switch (type) {
    case 'ChallengeAccepted':
      return { ...challenge, status: 'accepted', by: data.by, battleId: data.battle.battleId };
    case 'ChallengeDeclined':
      return { ...challenge, status: 'declined' };
    case 'ChallengeWithdrawn':
      return { ...challenge, status: 'withdrawn' };
    case 'ChallengeExpired':
      return { ...challenge, status: 'expired' };
  }
}

/** One stream for each challenge, so of two who accept at once, one finds it taken. */
export const challengeDecider: Decider<undefined, Challenge | undefined, ChallengeInput, ChallengeEvent> = {
  kind: 'challenge',
  initial: undefined,
  decide: (_rules, challenge, input, { at }) => decide(challenge, input, at),
  evolve,
};

export function toChallenge(id: string, input: ChallengeInput, deposits?: readonly Deposit[]): Order {
  return order(challengeDecider, { id, rules: undefined, input, deposits });
}
