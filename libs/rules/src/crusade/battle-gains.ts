import { achievementXp, blessingRules, timesAchieved } from './agendas';
import { applyChanges, cardOf, emptyBooks, type Books } from './books';
import type { Card } from './card';
import type { BookChange } from './changes';
import { countersOf, Draft } from './draft';
import { findEntry, findNamed, includesName } from './names';
import { takeOutOfActionTest } from './out-of-action';
import type { CrusadePack } from './pack/pack';
import type { FiledSide, FiledUnit } from './report';
import { total } from './standing';
import { isHalfValue } from './victor-bonus';

type Award = [rule: string, xp: number];

function awardsOf(pack: CrusadePack, side: FiledSide, card: Card, unit: FiledUnit): Award[] {
  const { battleExperience, dealersOfDeath, killsPerAward, markedForGreatness } = pack.experience;
  const thirds = (kills: number): number => Math.floor(kills / killsPerAward);
  const agendas = (side.agendas ?? []).flatMap(({ id, achievements }): Award[] => {
    const rule = findEntry(pack.agendas, id);
    const own = achievements.filter(({ unitId }) => unitId === unit.unitId);
    return rule ? [[`Agenda: ${rule.name}`.slice(0, 200), total(own, (each) => achievementXp(rule, each))]] : [];
  });
  return [
    ['Battle Experience', battleExperience],
    ['Dealers of Death', (thirds(card.tallies.kills + unit.kills) - thirds(card.tallies.kills)) * dealersOfDeath],
    ['Marked for Greatness', side.marked?.includes(unit.unitId) ? markedForGreatness : 0],
    ...agendas,
    ...blessingRules(pack, side).map(({ name, survivorXp = 0 }): Award => [name, unit.destroyed ? 0 : survivorXp]),
    ['Painted unit', unit.painted ? pack.policies.paintedXp : 0],
  ];
}

/** Halves the unit's whole gain, rounding up once, and keeps a line for each rule. */
function halved(awards: readonly Award[]): Award[] {
  let sum = 0;
  return awards.map(([rule, xp]) => {
    const before = Math.ceil(sum / 2);
    sum += xp;
    return [rule, Math.ceil(sum / 2) - before];
  });
}

function veteranMarks(
  pack: CrusadePack,
  card: Card,
  { kills, behemothKills = 0, titanicBehemothKills = 0 }: FiledUnit,
): number {
  const { marksPerKill, marksPerBehemoth, marksPerTitanicBehemoth } = pack.veterans;
  const others = Math.max(0, kills - behemothKills - titanicBehemothKills);
  const marks =
    others * marksPerKill + behemothKills * marksPerBehemoth + titanicBehemothKills * marksPerTitanicBehemoth;
  const traits = pack.traitTables.flatMap((table) => table.traits);
  return card.honours.reduce((sum, { name }) => sum * (findNamed(traits, name)?.veteranTallyMultiplier ?? 1), marks);
}

function updateCard(draft: Draft, side: FiledSide, card: Card, unit: FiledUnit): void {
  const { pack } = draft;
  const { unitId, kills, rangedKills = 0, meleeKills = 0 } = unit;
  const achieved = (side.agendas ?? [])
    .flatMap((agenda) => agenda.achievements)
    .filter((each) => each.unitId === unitId);
  draft.add('TalliesMarked', {
    unitId,
    tallies: {
      battles: 1,
      survived: unit.destroyed ? 0 : 1,
      kills,
      rangedKills,
      meleeKills,
      agendas: total(achieved, timesAchieved),
    },
    ...(card.veteran && { veteranMarks: veteranMarks(pack, card, unit) }),
  });
  const awards = awardsOf(pack, side, card, unit);
  for (const [rule, xp] of isHalfValue(pack, side) ? halved(awards) : awards) draft.changeXp(unitId, xp, rule);
  const { badge } = pack.campaign;
  if (badge && !includesName(card.badges, badge)) draft.add('BadgeGained', { unitId, badge });
  for (const counter of countersOf(pack, draft.books.faction, 'unit')) {
    draft.changeCounter(counter, unitId, counter.perBattle ?? 0, 'Battle fought');
  }
  takeOutOfActionTest(draft, unit);
}

/** What a filed side does to the books, whatever the result. It never refuses: a unit with no card gains nothing. */
export function battleGains(pack: CrusadePack, books: Books, side: FiledSide): BookChange[] {
  const draft = new Draft(pack, books);
  for (const unit of side.units) {
    const card = draft.card(unit.unitId);
    if (card) updateCard(draft, side, card, unit);
  }
  draft.add('BattleTallied', {});
  draft.changeRp(pack.force.rpPerBattle, 'Battle fought');
  for (const { id, enemyUnits = 0, enemyUnitsBroken = 0 } of side.blessings ?? []) {
    const { name = id, rpForHalf = 0, rpForAll = 0 } = findEntry(pack.blessings, id) ?? {};
    if (enemyUnits > 0 && enemyUnitsBroken * 2 >= enemyUnits)
      draft.changeRp(enemyUnitsBroken >= enemyUnits ? rpForAll : rpForHalf, name);
  }
  for (const counter of countersOf(pack, books.faction, 'force')) {
    draft.changeCounter(counter, undefined, counter.perBattle ?? 0, 'Battle fought');
  }
  if (books.boons.freeRequisitions.length > 0) {
    draft.add('BoonsChanged', {
      boons: { ...books.boons, freeRequisitions: [] },
      rule: 'Unused before the next battle',
    });
  }
  return draft.changes;
}

export interface UnitGains {
  readonly before: Card;
  /** Absent if the unit is lost for good. */
  readonly after?: Card;
  readonly changes: BookChange[];
}

/** What each fielded unit will gain and suffer, to show before a report is sent. */
export function unitGains(pack: CrusadePack, cards: readonly Card[], side: FiledSide): UnitGains[] {
  const books = { ...emptyBooks('', side.faction ?? ''), cards: [...cards] };
  const changes = battleGains(pack, books, side);
  const result = applyChanges(books, changes);
  return side.units.flatMap(({ unitId }) => {
    const before = cardOf(books, unitId);
    const own = changes.filter(({ data }) => 'unitId' in data && data.unitId === unitId);
    return before ? { before, after: cardOf(result, unitId), changes: own } : [];
  });
}
