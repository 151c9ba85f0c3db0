import { Type, type Static } from '@sinclair/typebox';
import type { Die } from '../dice/die';
import { isRefused, refuse, type Refused } from '../refusal';
import { bonusHonourFor, requireCard, type Books } from './books';
import type { Card, Honour } from './card';
import type { BookChange, BookChangeData } from './changes';
import { Draft } from './draft';
import { weaponOf } from './enlistment';
import { keywordFault } from './keywords';
import { findEntry, findNamed, includesName, listNames, repeatedName, sameName } from './names';
import type { TraitTable } from './pack/entries';
import type { CrusadePack } from './pack/pack';
import { exact, label, labels } from './schema';
import type { UnitTable } from './selection';
import { hasRank, honourLimit, honoursHeld, rankOf, whyNoExperience } from './standing';

export const HonourChoice = exact(
  {
    trait: Type.Optional(label('A Battle Trait.')),
    relic: Type.Optional(label('A Crusade Relic.')),
    weapon: Type.Optional(label('The weapon to modify, or the one that becomes the relic.')),
    modifications: Type.Optional(labels("The weapon's modifications.")),
    veteranHonour: Type.Optional(label("An honour of the unit's veteran path, or the one that the trait brings.")),
    replaces: Type.Optional(label('The honour to give up, when the card is full.')),
  },
  'One Battle Honour, as a player picks it.',
);
export type HonourChoice = Static<typeof HonourChoice>;

export function traitTablesFor(pack: CrusadePack, card: Card): TraitTable[] {
  return pack.traitTables.filter((table) => !keywordFault(table.units, card));
}

function namesHeld(card: Card, category: Honour['category']): string[] {
  return card.honours.filter((honour) => honour.category === category).map((honour) => honour.name);
}

/** A list in text does not tell weapons from other wargear, so a unit that lists no weapons can modify any item. */
export function modifiableWeapons({ weapons, wargear }: Card): string[] {
  return weapons.length > 0 ? weapons : wargear;
}

export function checkWeapon(card: Card, weapon: string): Refused | undefined {
  const weapons = modifiableWeapons(card);
  const carried = weapons.filter((each) => sameName(each, weapon)).length;
  if (carried === 0) {
    return refuse('unknown-weapon', `${card.name} has no ${weapon}; it has ${weapons.join(', ') || 'no weapons'}`);
  }
  if (card.enhancement && sameName(card.enhancement, weapon)) {
    return refuse('weapon-already-upgraded', `${weapon} is an Enhancement, which cannot be upgraded`);
  }
  if (card.honours.filter((honour) => sameName(weaponOf(honour) ?? '', weapon)).length < carried) return undefined;
  return refuse('weapon-already-upgraded', `The ${weapon} of ${card.name} is already modified or a Crusade Relic`);
}

/** The table that a roll for a trait, or for a weapon's modifications, is made on. */
export function honourTable(
  pack: CrusadePack,
  card: Card,
  on: { table?: string; weapon?: string },
): UnitTable | Refused {
  const selection = pack.policies.honourSelection;
  if ((on.table === undefined) === (on.weapon === undefined)) {
    return refuse('roll-unclear', 'A roll is for either a table of Battle Traits or a weapon');
  }
  if (on.weapon !== undefined) {
    const together = pack.honours.modificationsPerWeapon;
    return (
      checkWeapon(card, on.weapon) ?? {
        name: 'Weapon Modifications',
        rows: pack.weaponModifications,
        held: [],
        together,
        selection,
      }
    );
  }
  const open = traitTablesFor(pack, card);
  const table = findEntry(open, on.table ?? '');
  if (table) return { name: table.name, rows: table.traits, held: namesHeld(card, 'trait'), together: 1, selection };
  return refuse(
    'trait-not-for-unit',
    `${card.name} can roll on ${open.map(({ id }) => id).join(', ') || 'no table'}, not on ${on.table ?? ''}`,
  );
}

/** Turns a choice into honours from the pack, whoever is to have them. A trait may bring a second. */
function lookUp(pack: CrusadePack, card: Card, choice: HonourChoice): [Honour, ...Honour[]] | Refused {
  const { trait, relic, modifications, veteranHonour } = choice;
  const weapon =
    choice.weapon && (modifiableWeapons(card).find((each) => sameName(each, choice.weapon ?? '')) ?? choice.weapon);
  const unknown = (what: string, name: string): Refused =>
    refuse('unknown-honour', `${name} is not a ${what} in these rules`);
  if ([trait, relic, modifications, trait ? undefined : veteranHonour].filter(Boolean).length !== 1) {
    return refuse(
      'honour-unclear',
      'Name one honour: a trait, a relic, a weapon with its modifications, or a veteran honour',
    );
  }
  if (trait) {
    const rule = findNamed(
      pack.traitTables.flatMap((table) => table.traits),
      trait,
    );
    if (!rule) return unknown('Battle Trait', trait);
    const honour: Honour = { category: 'trait', name: rule.name };
    const path = findEntry(pack.veteranPaths, rule.grantsHonourOfPath ?? '');
    if (!path) return [honour];
    const brought = findNamed(path.honours, veteranHonour ?? '');
    if (brought) return [honour, { category: 'veteran', name: brought.name, grantedBy: rule.name }];
    return refuse('honour-unclear', `${rule.name} brings a veteran honour; name one of ${listNames(path.honours)}`);
  }
  if (relic) {
    const rule = findNamed(pack.relics, relic);
    if (!rule) return unknown('Crusade Relic', relic);
    const honour: Honour = { category: 'relic', name: rule.name, tier: rule.tier };
    if (!rule.upgradesWeapon) return [honour];
    const upgraded = weapon ?? modifiableWeapons(card).find((each) => !checkWeapon(card, each));
    if (upgraded) return [{ ...honour, weapon: upgraded }];
    return refuse('honour-unclear', `Name the weapon that becomes the ${rule.name}; ${card.name} has none free`);
  }
  if (modifications) {
    if (!weapon) return refuse('honour-unclear', 'Name the weapon to modify');
    const stranger = modifications.find((name) => !findNamed(pack.weaponModifications, name));
    if (stranger) return unknown('Weapon Modification', stranger);
    const wanted = pack.honours.modificationsPerWeapon;
    if (modifications.length !== wanted || repeatedName(modifications)) {
      return refuse('modifications-count', `A weapon gains ${wanted} different Weapon Modifications`);
    }
    const names = modifications.map((name) => findNamed(pack.weaponModifications, name)?.name ?? name);
    return [{ category: 'weapon', name: weapon, modifications: names }];
  }
  const rule = findNamed(
    pack.veteranPaths.flatMap((path) => path.honours),
    veteranHonour ?? '',
  );
  return rule ? [{ category: 'veteran', name: rule.name }] : unknown('veteran honour', veteranHonour ?? '');
}

function checkRelic(pack: CrusadePack, books: Books, card: Card, { name }: Honour): Refused | undefined {
  const rule = findNamed(pack.relics, name);
  const fault = keywordFault({ anyOf: ['CHARACTER'] }, card) ?? keywordFault(rule?.units, card);
  if (fault) return refuse('relic-not-for-unit', `${card.name} cannot take ${name}, which ${fault}`);
  const tier = findEntry(pack.relicTiers, rule?.tier ?? '');
  if (tier?.minRank && !hasRank(pack, card, tier.minRank)) {
    const rank = rankOf(pack, card.xp).name;
    return refuse(
      'rank-too-low',
      `${tier.name} Relics need the ${tier.minRank} rank; ${card.name} is ${rank}, with ${card.xp} XP`,
    );
  }
  const bearer = books.cards.find((each) => includesName(namesHeld(each, 'relic'), name));
  return bearer && refuse('relic-taken', `A force has each Crusade Relic once, and ${bearer.name} bears ${name}`);
}

/** Whether this unit may hold the honour, beside those that it has. */
export function checkHonourFits(pack: CrusadePack, books: Books, card: Card, honour: Honour): Refused | undefined {
  const { category, name } = honour;
  const weapon = weaponOf(honour);
  const weaponFault = weapon === undefined ? undefined : checkWeapon(card, weapon);
  if (category === 'weapon') return weaponFault;
  if (category === 'relic') return checkRelic(pack, books, card, honour) ?? weaponFault;
  if (includesName(namesHeld(card, category), name))
    return refuse('honour-already-held', `${card.name} already has ${name}`);
  if (category === 'trait' && !traitTablesFor(pack, card).some((table) => findNamed(table.traits, name))) {
    const table = pack.traitTables.find(({ traits }) => findNamed(traits, name));
    return refuse(
      'trait-not-for-unit',
      `${card.name} cannot take ${name}, which ${keywordFault(table?.units, card) ?? 'is in no table'}`,
    );
  }
  if (category !== 'veteran' || honour.grantedBy) return undefined;
  if (findNamed(findEntry(pack.veteranPaths, card.veteran?.path ?? '')?.honours ?? [], name)) return undefined;
  return refuse('not-on-path', `${card.name} is not on the veteran path that leads to ${name}`);
}

/** A full card gives up the named honour first. One with room keeps all that it has. */
export function makeRoom(draft: Draft, card: Card, replaces: string | undefined): Refused | undefined {
  const held = honoursHeld(card);
  const limit = honourLimit(draft.pack, card);
  if (held.length < limit) return undefined;
  const replaced = findNamed(held, replaces ?? '');
  if (!replaced) {
    return refuse(
      'card-full',
      `${card.name} can hold ${limit} Battle Honours and has ${held.length}; name the one to replace: ${listNames(held)}`,
    );
  }
  draft.loseHonour(card.unitId, replaced, 'Replaced by a new honour');
  return undefined;
}

type Spent = NonNullable<BookChangeData<'HonourGained'>['spent']>;

/** What would pay for an honour of this category. */
export function honourCredit(pack: CrusadePack, card: Card, category: Honour['category']): Spent | Refused {
  const barred = whyNoExperience(pack, card);
  if (barred) return refuse('never-gains-experience', barred);
  if (category === 'veteran') {
    const [tally, needed] = [card.veteran?.tally ?? 0, pack.veterans.marksPerHonour];
    if (tally >= needed) return 'tally';
    return refuse('tally-too-low', `A veteran honour takes ${needed} tally marks; ${card.name} has ${tally}`);
  }
  if (bonusHonourFor(card, category)) return 'bonus';
  if (card.honoursDue > 0) return 'rank';
  return refuse(
    'no-honour-due',
    `${card.name} has no Battle Honour due: each new rank earns one, and it has ${card.xp} XP`,
  );
}

export interface HonourTerms {
  readonly dice?: Die[];
  /** An organiser's gift, which spends nothing. The card's limits still hold. */
  readonly granted?: boolean;
  /** An organiser lets it stand after a correction, so no condition is checked. */
  readonly standing?: boolean;
}

export function takeHonour(
  pack: CrusadePack,
  books: Books,
  unitId: string,
  choice: HonourChoice,
  terms: HonourTerms = {},
): BookChange[] | Refused {
  const card = requireCard(books, unitId);
  if (isRefused(card)) return card;
  const found = lookUp(pack, card, choice);
  if (isRefused(found)) return found;
  const [honour, ...brought] = found;
  const credit = terms.granted ? undefined : honourCredit(pack, card, honour.category);
  const draft = new Draft(pack, books);
  const full = makeRoom(draft, card, choice.replaces);
  const misfit = found
    .map((each) => checkHonourFits(pack, draft.books, draft.card(unitId) ?? card, each))
    .find(Boolean);
  const fault = isRefused(credit) ? credit : (misfit ?? full);
  if (fault && !terms.standing) return fault;
  const rule = terms.granted ? "Organiser's grant" : 'Battle Honour';
  draft.add('HonourGained', {
    unitId,
    honour,
    ...(typeof credit === 'string' && { spent: credit }),
    ...(terms.dice && { dice: terms.dice }),
    rule,
  });
  for (const each of brought) draft.add('HonourGained', { unitId, honour: each, rule: honour.name });
  return draft.changes;
}
