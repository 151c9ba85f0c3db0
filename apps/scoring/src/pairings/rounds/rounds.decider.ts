import { PAIRING_LIMITS } from '@warledger/contracts';
import { refuse, type Refused } from '@warledger/rules';
import { knockoutTitle, type Pairing } from '@warledger/rules/pairing';
import { about } from '../competitions/competitions.decider';
import { reopen } from '../settling/fixtures.decider';
import { whyNotDeadline, type Decision, type Now } from '../programme/decision';
import { isUnfinished, type Competition } from '../programme/state';
import { walkover, walkoverUndone, type Worth } from '../programme/walkovers';

/** As many as fit in a commit, with room to spare. */
const REOPENED_AT_ONCE = 300;
const NO_ROUND = refuse('round-not-found', 'There is no such round.');

interface Named {
  readonly competitionId: string;
  readonly roundId: string;
}

interface Publication extends Named {
  readonly number: number;
  readonly startsAt?: string;
  readonly deadline: string;
  readonly seed: string;
  readonly adjusted: boolean;
  readonly pairings: readonly (Pairing & { readonly fixtureId: string })[];
  readonly worth: Worth;
}

interface Extension extends Named {
  readonly deadline: string;
}

export type RoundInput =
  | { readonly type: 'PublishRound'; readonly data: Publication }
  | { readonly type: 'WithdrawRound'; readonly data: Named }
  | { readonly type: 'ExtendRound'; readonly data: Extension };

export function nextTitle({ terms, entrants, rounds }: Competition): string {
  const number = rounds.length + 1;
  return terms.format === 'knockout' ? knockoutTitle(entrants.length, number) : `Round ${number}`;
}

export function whyNoRound({ terms, rounds }: Competition, number: number = rounds.length + 1): Refused | undefined {
  if (terms.format === 'ladder') return refuse('ladder-has-no-rounds', 'On a ladder, players challenge each other.');
  if (number !== rounds.length + 1) {
    return refuse('round-conflict', `The next round of ${terms.name} is number ${rounds.length + 1}, not ${number}.`);
  }
  if (number > PAIRING_LIMITS.rounds) {
    return refuse('too-many-rounds', `A competition can have ${PAIRING_LIMITS.rounds} rounds.`);
  }
  const isWaiting = terms.format === 'knockout' && rounds.at(-1)?.fixtures.some(isUnfinished);
  return isWaiting ? refuse('round-unfinished-conflict', 'Settle every fixture of the last round first.') : undefined;
}

export function publish(competition: Competition, publication: Publication, now: Now): Decision {
  const { pairings, worth, startsAt = now.at, ...round } = publication;
  const { seasonId, terms } = competition;
  const refused = whyNoRound(competition, round.number) ?? whyNotDeadline(round.deadline, now.at);
  if (refused) return refused;
  if (startsAt >= round.deadline) return refuse('start-after-deadline', 'A round must start before its deadline.');

  const fixtures = pairings.map(({ forceIds, ...place }) => ({
    ...place,
    forces: forceIds.map((forceId) => ({ forceId })),
  }));
  const data = { ...about(competition), ...round, format: terms.format, title: nextTitle(competition), startsAt };
  // A bye in a knockout is its own reward.
  const byes = terms.format === 'swiss' ? pairings.filter(({ forceIds }) => forceIds.length === 1) : [];
  return [
    { type: 'RoundPublished', data: { ...data, fixtures } },
    ...byes.map((bye) => walkover(seasonId, bye, [], worth, now)),
  ];
}

export function withdrawRound(competition: Competition, { roundId }: Named): Decision {
  const round = competition.rounds.find((each) => each.roundId === roundId);
  if (!round) return NO_ROUND;
  if (round !== competition.rounds.at(-1)) return refuse('round-conflict', 'Only the latest round can be withdrawn.');
  const { title, fixtures } = round;
  if (fixtures.some(({ status }) => status !== 'open' && status !== 'bye')) {
    return refuse('round-conflict', `${title} has results or forfeits, so its pairings stand.`);
  }
  const fixtureIds = fixtures.map(({ fixtureId }) => fixtureId);
  return [
    ...fixtures.flatMap((fixture) => walkoverUndone({ competition, fixture })),
    { type: 'RoundWithdrawn', data: { ...about(competition), roundId, title, fixtureIds } },
  ];
}

/** It also takes back the forfeits that the old deadline gave. The same deadline again takes back any that are left. */
export function extendRound(competition: Competition, { roundId, deadline }: Extension, now: Now): Decision {
  const { competitionId, seasonId, rounds } = competition;
  const round = rounds.find((each) => each.roundId === roundId);
  if (!round) return NO_ROUND;
  const refused = whyNotDeadline(deadline, now.at);
  if (refused) return refused;
  if (deadline < round.deadline) return refuse('deadline-not-later', 'The new deadline must be later than the old.');

  const sooner = round.fixtures.filter((fixture) => fixture.deadline < deadline);
  const fixtureIds = sooner.filter(isUnfinished).map(({ fixtureId }) => fixtureId);
  const forfeited = sooner.filter(({ forfeitedBy }) => forfeitedBy === 'deadline').slice(0, REOPENED_AT_ONCE);
  return [
    { type: 'FixturesExtended', data: { competitionId, seasonId, roundId, fixtureIds, deadline } },
    ...forfeited.flatMap((fixture) => reopen({ competition, fixture }, { reason: 'forfeit-reversed' }, now, deadline)),
  ];
}
