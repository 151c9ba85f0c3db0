import { refuse, type Refused } from '../refusal';
import { cardOf } from './books';
import type { Card } from './card';
import { keywordFault } from './keywords';
import { findEntry, listNames, repeatedName } from './names';
import type { AgendaDeed, AgendaRule, BlessingRule } from './pack/entries';
import type { CrusadePack } from './pack/pack';
import type { Achievement, AgendaReport, FiledSide, SideReport } from './report';
import { total } from './standing';

/** How far an army's Crusade points fall short of the enemy's. */
export function underdogGap(own: number, enemy: number): number {
  return Math.max(0, enemy - own);
}

export function blessingsAllowed(pack: CrusadePack, gap: number): number {
  return pack.underdog.findLast((band) => band.minGap <= gap)?.blessings ?? 0;
}

type Blessed = Pick<SideReport, 'blessings'>;

export function blessingRules(pack: CrusadePack, side: Blessed): BlessingRule[] {
  return (side.blessings ?? []).flatMap(({ id }) => findEntry(pack.blessings, id) ?? []);
}

export function agendasAllowed(pack: CrusadePack, side: Blessed): number {
  const { agendas } = pack.policies;
  return agendas === 0 ? 0 : agendas + total(blessingRules(pack, side), (blessing) => blessing.extraAgendas ?? 0);
}

function* pickFaults(
  what: string,
  known: readonly (AgendaRule | BlessingRule)[],
  ids: readonly string[],
  army: readonly Card[],
): Generator<Refused> {
  const code = what.toLowerCase();
  for (const id of ids) {
    const rule = findEntry(known, id);
    const fault = keywordFault(rule?.army, ...army);
    if (!rule) yield refuse(`unknown-${code}`, `There is no ${what} ${id}; there are ${listNames(known)}`);
    else if (fault) yield refuse(`${code}-not-for-army`, `${rule.name} ${fault.replace('for', 'for armies with')}`);
  }
  const twice = repeatedName(ids.map((id) => findEntry(known, id)?.name ?? id));
  if (twice) yield refuse(`${code}-picked-twice`, `The ${what} ${twice} can be picked only once`);
}

export function* blessingFaults(pack: CrusadePack, army: readonly Card[], side: FiledSide): Generator<Refused> {
  const { blessings = [], underdogGap: gap } = side;
  const allowed = blessingsAllowed(pack, gap);
  if (blessings.length > allowed) {
    yield refuse(
      'too-many-blessings',
      `An army ${gap} Crusade points behind has ${allowed} Crusade Blessings, not ${blessings.length}`,
    );
  }
  yield* pickFaults(
    'Blessing',
    pack.blessings,
    blessings.map(({ id }) => id),
    army,
  );
  for (const { enemyUnits = 0, enemyUnitsBroken = 0 } of blessings) {
    if (enemyUnitsBroken > enemyUnits)
      yield refuse('bad-count', `${enemyUnitsBroken} enemy units cannot be broken out of ${enemyUnits}`);
  }
}

/** What is wrong with a pick of Agendas, such as a sealed one, before anything is achieved. */
export function* agendaPickFaults(
  pack: CrusadePack,
  army: readonly Card[],
  ids: readonly string[],
  side: Blessed = {},
): Generator<Refused> {
  const allowed = agendasAllowed(pack, side);
  if (ids.length > allowed) {
    yield refuse(
      'too-many-agendas',
      allowed ? `This side picks ${allowed} Agendas, not ${ids.length}` : 'This league plays without Agendas',
    );
  }
  yield* pickFaults('Agenda', pack.agendas, ids, army);
}

function deedOf(rule: AgendaRule, { deed }: Achievement): AgendaDeed | undefined {
  return deed === undefined ? rule.deeds[0] : findEntry(rule.deeds, deed);
}

export const timesAchieved = (achievement: Achievement): number => achievement.times ?? 1;

function* achievementFaults(
  rule: AgendaRule,
  { achievements }: AgendaReport,
  cards: readonly Card[],
  side: FiledSide,
): Generator<Refused> {
  const bad = (detail: string): Refused => refuse('agenda-not-achieved', `${rule.name} ${detail}`);
  const times = total(achievements, timesAchieved);
  if (rule.maxTimes && times > rule.maxTimes) yield bad(`rewards at most ${rule.maxTimes} units, not ${times}`);
  for (const achievement of achievements) {
    const { unitId } = achievement;
    const card = cardOf({ cards }, unitId);
    const deed = deedOf(rule, achievement);
    if (!card) yield bad(`names the unit ${unitId}, which was not fielded`);
    else if (!deed) yield bad(`has these deeds: ${rule.deeds.map(({ id }) => id).join(', ')}`);
    else {
      const fault = keywordFault(rule.units, card);
      if (fault) yield bad(`${fault}, so ${card.name} cannot achieve it`);
      if (rule.survivorsOnly && side.units.some((unit) => unit.unitId === unitId && unit.destroyed)) {
        yield bad(`cannot be achieved by ${card.name}, which was destroyed`);
      }
      const parts = attachedUnit(side, unitId);
      if (
        rule.oncePerUnit &&
        total(
          achievements.filter((each) => parts.includes(each.unitId)),
          timesAchieved,
        ) > 1
      ) {
        yield bad(`rewards ${card.name} once, together with any unit attached to it`);
      }
      if (deed.xpByRoll && achievement.dice?.length !== timesAchieved(achievement)) {
        yield bad(`needs a D6 for each time that ${card.name} achieved it`);
      }
    }
  }
}

/** The ids of a unit and of all that are attached with it. */
export function attachedUnit(side: Pick<SideReport, 'units'>, unitId: string): string[] {
  const bodyguard = side.units.find((unit) => unit.unitId === unitId)?.attachedTo ?? unitId;
  return [bodyguard, ...side.units.filter((unit) => unit.attachedTo === bodyguard).map((unit) => unit.unitId)];
}

export function* agendaFaults(pack: CrusadePack, army: readonly Card[], side: FiledSide): Generator<Refused> {
  const { agendas = [] } = side;
  yield* agendaPickFaults(
    pack,
    army,
    agendas.map(({ id }) => id),
    side,
  );
  for (const agenda of agendas) {
    const rule = findEntry(pack.agendas, agenda.id);
    if (rule) yield* achievementFaults(rule, agenda, army, side);
  }
}

export function achievementXp(rule: AgendaRule, achievement: Achievement): number {
  const { xp = 0, xpByRoll } = deedOf(rule, achievement) ?? {};
  return xpByRoll
    ? total(achievement.dice ?? [], (die) => xpByRoll[die.value - 1] ?? 0)
    : xp * timesAchieved(achievement);
}
