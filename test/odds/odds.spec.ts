import { useWarledger } from '../support/warledger';

const warledger = useWarledger();
const weapon = { kind: 'ranged', attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 };
const plain = { edition: '40k-11', weapon, target: { models: 1, toughness: 4, save: 3, wounds: 1 } };
const tooComplex = {
  edition: '40k-10',
  weapons: Array(8).fill({ ...weapon, attacks: 30, abilities: { devastatingWounds: true } }),
  target: { models: 100, toughness: 4, wounds: 10 },
};

it('gives a stranger exact odds, and names what is wrong with a case', async () => {
  const stranger = warledger.stranger();
  expect((await stranger.post('/odds', plain)).modelsKilledDistribution).toEqual([
    expect.closeTo(8 / 9, 12),
    expect.closeTo(1 / 9, 12),
  ]);
  const refused = (change: object) => stranger.refused('post', '/odds', { ...plain, ...change });
  expect(await refused({ weapon: { ...weapon, damage: 'D8' } })).toMatchObject({
    status: 400,
    errors: [{ field: 'weapon.damage' }],
  });
  expect(await refused({ edition: '40k-9' })).toMatchObject({ status: 422, code: 'unknown-edition' });
  expect(await refused({ modifiers: { advanced: true } })).toMatchObject({ status: 422, code: 'weapon-barred' });
  expect(await refused({ note: 'x'.repeat(70_000) })).toMatchObject({ status: 413 });
  expect(await stranger.refused('post', '/leagues', { name: 'Still closed' })).toMatchObject({ status: 401 });
  expect((await stranger.get('/packs/core-11e')).attacks.saves).toBe('lowest-first');
});

it('answers others while one caller is at every limit', async () => {
  const [greedy, stranger] = [await warledger.signUp('Greedy'), warledger.stranger()];
  const answered: string[] = [];
  const heavy = Array.from({ length: 5 }, async () =>
    answered.push((await greedy.refused('post', '/odds', tooComplex)).code),
  );
  await Promise.race(heavy);
  await stranger.post('/odds', plain);
  answered.push('plain');
  await Promise.all(heavy);
  expect(answered.toSorted()).toEqual([...Array(4).fill('odds-too-complex'), 'plain', 'too-many-requests']);
  expect(answered.at(-1)).toBe('odds-too-complex');

  let asked = heavy.length;
  while (asked < 600 && (await greedy.send('post', '/odds', {})).status !== 429) asked++;
  expect(asked).toBeGreaterThanOrEqual(240);
  expect((await greedy.refused('post', '/odds', plain)).detail).toContain('240 times a minute');
  await stranger.post('/odds', plain);
});
