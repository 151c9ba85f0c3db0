import { eventVocabulary } from '@warledger/platform';
import { rungsOf } from '../competitions/tables';
import { programmeDecider } from './programme.decider';
import { allFixtures, USUAL_TERMS } from './state';

const idOf = (kind: string, number: number) => `${kind}_${String(number).padStart(20, '0')}`;
const day = (number: number) => new Date(Date.UTC(2030, 0, number)).toISOString();
const [a, b, c] = [1, 2, 3].map((number) => idOf('force', number));
const [seasonId, competitionId, roundId, fixtureId] = ['season', 'competition', 'round', 'fixture'].map((kind) =>
  idOf(kind, 1),
);
const rules = { pack: 'crusade-10e', version: 1, houseRules: 0 };
const worth = { rules, size: 'Incursion', elo: { start: 1500, k: 32 }, vp: 0, campaignPoints: 3, twentyNil: 10 };
const beats = (winner: string, loser: string) => [
  { forceId: winner, vp: 60, outcome: 'win' },
  { forceId: loser, vp: 40, outcome: 'loss' },
];

/** A competition of a, b and c. Unless it is a ladder, a meets b between the 10th and the 20th. */
function competition(format: keyof typeof USUAL_TERMS, more: object = {}) {
  let state = programmeDecider.initial;
  function send(type: string, data: object, on = 10) {
    const occasion = { at: day(on), position: 1, actor: { accountId: null }, history: [] };
    const decision = programmeDecider.decide(undefined, state, { type, data } as never, occasion);
    if ('refused' in decision) return decision.refused.code;
    for (const event of decision) eventVocabulary.check!(event);
    state = decision.reduce(programmeDecider.evolve, state);
    return decision.map((event) => event.type);
  }
  const usual = { name: 'Cup', format, size: 'incursion', walkoverVp: 0, atDeadline: 'forfeit' };
  const terms = { ...usual, ...USUAL_TERMS[format], ...more };
  const entrants = [a, b, c].map((forceId) => ({ forceId }));
  send('OpenCompetition', { competitionId, seasonId, terms, entrants, open: false, seed: 's' });
  const round = { competitionId, roundId, number: 1, deadline: day(20), seed: 's', adjusted: false, worth };
  send('PublishRound', { ...round, pairings: [{ fixtureId, table: 1, forceIds: [a, b] }] });
  const fixture = () => allFixtures(state)[0];
  return {
    send,
    fixture,
    rungs: () => rungsOf(state.competitions[0]),
    outcomes: () => fixture().result?.map(({ outcome }) => outcome),
    hear: (news: object, on = 12) =>
      send('HearOfBattle', { battleId: idOf('battle', 1), forceIds: [a, b], ...news }, on),
    ring: (facts: object = {}) =>
      send(
        'PassFixtureDeadline',
        { fixtureId, deadline: day(20), worth, absent: [], seasonClosed: false, ...facts },
        20,
      ),
  };
}
const fresh = (played: number, told = played) => ({ fresh: { playedAt: day(played), toldAt: day(told) } });

it.each([
  ['swiss', {}, {}, ['loss', 'loss']],
  ['swiss', {}, { absent: [a] }, ['loss', 'win']],
  ['knockout', {}, {}, ['win', 'loss']],
  ['swiss', { atDeadline: 'wait' }, {}, undefined],
  ['swiss', {}, { seasonClosed: true }, undefined],
] as const)('passes the deadline of a %s with %j and %j once', (format, terms, facts, outcomes) => {
  const cup = competition(format, terms);
  cup.ring(facts);
  expect([cup.outcomes(), cup.fixture().overdue]).toEqual([outcomes, outcomes ? undefined : true]);
  expect(cup.ring(facts)).toBe('fixture-conflict');
});

it('takes back a forfeit when a report that was made in time arrives late, but not for a late report', () => {
  const cup = competition('swiss');
  cup.ring();
  expect(cup.hear(fresh(19, 21), 21)).toEqual([]);
  expect(cup.hear(fresh(19), 21)).toEqual(['WalkoverScored', 'FixtureReported']);
  expect(cup.fixture().walkover).toBeUndefined();
});

it('leaves a fixture open for an old game, a ruling on another battle, and a battle that was unlinked', () => {
  const cup = competition('swiss');
  const result = beats(a, b);
  expect(cup.hear({ ...fresh(8, 12), result })).toEqual([]);
  expect(cup.hear({ result })).toEqual([]);
  cup.hear(fresh(11));
  cup.send('UnlinkBattle', { fixtureId });
  expect(cup.hear({ ...fresh(11), result })).toEqual([]);
});

it('gives a week after a late void, and settles again if the void is reversed', () => {
  const cup = competition('swiss');
  cup.hear({ ...fresh(11), result: beats(a, b) });
  cup.hear({ voided: true }, 22);
  expect(cup.fixture()).toMatchObject({ status: 'open', deadline: day(29) });
  cup.hear({ result: beats(a, b) }, 23);
  expect(cup.outcomes()).toEqual(['win', 'loss']);
});

it('has a drawn knockout game replayed where the terms say so', () => {
  const cup = competition('knockout', { draws: 'replay' });
  const result = [a, b].map((forceId) => ({ forceId, vp: 50, outcome: 'draw' }));
  cup.hear(fresh(11));
  expect(cup.hear({ ...fresh(11), result })).toEqual(['FixtureReopened']);
  cup.hear({ battleId: idOf('battle', 2), ...fresh(13), result: beats(b, a) });
  expect(cup.outcomes()).toEqual(['loss', 'win']);
});

it('works a ladder out again when an old challenge is voided, and when that is reversed', () => {
  const ladder = competition('ladder');
  for (const [index, forceIds] of [
    [b, a],
    [c, a],
  ].entries()) {
    const challenge = { competitionId, fixtureId: idOf('fixture', index), forceIds, month: '2030-01', absent: [] };
    ladder.send('MakeLadderChallenge', challenge);
    ladder.hear({ battleId: idOf('battle', index + 1), forceIds, ...fresh(11), result: beats(forceIds[0], a) });
  }
  expect(ladder.rungs()).toEqual([b, c, a]);
  ladder.hear({ voided: true });
  expect(ladder.rungs()).toEqual([c, a, b]);
  ladder.hear({ result: beats(b, a) });
  expect(ladder.rungs()).toEqual([b, c, a]);
});
