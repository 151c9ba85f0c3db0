import blossom from 'edmonds-blossom-fixed';
import fc from 'fast-check';
import { pairSwiss, swissField, type Meeting, type SwissEntrant } from '.';

const SEEDED = { seed: 40_000, numRuns: 200 };

const entrant = (forceId: string, more: Partial<SwissEntrant> = {}): SwissEntrant => ({
  forceId,
  memberId: forceId,
  camps: [],
  path: [],
  opponents: [],
  byes: 0,
  ...more,
});
const pairs = (field: SwissEntrant[], seed = 'seed') =>
  pairSwiss(field, seed).map(({ forceIds }) => forceIds.toSorted().join(''));

/** Every way to put the items in pairs and singles. */
function* arrangements<T>([first, ...rest]: T[]): Generator<T[][]> {
  if (first === undefined) return yield [];
  for (const others of arrangements(rest)) yield [[first], ...others];
  for (const mate of rest) {
    for (const others of arrangements(rest.filter((each) => each !== mate))) yield [[first, mate], ...others];
  }
}

const inOrder = (a: number[], b: number[]) => a.map((value, index) => value - b[index]).find(Boolean) ?? 0;
const pointsOf = ({ path }: SwissEntrant) => path.reduce((sum, points) => sum + points, 0);

/** What is wrong with a round, the gravest first. */
function faults(tables: SwissEntrant[][]) {
  const games = tables.filter(({ length }) => length === 2);
  const byes = tables.filter(({ length }) => length === 1).flat();
  return [
    games.filter(([a, b]) => a.memberId === b.memberId).length,
    byes.length,
    games.filter(([a, b]) => a.opponents.includes(b.forceId)).length,
    byes.reduce((sum, each) => sum + each.byes, 0),
    byes.reduce((sum, each) => sum + pointsOf(each), 0),
    games.filter(([a, b]) => a.camps.some((camp) => b.camps.includes(camp))).length,
    games.reduce((sum, [a, b]) => sum + (pointsOf(a) - pointsOf(b)) ** 2, 0),
  ];
}

const traits = fc.record({
  path: fc.array(fc.constantFrom(0, 1, 2), { minLength: 3, maxLength: 3 }),
  met: fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]),
  byes: fc.constantFrom(0, 1, 1, 2),
  camps: fc.subarray(['club', 'alliance']),
  sharesPlayer: fc.constantFrom(false, false, false, true),
});
const fields = fc.array(traits, { minLength: 2, maxLength: 9, size: 'max' }).map((all) =>
  all.map(({ met, sharesPlayer, ...more }, own) =>
    entrant(`f${own}`, {
      ...more,
      ...(sharesPlayer && own > 0 && { memberId: 'shared' }),
      opponents: all.flatMap((each, other) =>
        (other > own ? met.includes(other) : other < own && each.met.includes(own)) ? [`f${other}`] : [],
      ),
    }),
  ),
);

describe.each([
  ['every pair is weighed', undefined, 7],
  ['the search starts from next-door neighbours', 1, 4],
])('against brute force, when %s', (_, smallField, concerns) => {
  it('pairs everybody once, with no avoidable rematch or second bye', () => {
    fc.assert(
      fc.property(fields, fc.string(), (field, seed) => {
        const round = pairSwiss(field, seed, smallField);
        expect(round.flatMap(({ forceIds }) => forceIds).sort()).toEqual(field.map(({ forceId }) => forceId));
        const got = faults(round.map(({ forceIds }) => field.filter(({ forceId }) => forceIds.includes(forceId))));
        const [best] = Array.from(arrangements(field), faults).sort(inOrder);
        // With several byes, rematches and repeated byes are weighed together.
        const checked = best[1] > 1 ? 2 : concerns;
        expect(got.slice(0, checked)).toEqual(best.slice(0, checked));
        if (best[2] + best[3] === 0) expect(got[2] + got[3]).toBe(0);
      }),
      SEEDED,
    );
  });
});

it('has a matching library that agrees with brute force, at weights as large as ours', () => {
  const weights = fc.array(fc.option(fc.integer({ min: 1, max: 40 }), { freq: 3 }), { minLength: 64, maxLength: 64 });
  const vertices = [0, 1, 2, 3, 4, 5, 6, 7];
  const all = [...arrangements(vertices)].map((each) => each.filter(({ length }) => length === 2));
  fc.assert(
    fc.property(weights, (table) => {
      const weight = ([a, b]: number[]) => table[a * 8 + b];
      const worth = (chosen: number[][]) => [chosen.length, chosen.reduce((sum, pair) => sum + weight(pair)!, 0)];
      const edges = vertices.flatMap((b) => vertices.slice(0, b).map((a) => [a, b])).filter(weight);
      const mates = blossom(
        edges.map(([a, b]) => [a, b, 2 ** 50 + weight([a, b])!]),
        true,
      );
      const possible = all.filter((chosen) => chosen.every(weight)).map(worth);
      expect(worth(mates.flatMap((b, a) => (b > a ? [[a, b]] : [])))).toEqual(possible.sort(inOrder).at(-1));
    }),
    SEEDED,
  );
});

it('pairs by record, and within a record by win path', () => {
  const paths = { a: [2, 2], b: [2, 0], c: [0, 2], d: [0, 0], e: [2, 2], f: [2, 0], g: [0, 2], h: [0, 0] };
  const field = Object.entries(paths).map(([name, path]) => entrant(name, { path }));
  for (const seed of 'vwxyz') expect(pairs(field, seed)).toEqual(['ae', 'bf', 'cg', 'dh']);
});

it('draws the same from one seed in whatever order the forces come, and otherwise from another', () => {
  const field = [...'abcdefghijkl'].map((name) => entrant(name));
  expect(pairs(field.toReversed(), 'one')).toEqual(pairs(field, 'one'));
  expect(pairs(field, 'two').sort()).not.toEqual(pairs(field, 'one').sort());
});

it('takes a large field through eight rounds with no rematch, second bye or meeting of allies', () => {
  const contenders = Array.from({ length: 151 }, (_, index) => entrant(`f${index}`, { camps: [`a${index % 3}`] }));
  const rounds: Meeting[][] = [];
  while (rounds.length < 8) {
    const field = swissField(contenders, rounds);
    const round = pairSwiss(field, `round ${rounds.length}`);
    const found = faults(round.map(({ forceIds }) => field.filter(({ forceId }) => forceIds.includes(forceId))));
    expect([round.length, ...found.slice(0, 4), found[5]]).toEqual([76, 0, 1, 0, 0, 0]);
    rounds.push(
      round.map((each) => ({
        ...each,
        result: each.forceIds.toSorted().map((forceId, side) => ({ forceId, vp: 0, outcome: side ? 'loss' : 'win' })),
      })),
    );
  }
});
