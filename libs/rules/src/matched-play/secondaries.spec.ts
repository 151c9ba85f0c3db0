import { nephilim9e } from '.';
import { shadowCases, supremacyCases, warpcraftCases } from './testing/ground-cases';
import { noMercyCases } from './testing/no-mercy-cases';
import { purgeCases } from './testing/purge-cases';
import { hold, kill, mark, withSecondary } from './testing/table';

const categories = [
  ['Purge the Enemy', 28, purgeCases],
  ['No Mercy, No Respite', 32, noMercyCases],
  ['Warpcraft', 7, warpcraftCases],
  ['Battlefield Supremacy', 25, supremacyCases],
  ['Shadow Operations', 26, shadowCases],
] as const;

describe.each(categories)('%s', (category, count, cases) => {
  it(`has a case that scores for each of its ${count} secondaries`, () => {
    const ids = nephilim9e.secondaries!.filter((each) => each.category === category).map(({ id }) => id);
    expect(ids).toHaveLength(count);
    expect(new Set(cases.filter(([, vp]) => vp > 0).map(([id]) => id))).toEqual(new Set(ids));
  });

  it.each(cases.map(([id, vp, ...facts]) => ({ id, vp, facts: facts.flat() })))(
    '$id scores $vp',
    ({ id, vp, facts }) => {
      expect(withSecondary(id).play(facts).vp(id)).toBe(vp);
    },
  );
});

it('has 118 secondaries, 11 of them for any army', () => {
  expect(nephilim9e.secondaries).toHaveLength(118);
  expect(nephilim9e.secondaries!.filter(({ faction }) => !faction)).toHaveLength(11);
});

it('does not take a marker on the edge of a zone to be wholly within it', () => {
  expect(
    withSecondary('sacred-grounds', 'sacred-ground')
      .play([mark('2s', 'consecrated', '1')])
      .vp('sacred-grounds'),
  ).toBe(5);
});

it.each([
  ['Tyranid Hive Fleets', 2],
  ['Asuryani', 2],
  ['Drukhari', 2],
  ['Harlequins', 2],
  ['Orks', 2],
  ['Necrons', 2],
  ['T’au Empire', 2],
  ['tau-empire', 2],
  ['Leagues of Votann', 0],
  ['Death Guard', 0],
])('scores Suffer Not the Alien for two kills against %s with no list as %i', (faction, vp) => {
  const table = withSecondary('suffer-not-the-alien', 'conversion', {}, { factions: [faction] });
  expect(table.play([kill(1), kill('2e', 'melee')]).vp('suffer-not-the-alien')).toBe(vp);
});

it.each([
  ['Space Marines', 2 + 1],
  ['Ultramarines', 2 + 1],
  ['Orks', 2],
])('scores Specimens for the Spider for a melee kill against %s with no list as %i', (faction, vp) => {
  const table = withSecondary('specimens-for-the-spider', 'conversion', {}, { factions: [faction] });
  expect(table.play([kill(1, 'melee')]).vp('specimens-for-the-spider')).toBe(vp);
});

it('gives Shock Tactics nothing for a marker taken by Agents alone', () => {
  const table = withSecondary('shock-tactics', 'conversion', { includes: ['Agent of the Imperium'] });
  expect(table.play([hold('1e', '3', 1), hold(2, '3'), mark(2, 'allied-markers', '3')]).vp('shock-tactics')).toBe(0);
});
