import { allianceFor, checkReach, deadlineOf, playCampaign, type CampaignBattle } from '.';

const side = (contenderId: string, outcome: 'win' | 'loss', campaignPoints: number) => ({
  forceId: contenderId,
  contenderId,
  outcome,
  campaignPoints,
});
const win = (playedAt: number, by: string, over: string) => ({
  battleId: `b${playedAt}`,
  playedAt,
  siteId: 'forge',
  sides: [side(by, 'win', 3), side(over, 'loss', 1)],
});
const forge = { siteId: 'forge', name: 'Forge', x: 0, y: 0 };
const play = (battles: CampaignBattle[], more = {}) =>
  playCampaign({ phases: [{ strategicPoints: 1 }], sites: [forge], battles, now: 100, ...more });

it.each([
  ['2026-03-28', 'Europe/London', '2026-03-29T00:00:00.000Z'],
  ['2026-03-29', 'Europe/London', '2026-03-29T23:00:00.000Z'],
  ['2026-11-01', 'America/New_York', '2026-11-02T05:00:00.000Z'],
  ['2026-02-30', 'UTC', undefined],
])('ends %s at midnight in %s', (endsOn, zone, instant) => expect(deadlineOf({ endsOn }, zone)).toBe(instant));

it('leaves a site with its later conqueror when the earlier battle goes', () => {
  const holder = (...battles: CampaignBattle[]) => play(battles).holdings.get('forge')?.holderId;
  expect([holder(win(1, 'A', 'B')), holder(win(1, 'A', 'B'), win(2, 'B', 'A'))]).toEqual(['A', 'B']);
  expect(holder(win(2, 'B', 'A'))).toBe('B');
});

it('splits a 3v1v1 win between two alliances, and creates nothing', () => {
  const winners = [side('A', 'win', 1), side('A', 'win', 1), side('B', 'win', 1)];
  const sides = [...winners, side('C', 'loss', 1), side('C', 'loss', 1)];
  const scores = [...play([{ battleId: 'b', playedAt: 1, sides }]).phases[0]!.scores.values()];
  expect(scores.map(({ campaignPoints }) => campaignPoints)).toEqual([2, 1, 2]);
  expect(scores.map(({ wins }) => wins)).toEqual([2 / 3, 1 / 3, 0]);
});

it('ends phases by count or date, pays site bonuses, and counts a moved battle where it was put', () => {
  const phases = [
    { games: 1, strategicPoints: 1 },
    { endsAt: new Date(10).toISOString(), strategicPoints: 2 },
  ];
  const battles = [win(1, 'A', 'B'), win(2, 'B', 'A'), { ...win(10, 'B', 'A'), movedTo: 2 }, win(11, 'A', 'B')];
  const outcome = play(battles, { phases, sites: [{ ...forge, campaignPoints: 5 }] });
  expect(outcome.placings.map(({ phase }) => phase)).toEqual([1, 2, 2, undefined]);
  expect([outcome.phases[1]!.scores.get('B')?.campaignPoints, outcome.winnerIds]).toEqual([11, ['B']]);
});

it('credits a late report to the alliance of the day it was played', () => {
  const changes = ['A', 'B'].map((allianceId, n) => ({ allianceId, recordedAt: new Date(n * 10).toISOString() }));
  expect(allianceFor(changes, { playedAt: 5, recordedAt: new Date(20).toISOString() })).toBe('A');
});

it('lets a side attack only along a link, unless it holds nothing', () => {
  const map = { sites: [], links: [{ from: 'port', to: 'forge' }], linkedOnly: true };
  const holders = new Map(Object.entries({ forge: 'A', port: 'B', moon: 'C' }));
  const refused = ['B', 'C', 'D'].map((attacker) => checkReach(map, forge, holders, ['A', attacker]) !== undefined);
  expect(refused).toEqual([false, true, false]);
});
