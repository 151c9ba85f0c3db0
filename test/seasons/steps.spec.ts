import { useWarledger } from '../support/warledger';
import { playAt } from './support';

const warledger = useWarledger();

const hero = (force: string, name: string, points = 100) => {
  return { do: 'unit', force, name, datasheet: 'Warboss', points, models: 1, keywords: ['CHARACTER', 'INFANTRY'] };
};
const opening = [
  { do: 'force', name: 'Reds', faction: 'ORKS' },
  { do: 'force', name: 'Blues', faction: 'ORKS' },
  hero('Reds', 'Red'),
  hero('Blues', 'Blue'),
];
const sides = (red = {}, blue = {}) => [
  { force: 'Reds', vp: 60, units: [{ name: 'Red' }], ...red },
  { force: 'Blues', vp: 40, units: [{ name: 'Blue' }], ...blue },
];
const battle = (more = {}) => ({ do: 'battle', id: 'first', size: 'incursion', sides: sides(), ...more });

/** The steps given here are numbered from 4. */
const playing = (steps: object[], outline = {}) =>
  playAt(
    warledger.host.url,
    Buffer.from(JSON.stringify({ league: 'Rust', ...outline, steps: [...opening, ...steps] })),
  );

it('refuses each step that names a removed unit, and plays on', async () => {
  const remove = { do: 'remove', force: 'Reds', unit: 'Red' };
  const { refused, forces } = await playing([
    remove,
    remove,
    battle(),
    { do: 'honour', force: 'Reds', unit: 'Red', trait: 'Born Hunter' },
    { do: 'requisition', force: 'Reds', name: 'fresh-recruits', unit: 'Red', models: 2, points: 200 },
    { do: 'void', battle: 'first' },
    { do: 'requisition', force: 'Reds', name: 'increase-supply-limit' },
  ]);
  expect(refused).toEqual([5, 6, 7, 8, 9]);
  expect(forces).toMatchObject({ Reds: { rp: 4, supplyLimit: 1200, supplyUsed: 0 }, Blues: { battles: 0 } });
});

it('refuses a step that names a unit which was never let in', async () => {
  const { refusals } = await playing([hero('Reds', 'Giant', 901), { do: 'remove', force: 'Reds', unit: 'Giant' }]);
  expect(refusals).toMatchObject([
    { step: 4, detail: expect.stringContaining('1001') },
    { step: 5, detail: 'There is no unit Giant, because no accepted step gave it to Reds.' },
  ]);
});

it('amends the unit that fought, although another now has its name', async () => {
  const { refused, forces } = await playing([
    battle(),
    { do: 'remove', force: 'Reds', unit: 'Red' },
    hero('Reds', 'Red', 50),
    { do: 'amend', battle: 'first', sides: sides({ vp: 10, marked: 'Red' }) },
  ]);
  expect(refused).toEqual([]);
  expect(forces).toMatchObject({
    Reds: { victories: 0, units: { Red: { points: 50, xp: 0 } } },
    Blues: { victories: 1 },
  });
});

it("refuses a mark on the enemy's unit, and leaves the battle's id free until a battle is accepted", async () => {
  const { refused, forces } = await playing([battle({ sides: sides({ marked: 'Blue' }) }), battle(), battle()]);
  expect([refused, forces.Reds.battles]).toEqual([[4, 6], 1]);
});

it('refuses an amendment that fields a unit which joined later, and takes a legal one after a void', async () => {
  const amend = (red: object) => ({ do: 'amend', battle: 'first', sides: sides(red) });
  const { refusals, forces, standings } = await playing([
    battle(),
    hero('Reds', 'Late'),
    amend({ units: [{ name: 'Red' }, { name: 'Late' }] }),
    { do: 'void', battle: 'first' },
    amend({ vp: 10, marked: 'Red' }),
  ]);
  expect(refusals).toMatchObject([{ step: 6, detail: 'Late was not on the Order of Battle of Reds at the time' }]);
  expect(forces.Reds).toMatchObject({ rp: 6, victories: 0, units: { Red: { xp: 4 }, Late: { xp: 0 } } });
  expect(standings.Blues).toMatchObject({ wins: 1, elo: 1516 });
});

it('gives XP for an unconfirmed battle, and no victory', async () => {
  const { forces, standings } = await playing([battle({ confirmed: false })]);
  expect(forces).toMatchObject({
    Reds: { victories: 0, units: { Red: { xp: 1 } } },
    Blues: { units: { Blue: { xp: 1 } } },
  });
  expect(standings.Reds.played).toBe(0);
});

it('files neither side of an unconfirmed battle if the second is illegal', async () => {
  const { refused, forces } = await playing([battle({ confirmed: false, sides: sides({}, { units: [] }) })]);
  expect([refused, forces.Reds.battles]).toEqual([[4], 0]);
});

it('plays under house rules, with a mission and an Agenda', async () => {
  const agendas = [{ name: 'Headhunters', achievements: [{ unit: 'Red', deed: 'warlord' }] }];
  const steps = [battle({ mission: 'Kicking the Nest', playedAt: '2024-03-14', sides: sides({ agendas }) })];
  const { forces } = await playing(steps, { houseRules: { force: { startingRp: 2 } } });
  // 1 RP for the battle and 1 for winning this mission; 1 XP for the battle and 4 for the Warlord.
  expect(forces).toMatchObject({ Reds: { rp: 4, units: { Red: { xp: 5 } } }, Blues: { rp: 3 } });
});

it('takes any name as a name', async () => {
  const { forces } = await playing([
    { do: 'force', name: '__proto__', faction: 'ORKS' },
    hero('__proto__', 'constructor'),
  ]);
  expect(JSON.stringify(forces)).toMatch(/"__proto__":\{"rp":5,.*"units":\{"constructor":\{"points":100/);
});
