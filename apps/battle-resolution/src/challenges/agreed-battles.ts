import type { DomainEvent, EventData } from '@warledger/contracts';
import { put, update, type Ledger, type Order, type Projection, type Timer } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { toBattle } from '../battle/battle.decider';

export type AgreedBattle = EventData<'ChallengeAccepted'>['battle'];
type Unopened = AgreedBattle & { readonly dueAt: string };

const GRACE_MS = 10_000;

export async function opening(ledger: Ledger, league: string, battle: AgreedBattle): Promise<Order> {
  const leagues = new Leagues(ledger);
  const [{ confirmationHours, holdRewards }, { kind, closedAt }, { rulebooks }] = await Promise.all([
    leagues.get(league),
    leagues.season(league, battle.seasonId),
    leagues.rules(league),
  ]);
  const data = {
    ...battle,
    ...(kind === 'matched-play' && { matchedPlay: true }),
    ...(closedAt && { seasonClosed: true }),
    skirmish: false,
    filings: [],
    by: { organiser: false, forceIds: [] },
    policy: { confirmationHours, holdRewards },
  };
  return toBattle(rulebooks, battle.battleId, { type: 'OpenBattle', data });
}

/** A document for each accepted challenge whose battle has yet to open. */
export const unopenedBattles: Projection<Unopened, DomainEvent> = {
  name: 'agreed-battles',
  version: 1,
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project({ type, data, commit }) {
    if (type === 'BattleOpened') return [update<Unopened>(data.battleId, () => undefined)];
    if (type !== 'ChallengeAccepted') return [];
    const dueAt = new Date(Date.parse(commit.at) + GRACE_MS).toISOString();
    return [put(data.battle.battleId, { ...data.battle, dueAt })];
  },
};

/** The request that accepts a challenge opens its battle. This finishes the job if that request dies in between. */
export const lateOpenings: Timer<Unopened> = {
  projection: unopenedBattles,
  order: ({ dueAt, ...battle }, league, ledger) => opening(ledger, league, battle),
};
