import { setImmediate as nextTurn } from 'node:timers/promises';
import { Census } from './census';

const keys = (count: number, name = 'battle') => Array.from({ length: count }, (_, index) => `${name}_${index}`);
const missOften = (census: Census) => keys(20).forEach(() => census.missed());

function listing(stored: string[], ready: Promise<unknown> = Promise.resolve()) {
  return async function* () {
    await ready;
    yield* stored;
  };
}

it('knows what a new league lacks, and never lacks what was added', () => {
  const census = new Census(listing([]), true);
  expect([census.isEmpty, census.lacks('battle_0')]).toEqual([true, true]);
  for (const key of keys(1_000)) census.add(key);
  expect([census.isEmpty, keys(1_000).some((key) => census.lacks(key))]).toEqual([false, false]);
  expect(census.lacks('battle_1000')).toBe(true);
});

it('is sure of nothing in an old league until it has listed it, and keeps what was added meanwhile', async () => {
  let list!: (value?: unknown) => void;
  const census = new Census(listing(['old'], new Promise((resolve) => (list = resolve))), false);
  missOften(census);
  census.add('meanwhile');
  expect([census.isEmpty, census.lacks('never')]).toEqual([false, false]);
  list();
  await nextTurn();
  expect(['old', 'meanwhile', 'never'].map((key) => census.lacks(key))).toEqual([false, false, true]);
});

it('stays unsure when the listing fails', async () => {
  const census = new Census(listing(['old'], Promise.reject(new Error('The collection was swapped'))), false);
  missOften(census);
  await nextTurn();
  expect(census.lacks('old')).toBe(false);
});

it('becomes unsure again when other leagues need the room', () => {
  const [first, ...others] = keys(4).map(() => {
    const census = new Census(listing([]), true);
    for (const key of keys(200_000)) census.add(key);
    return census;
  });
  expect([first.lacks('never'), first.lacks('battle_0'), others[2].lacks('never')]).toEqual([false, false, true]);
});
