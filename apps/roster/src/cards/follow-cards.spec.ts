import { evolveStarted, type Entry, type Force } from '../force.state';
import { completeUnit } from '../units/unit-fields';
import { followCards } from './follow-cards.decider';

const forceId = 'force';
const rules = { pack: 'crusade-10e', version: 1, houseRules: 0 };
const unit = (name: string, points: number) => completeUnit({ name, datasheet: 'Warriors', points }, 'NECRONS');
const entry = (unitId: string, points: number, more: Partial<Entry> = {}): Entry => ({
  unitId,
  unit: unit(unitId, points),
  removed: false,
  lost: false,
  ...more,
});

function follow(entries: Entry[], ...orders: [string, object][]) {
  const force = { forceId, name: 'Ashen Host', supplyLimit: 1000, entries } as unknown as Force;
  const events = followCards(force, {
    rules,
    orders: orders.map(([type, data]) => ({ type, data: { forceId, ...data } })) as never,
  });
  return { events, after: events.reduce(evolveStarted, force) };
}
const refit = (unitId: string, points: number): [string, object] => ['RefitOrdered', { unitId, refit: { points } }];
const corrected = (unitId: string, lost: boolean, points: number): [string, object] => [
  'RosterCorrected',
  { units: [{ unitId, lost, unit: unit('A stale name', points) }] },
];

it.each([
  ['fills the limit', [entry('a', 900)], 1000, undefined],
  ['passes the limit', [entry('a', 900)], 1001, 'supply-limit-exceeded'],
  ['adds nothing to a force that is over', [entry('a', 1200)], 1200, undefined],
  ['adds a point to a force that is over', [entry('a', 1200)], 1201, 'supply-limit-exceeded'],
  ['is for a removed unit', [entry('a', 100, { removed: true })], 100, 'unit-gone'],
])('answers a refit that %s', (_, entries, points, code) => {
  const answer = code ? { type: 'RefitRefused', data: { code } } : { type: 'RefitApplied', data: { unit: { points } } };
  expect(follow(entries, refit('a', points)).events).toMatchObject([answer]);
});

it('takes the orders of one commit in turn', () => {
  const raise: [string, object] = ['SupplyLimitAdjusted', { change: 200, reason: 'Victor bonus' }];
  const { after } = follow(
    [entry('a', 500), entry('b', 500)],
    raise,
    raise,
    ['UnitLost', { unitId: 'b' }],
    refit('a', 1400),
  );
  expect(after).toMatchObject({ supplyLimit: 1400, entries: [{ unit: { points: 1400 } }, { lost: true }] });
});

it('brings a lost unit back whatever the supply, under a name that is free', () => {
  const { after } = follow([entry('a', 100, { lost: true }), entry('A', 1000)], corrected('a', false, 150));
  expect(after.entries[0]).toMatchObject({ lost: false, unit: { name: 'a 2', points: 150 } });
});

it('leaves a unit that was removed by choice removed when its loss is undone', () => {
  const { after } = follow(
    [entry('a', 100, { removed: true })],
    ['UnitLost', { unitId: 'a' }],
    corrected('a', false, 100),
  );
  expect(after.entries).toEqual([entry('a', 100, { removed: true })]);
});
