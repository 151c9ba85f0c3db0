import { blankDatasheet, type Datasheet, type OptionChoice, type WeaponProfile } from '@warledger/rules';
import { abilitiesOf, characteristicsOf, keywordsOf, uniqueBy } from '../profiles';
import type { Entry, Profile } from './book';
import { isHidden, type Situation } from './conditions';
import { boundsOf, leastPoints, sizesOf } from './prices';
import { isCrusade, isEnhancement, ownPoints } from './shelf';

const FACTION = /^Faction: ?/i;
const LEGENDS = / ?\[Legends\]/i;
const ABILITIES = /^(?:keywords|abilities|special rules)$/i;
/** Categories that drive a list builder, and are no keywords. */
const BOOKKEEPING =
  /^(?:configuration|reference|warlord|allies: .*|allied units|(?:ranged|melee|extra attacks|attacks dx|damage dx) weapon)$/i;

/** Its `leads` are only candidates: pieces of a sentence, which count once they prove to be datasheets. */
export function datasheetOf(unit: Entry, faction: string, army: Situation): Datasheet {
  const { shelf } = army;
  const plainArmy = { ...army, count: () => 0 };
  const holders = [unit];
  const choices: OptionChoice[] = [];
  shelf.walk(unit, (entry, ancestors) => {
    if (isCrusade(entry) || isEnhancement(entry)) return false;
    holders.push(entry);
    if (
      entry.type === 'upgrade' &&
      ownPoints(entry) > 0 &&
      !shelf.childrenOf(entry).some(({ type }) => type === 'model')
    ) {
      const paidFor = boundsOf(entry, shelf).min > 0 && !isHidden(entry, plainArmy);
      const points = ownPoints(entry) - leastPoints(ancestors.at(-1) ?? unit, shelf);
      if (!paidFor && points > 0) choices.push({ name: entry.name, points });
    }
    return true;
  });
  const profiles = uniqueBy(
    holders.flatMap((entry) => shelf.profilesOf(entry)),
    ({ type, name }) => `${type}/${name}`,
  ).filter(({ name }) => name !== '');
  shelf.spend(10 * profiles.length);
  const leader = profiles.find(({ name }) => /^(?:leader|support)$/i.test(name));
  const figures = profiles.filter((profile) => profile !== leader && !/^abilit/i.test(profile.type));
  const categories = holders
    .filter((entry) => entry === unit || entry.type === 'model')
    .flatMap((entry) => entry.categories)
    .filter((name) => !BOOKKEEPING.test(name));
  const offered = uniqueBy(choices, ({ name }) => name.toLowerCase());
  return {
    ...blankDatasheet(unit.name.replace(LEGENDS, ''), faction),
    factionKeywords: keywordsOf(
      categories.filter((name) => FACTION.test(name)).map((name) => name.replace(FACTION, '')),
    ),
    keywords: keywordsOf(categories.filter((name) => !FACTION.test(name))),
    models: figures
      .filter((profile) => !isWeapon(profile))
      .map(({ name, characteristics }) => ({ name, characteristics: characteristicsOf(characteristics) })),
    weapons: figures.filter(isWeapon).map(weaponOf),
    sizes: sizesOf(unit, army),
    options: offered.length > 0 ? [{ name: 'Wargear', per: 'unit', gives: 'wargear', choices: offered }] : [],
    leads: leader?.characteristics[0]?.[1].split(/[\n,.:;■•]/, 200) ?? [],
    ...(leader && { attachesAs: /support/i.test(leader.name) ? 'support' : 'leader' }),
    ...(LEGENDS.test(unit.name) && { legends: true }),
  };
}

const isWeapon = ({ type }: Profile): boolean => /weapon/i.test(type);

function weaponOf({ name, type, characteristics }: Profile): WeaponProfile {
  return {
    name,
    kind: /melee/i.test(type) ? 'melee' : 'ranged',
    characteristics: characteristicsOf(characteristics.filter(([column]) => !ABILITIES.test(column))),
    abilities: abilitiesOf(characteristics.find(([column]) => ABILITIES.test(column))?.[1] ?? ''),
  };
}
