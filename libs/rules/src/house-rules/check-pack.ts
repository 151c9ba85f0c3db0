import { KindGuard, type TSchema } from '@sinclair/typebox';
import { Errors } from '@sinclair/typebox/errors';
import { findEntry, findNamed, nameKey } from '../crusade/names';
import { CrusadePack } from '../crusade/pack/pack';
import { rowFor, type TableRow } from '../dice/tables';
import { fieldAt, pathOf, suggest, type RulesFault, type RulesPath } from './faults';
import type { Entry } from './merge';
import { isNamedList, type Fields } from './schema';

export interface PackFault extends RulesFault {
  /** The other party to the fault, which may be the one that was edited. */
  readonly against?: RulesPath;
}

type Faults = Generator<PackFault>;

function* repeats(schema: TSchema, value: unknown, path: RulesPath): Faults {
  if (KindGuard.IsObject(schema) && value) {
    for (const [key, field] of Object.entries(schema.properties)) {
      yield* repeats(field, (value as Fields)[key], [...path, key]);
    }
  }
  if (!isNamedList(schema)) return;
  // Names and ids share one space, because either finds an entry.
  const seen = new Map<string, number>();
  for (const [index, entry] of (value as Entry[]).entries()) {
    const words = [entry.name, entry.id ?? entry.name];
    const word = words.find((each) => seen.has(nameKey(each)));
    if (word !== undefined) {
      const detail = `${word} is there twice. To alter an entry, use change or replace.`;
      yield { path: [...path, index], detail, against: [...path, seen.get(nameKey(word)) ?? 0] };
    }
    if (nameKey(entry.name) === '') yield { path: [...path, index, 'name'], detail: 'A name cannot be blank.' };
    for (const each of words) seen.set(nameKey(each), index);
    yield* repeats(schema.items, entry, [...path, index]);
  }
}

function* rising<Key extends string>(
  rows: readonly (Record<NoInfer<Key>, number> & { name?: string })[],
  key: Key,
  path: RulesPath,
  first?: number,
): Faults {
  if (first !== undefined && rows[0]?.[key] !== first) {
    yield { path: [...path, 0, key], detail: `The first of ${fieldAt(path)} must have ${key} ${first}.` };
  }
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (!above || above[key] < row[key]) continue;
    const hint = row.name === undefined ? '' : ' A new entry takes its place with before.';
    const detail = `${key} must rise down the list, but ${row[key]} follows ${above[key]}.${hint}`;
    yield { path: [...path, index, key], detail, against: [...path, index - 1, key] };
  }
}

function* atMost(path: RulesPath, value: number, against: RulesPath, limit: number = Infinity): Faults {
  if (value <= limit) return;
  yield {
    path,
    against,
    detail: `${String(path.at(-1))} (${value}) is more than ${String(against.at(-1))} (${limit}).`,
  };
}

function* orderings(pack: CrusadePack): Faults {
  const { force, honours, muster, scoring } = pack;
  yield* rising(pack.ranks, 'minXp', ['ranks'], 0);
  yield* rising(pack.battleSizes, 'points', ['battleSizes']);
  yield* rising(pack.underdog, 'minGap', ['underdog']);
  yield* rising(scoring.twentyNil, 'minDifference', ['scoring', 'twentyNil'], 0);
  for (const [index, { higher, lower, minDifference }] of scoring.twentyNil.entries()) {
    const band = ['scoring', 'twentyNil', index];
    yield* atMost([...band, 'lower'], lower, [...band, 'higher'], higher);
    if (minDifference === 0 && lower < higher) {
      yield { path: band, detail: 'This band covers equal scores, so higher and lower must be equal.' };
    }
  }
  yield* atMost(['force', 'startingRp'], force.startingRp, ['force', 'maxRp'], force.maxRp);
  yield* atMost(['honours', 'limit'], honours.limit, ['honours', 'raisedLimit'], honours.raisedLimit);
  const raised = ['muster', 'raisedDatasheetLimit'];
  yield* atMost(['muster', 'datasheetLimit'], muster.datasheetLimit, raised, muster.raisedDatasheetLimit);
  for (const [index, { price }] of pack.requisitions.entries()) {
    const at = ['requisitions', index, 'price'];
    yield* atMost([...at, 'base'], price.base, [...at, 'max'], price.max);
  }
  for (const [index, { min = 0, start = 0, max }] of pack.counters.entries()) {
    yield* atMost(['counters', index, 'min'], min, ['counters', index, 'start'], start);
    yield* atMost(['counters', index, 'start'], start, ['counters', index, 'max'], max);
  }
}

/** Tables must be long enough for the procedures that draw on them. */
function* lengths(pack: CrusadePack): Faults {
  if (pack.battleSizes.length === 0) yield { path: ['battleSizes'], detail: 'A league needs a battle size.' };
  const needs = [
    ['scars', ['outOfAction', 'maxScars'], pack.outOfAction.maxScars],
    ['agendas', ['policies', 'agendas'], pack.policies.agendas],
    ['weaponModifications', ['honours', 'modificationsPerWeapon'], pack.honours.modificationsPerWeapon],
  ] as const;
  for (const [list, against, needed] of needs) {
    const { length } = pack[list];
    if (length >= needed || (length === 0 && list === 'weaponModifications')) continue;
    yield { path: [list], against, detail: `${fieldAt(against)} is ${needed}, but ${list} has only ${length}.` };
  }
}

type Referable = 'relicTiers' | 'veteranPaths' | 'counters' | 'battleSizes' | 'requisitions' | 'ranks';

function* references(pack: CrusadePack): Faults {
  function* refer(owner: string, path: RulesPath, wanted: string | undefined, list: Referable): Faults {
    if (wanted === undefined) return;
    const exactly = list === 'battleSizes' || list === 'requisitions';
    const choices = list === 'ranks' ? pack.ranks.map(({ name }) => name) : pack[list].map(({ id }) => id);
    const entry =
      list === 'ranks' ? findNamed(pack.ranks, wanted) : findEntry<Entry & { id: string }>(pack[list], wanted);
    if (exactly ? choices.includes(wanted) : entry) return;
    const detail = `${owner} (in ${path[0]}) refers to ${wanted}, which is not in ${list}. ${suggest(wanted, choices)}`;
    yield { path, against: [list], detail };
  }
  for (const [index, { name, tier }] of pack.relics.entries()) {
    yield* refer(name, ['relics', index, 'tier'], tier, 'relicTiers');
  }
  for (const [index, { name, minRank }] of pack.relicTiers.entries()) {
    yield* refer(name, ['relicTiers', index, 'minRank'], minRank, 'ranks');
  }
  for (const [index, { traits }] of pack.traitTables.entries()) {
    for (const [row, { name, grantsHonourOfPath }] of traits.entries()) {
      yield* refer(
        name,
        ['traitTables', index, 'traits', row, 'grantsHonourOfPath'],
        grantsHonourOfPath,
        'veteranPaths',
      );
    }
  }
  for (const [index, { name, minRank, effects }] of pack.requisitions.entries()) {
    yield* refer(name, ['requisitions', index, 'minRank'], minRank, 'ranks');
    for (const [row, { id }] of (effects?.counters ?? []).entries()) {
      yield* refer(name, ['requisitions', index, 'effects', 'counters', row, 'id'], id, 'counters');
    }
  }
  for (const [index, { name, sizes = [], victorBonus }] of pack.missions.entries()) {
    for (const [row, size] of sizes.entries())
      yield* refer(name, ['missions', index, 'sizes', row], size, 'battleSizes');
    for (const [row, { requisition }] of victorBonus.entries()) {
      yield* refer(name, ['missions', index, 'victorBonus', row, 'requisition'], requisition, 'requisitions');
    }
  }
}

/** All that makes a pack unplayable: its shape first, and then how its parts fit. */
export function packFaults(pack: CrusadePack): PackFault[] {
  const shape = [...Errors(CrusadePack, pack)].map(({ path, message }) => ({
    path: pathOf(path),
    detail: `In the resulting pack, ${message.toLowerCase()}.`,
  }));
  if (shape.length > 0) return shape;
  return [...repeats(CrusadePack, pack, []), ...orderings(pack), ...lengths(pack), ...references(pack)];
}

/** What is allowed, but may surprise. */
export function packWarnings({ traitTables, scars, weaponModifications }: CrusadePack): string[] {
  const tables: { name: string; rows: readonly TableRow[] }[] = [
    ...traitTables.map(({ name, traits }) => ({ name: `Battle Traits of ${name}`, rows: traits })),
    { name: 'Battle Scars', rows: scars },
    { name: 'Weapon Modifications', rows: weaponModifications },
  ];
  return tables.flatMap(({ name, rows }) => {
    const last = rowFor(rows, 6);
    const beyond = last && rows[rows.indexOf(last) + 1];
    return beyond ? [`A D6 cannot reach ${beyond.name} or any later row of the ${name}. They can only be chosen.`] : [];
  });
}
