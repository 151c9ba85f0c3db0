import { refuse, type Refused } from '../refusal';
import { cardOf } from './books';
import type { Card } from './card';
import { firstKeyword, hasKeyword } from './keywords';
import { findEntry, nameKey, sameName } from './names';
import type { CrusadePack } from './pack/pack';
import type { SideReport, UnitReport } from './report';
import { scarRules } from './standing';
import { checkEpicHero, supplyUsed } from './supply';

/** A force as a battle needs to know it. `cards` holds the units now on its Order of Battle. */
export interface MusteringForce {
  readonly name: string;
  readonly faction: string;
  readonly cards: readonly Card[];
}

export type Muster = Pick<SideReport, 'faction' | 'detachment' | 'warlord'> & {
  readonly units: readonly Pick<UnitReport, 'unitId' | 'attachedTo'>[];
};

/** The fielded cards. An army can be judged by no rule until this has passed. */
export function armyOf(force: MusteringForce, muster: Muster): Card[] | Refused {
  const army: Card[] = [];
  for (const { unitId } of muster.units) {
    const card = cardOf(force, unitId);
    if (!card) return refuse('unknown-unit', `${force.name} has no unit with the id ${unitId} on its Order of Battle`);
    if (army.includes(card)) return refuse('unit-fielded-twice', `${card.name} is in the army twice`);
    army.push(card);
  }
  return army;
}

export function warlordOf(army: readonly Card[], muster: Muster): Card | undefined {
  return army.find((card) => hasKeyword(card, 'CHARACTER') && (muster.warlord ?? card.unitId) === card.unitId);
}

function* datasheetFaults({ muster }: CrusadePack, army: readonly Card[]): Generator<Refused> {
  const seen = new Map<string, Set<string>>();
  for (const card of army) {
    const copies = seen.get(nameKey(card.datasheet)) ?? new Set();
    // The parts of a split unit are one unit here.
    seen.set(nameKey(card.datasheet), copies.add(card.splitGroup ?? card.unitId));
    const limit = firstKeyword(card, muster.raisedLimitKeywords) ? muster.raisedDatasheetLimit : muster.datasheetLimit;
    if (copies.size > 1 && hasKeyword(card, 'EPIC HERO')) {
      yield refuse('epic-hero-twice', `An army includes each EPIC HERO once, and this one has ${card.datasheet} again`);
    } else if (copies.size > limit) {
      yield refuse(
        'datasheet-limit',
        `An army can include ${limit} ${card.datasheet} units; ${card.name} makes ${copies.size}`,
      );
    }
  }
}

function* detachmentFaults(pack: CrusadePack, army: readonly Card[], muster: Muster): Generator<Refused> {
  const {
    name = '',
    mustInclude = [],
    cannotInclude = [],
  } = findEntry(pack.detachments, muster.detachment ?? '') ?? {};
  const unitsOf = (kind: string): Card[] =>
    army.filter((card) => hasKeyword(card, kind) || sameName(card.datasheet, kind));
  for (const kind of mustInclude) {
    if (unitsOf(kind).length === 0)
      yield refuse('detachment-requires', `${name} must include ${kind}, and this army has none`);
  }
  for (const kind of cannotInclude) {
    for (const card of unitsOf(kind))
      yield refuse('detachment-forbids', `${name} cannot include ${kind} units, and ${card.name} is one`);
  }
}

function* attachmentFaults(pack: CrusadePack, cards: readonly Card[], muster: Muster): Generator<Refused> {
  for (const { unitId, attachedTo } of muster.units) {
    const leader = cardOf({ cards }, unitId);
    if (!leader || attachedTo === undefined) continue;
    const bodyguard = cardOf({ cards }, attachedTo);
    if (!bodyguard || muster.units.some((unit) => unit.unitId === attachedTo && unit.attachedTo !== undefined)) {
      yield refuse(
        'bad-attachment',
        `${leader.name} must be attached to a unit of this army that is not itself a Leader`,
      );
      continue;
    }
    if (!hasKeyword(leader, 'CHARACTER'))
      yield refuse('bad-attachment', `Only a CHARACTER can lead a unit, and ${leader.name} is not one`);
    const leaders = muster.units.filter((unit) => unit.attachedTo === attachedTo).length;
    if (leaders > pack.muster.leadersPerUnit) {
      yield refuse(
        'bad-attachment',
        `${bodyguard.name} has ${leaders} Leaders; the limit is ${pack.muster.leadersPerUnit}`,
      );
    }
    for (const part of [leader, bodyguard]) {
      const scar = scarRules(pack, part.scars).find((each) => each.barsAttaching);
      if (scar) yield refuse('scar-forbids', `${part.name} has ${scar.name}, so it cannot be part of an Attached unit`);
    }
  }
}

/** Everything that is wrong with an army, for a screen that shows it all at once. */
export function* musterFaults(
  pack: CrusadePack,
  size: string,
  force: MusteringForce,
  muster: Muster,
): Generator<Refused> {
  const army = armyOf(force, muster);
  if (!Array.isArray(army)) {
    yield army;
    return;
  }
  const limit = findEntry(pack.battleSizes, size);
  const points = supplyUsed(army);
  if (!limit) yield unknownSize(pack, size);
  else if (points > limit.points) {
    yield refuse(
      'army-too-large',
      `${limit.name} allows ${limit.points} points; the army of ${force.name} has ${points}`,
    );
  }
  const faction = muster.faction ?? force.faction;
  for (const card of army) {
    if (!firstKeyword(card, [faction, ...pack.muster.alliedFactions])) {
      yield refuse('wrong-faction', `${card.name} lacks the army's Faction keyword, ${faction}`);
    }
    const banned = checkEpicHero(pack, card);
    if (banned) yield banned;
    const { splitGroup } = card;
    const absent =
      splitGroup && force.cards.find((each) => sameName(each.splitGroup ?? '', splitGroup) && !army.includes(each));
    if (absent)
      yield refuse('split-unit-apart', `${card.name} and ${absent.name} are one split unit, and are fielded together`);
  }
  yield* detachmentFaults(pack, army, muster);
  yield* datasheetFaults(pack, army);
  if (!army.some((card) => hasKeyword(card, 'CHARACTER'))) {
    yield refuse('no-character', `An army needs a CHARACTER to be its Warlord, and that of ${force.name} has none`);
  } else if (!warlordOf(army, muster)) {
    yield refuse('bad-warlord', `The Warlord of ${force.name} must be a CHARACTER in its army`);
  }
  yield* attachmentFaults(pack, army, muster);
}

export function unknownSize(pack: CrusadePack, size: string): Refused {
  return refuse(
    'unknown-battle-size',
    `There is no battle size ${size}; there are ${pack.battleSizes.map(({ id }) => id).join(', ')}`,
  );
}

/** The first thing wrong with an army, if anything is. */
export function checkMuster(
  pack: CrusadePack,
  size: string,
  force: MusteringForce,
  muster: Muster,
): Refused | undefined {
  const [fault] = musterFaults(pack, size, force, muster);
  return fault;
}
