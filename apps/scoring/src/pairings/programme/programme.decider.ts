import { order, type Decider, type Order } from '@warledger/ledger';
import { refuse } from '@warledger/rules';
import { cancel, change, enter, open, type CompetitionInput } from '../competitions/competitions.decider';
import { hearOfBattle, link, unlink, type BattleInput } from '../settling/battles.decider';
import { extend, forfeit, passDeadline, reverseForfeit, type FixtureInput } from '../settling/fixtures.decider';
import { challenge, withdrawChallenge, type LadderInput } from '../ladders/ladders.decider';
import { extendRound, publish, withdrawRound, type RoundInput } from '../rounds/rounds.decider';
import { NO_COMPETITION, type Decision, type Now } from './decision';
import { evolve, type Happening } from './evolve';
import { competitionIn, NO_PROGRAMME, placedWhere, type Competition, type Placed, type Programme } from './state';

export type ProgrammeInput = CompetitionInput | RoundInput | LadderInput | FixtureInput | BattleInput;

type About<Key extends string> = Extract<ProgrammeInput, { data: Record<Key, string> }>;
type AboutCompetition = Exclude<About<'competitionId'>, { type: 'OpenCompetition' }>;
type AboutFixture = Exclude<About<'fixtureId'>, AboutCompetition>;

function aboutCompetition(competition: Competition, { type, data }: AboutCompetition, now: Now): Decision {
  switch (type) {
    case 'ChangeCompetition':
      return change(competition, data);
    case 'CancelCompetition':
      return cancel(competition);
    case 'EnterCompetition':
      return enter(competition, data);
    case 'PublishRound':
      return publish(competition, data, now);
    case 'WithdrawRound':
      return withdrawRound(competition, data);
    case 'ExtendRound':
      return extendRound(competition, data, now);
    case 'MakeLadderChallenge':
      return challenge(competition, data, now);
  }
}

function aboutFixture(state: Programme, placed: Placed, { type, data }: AboutFixture, now: Now): Decision {
  switch (type) {
    case 'ForfeitFixture':
      return forfeit(placed, data, now);
    case 'ReverseForfeit':
      return reverseForfeit(placed, now);
    case 'ExtendFixture':
      return extend(placed, data, now);
    case 'PassFixtureDeadline':
      return passDeadline(placed, data, now);
    case 'LinkBattle':
      return link(state, placed, data, now);
    case 'UnlinkBattle':
      return unlink(placed, now);
    case 'WithdrawLadderChallenge':
      return withdrawChallenge(placed);
  }
}

function isAboutCompetition(input: AboutCompetition | AboutFixture): input is AboutCompetition {
  return 'competitionId' in input.data;
}

/** One stream for each season. */
export const programmeDecider: Decider<undefined, Programme, ProgrammeInput, Happening> = {
  kind: 'programme',
  initial: NO_PROGRAMME,
  evolve,
  decide(_rules, state, input, now) {
    if (input.type === 'OpenCompetition') return open(state, input.data);
    if (input.type === 'HearOfBattle') return hearOfBattle(state, input.data, now);
    if (isAboutCompetition(input)) {
      const competition = competitionIn(state, input.data.competitionId);
      return competition ? aboutCompetition(competition, input, now) : NO_COMPETITION;
    }
    const [placed] = placedWhere(state, ({ fixtureId }) => fixtureId === input.data.fixtureId);
    return placed ? aboutFixture(state, placed, input, now) : refuse('fixture-not-found', 'There is no such fixture.');
  },
};

export function inProgramme(seasonId: string, input: ProgrammeInput): Order {
  return order(programmeDecider, { id: seasonId, rules: undefined, input });
}
