import { climbed, pairKey, pairKnockout, pairPods, podsOf, promoted, recordsOf, whyNoChallenge } from '.';
import type { Meeting, Pairing } from '.';

const forces = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));
const shown = (round: Pairing[]) => round.map(({ forceIds }) => forceIds.join('v'));
const won = (forceIds: string[], winner?: string, table = 1): Meeting => ({
  table,
  forceIds,
  result: forceIds.map((forceId) => ({ forceId, vp: 0, outcome: forceId === winner ? 'win' : 'loss' })),
});

describe('pods', () => {
  function playOut(pod: string[], isAway = (_forceId: string, _round: number) => false) {
    const rounds: Pairing[][] = [];
    for (;;) {
      const round = pairPods([pod], rounds, (pair) => !pair.some((forceId) => isAway(forceId, rounds.length)));
      if (round.length === 0) return rounds;
      expect(new Set(round.flatMap(({ forceIds }) => forceIds)).size).toBe(round.length * 2);
      rounds.push(round);
    }
  }

  it.each([2, 3, 4, 5, 6, 11, 20])('has each of %i forces meet every other once, in the fewest rounds', (size) => {
    const rounds = playOut(forces(size));
    const met = rounds.flat().map(({ forceIds }) => pairKey(forceIds));
    expect([met.length, new Set(met).size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
    expect(rounds).toHaveLength(size % 2 === 0 ? size - 1 : size);
  });

  it('makes up at the end for a game that was missed on leave', () => {
    const rounds = playOut(forces(4), (forceId, round) => forceId === '1' && round === 0);
    expect(rounds.map(({ length }) => length)).toEqual([1, 2, 2, 1]);
  });

  it('divides evenly, and moves two up and two down', () => {
    expect(podsOf(forces(14), 6).map(({ length }) => length)).toEqual([5, 5, 4]);
    const next = promoted([[...'abcdef'], [...'ghijkl'], [...'mnopqr']], 2);
    expect(next.map((pod) => pod.join(''))).toEqual(['abcdgh', 'efijmn', 'klopqr']);
  });
});

describe('a knockout', () => {
  const everybody = (forceId: string) => forceId;

  it('keeps the best seeds apart, and gives them the byes', () => {
    expect(shown(pairKnockout(forces(8), [], everybody))).toEqual(['1v8', '4v5', '2v7', '3v6']);
    expect(shown(pairKnockout(forces(6), [], everybody))).toEqual(['1', '4v5', '2', '3v6']);
  });

  it('takes the higher seed from a draw, and nobody from a double forfeit', () => {
    const result = ['2', '7'].map((forceId) => ({ forceId, vp: 50, outcome: 'draw' as const }));
    const drawn = { table: 3, forceIds: ['7', '2'], result };
    const first = [won(['1', '8'], '8'), won(['4', '5'], undefined, 2), drawn, won(['3', '6'], '6', 4)];
    expect(shown(pairKnockout(forces(8), [first], everybody))).toEqual(['8', '2v6']);
  });

  it('pairs no force that is away, and no two of one player', () => {
    const playerOf = (forceId: string) => (forceId === '1' ? undefined : forceId === '3' ? '2' : forceId);
    expect(shown(pairKnockout(forces(4), [], playerOf))).toEqual(['4', '2']);
  });
});

describe('a ladder', () => {
  it('moves the second to the fifth down one when the sixth beats the second', () => {
    expect(climbed(forces(7), [won(['6', '2'], '6')]).join('')).toBe('1623457');
    expect(climbed(forces(7), [won(['6', '2'], '2')]).join('')).toBe('1234567');
  });

  it.each([
    [['5', '2'], 1, undefined],
    [['5', '1'], 1, 'out-of-reach'],
    [['2', '5'], 1, 'out-of-reach'],
    [['5', '4'], 1, 'force-absent'],
    [['5', '3'], 1, 'ladder-challenge-conflict'],
    [['5', '2'], 0, 'no-challenges-left'],
    [['9', '2'], 1, 'not-on-ladder'],
  ])('answers %j, with %i left, with %s', (pair, left, code) => {
    const ladder = { rungs: forces(5), reach: 2, absent: new Set(['4']), busy: new Set(['3']) };
    expect(whyNoChallenge(ladder, pair, left)?.refused.code).toBe(code);
  });
});

it('gives 2.25 for opponents with 4, 3, 2 and 0 wins', () => {
  const wins = Object.entries({ a: 4, b: 3, c: 2, d: 0 });
  const meetings = wins.flatMap(([name, count]) => [
    won(['own', name], 'own'),
    ...Array.from({ length: count }, () => won([name], name)),
  ]);
  expect(recordsOf(['own', ...'abcd'], meetings)[0]).toMatchObject({ wins: 4, points: 8, opponentsWins: 2.25 });
});

it("counts an opponent's draw as half a win, as the season's standings do", () => {
  const result = ['a', 'b'].map((forceId) => ({ forceId, vp: 50, outcome: 'draw' }) as const);
  const meetings = [won(['own', 'a'], 'own'), { table: 1, forceIds: ['a', 'b'], result }];
  expect(recordsOf(['own', 'a', 'b'], meetings)[0].opponentsWins).toBe(0.5);
});
