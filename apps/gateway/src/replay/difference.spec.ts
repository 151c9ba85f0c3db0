import { changesBetween } from './difference';

it('follows a row that moves, by its id', () => {
  const row = (forceId: string, wins: number) => ({ forceId, name: `Force ${forceId}`, wins });
  expect(changesBetween([row('a', 1), row('b', 0), row('c', 0)], [row('b', 2), row('a', 1), row('d', 0)])).toEqual([
    { path: ['b', 'wins'], about: 'Force b', kind: 'changed', before: 0, after: 2 },
    { path: ['d'], about: 'Force d', kind: 'added', after: row('d', 0) },
    { path: ['c'], about: 'Force c', kind: 'removed', before: row('c', 0) },
  ]);
});

it("does not take one force's only unit for the unit that replaced it", () => {
  const changes = changesBetween([{ forceId: 'f', unitId: 'u' }], [{ forceId: 'f', unitId: 'v' }]);
  expect(changes.map(({ path, kind }) => [path, kind])).toEqual([
    [['v'], 'added'],
    [['u'], 'removed'],
  ]);
});

it('gives a list whole when nothing tells its items apart', () => {
  expect(changesBetween({ dice: [1, 2] }, { dice: [1, 3] })).toEqual([
    { path: ['dice'], kind: 'changed', before: [1, 2], after: [1, 3] },
  ]);
});

it("treats a player's name as text", () => {
  expect(changesBetween([], [{ name: '__proto__' }])).toMatchObject([{ path: ['__proto__'], kind: 'added' }]);
});
