import { Type, type Static } from '@sinclair/typebox';
import { isRefused, refuse, type Refused } from '../refusal';
import { cardOf, unitOf, withoutFirst, type Books } from './books';
import { Unit, type Card } from './card';
import type { BookChange } from './changes';
import { Draft } from './draft';
import { refitCard } from './enlistment';
import { makeRoom } from './honours';
import { findEntry, includesName, listNames, sameName } from './names';
import type { RequisitionRule } from './pack/entries';
import type { CrusadePack } from './pack/pack';
import { isFoundingHero, needsUnit, quoteRequisition, veteranPathsFor } from './requisition-quotes';
import { exact, label } from './schema';
import { checkSupply, supplyUsed } from './supply';

export const RequisitionOrder = exact(
  {
    requisition: label("The requisition's id."),
    unitId: Type.Optional(label('The unit that it is for.')),
    scar: Type.Optional(label('The scar to remove.')),
    enhancement: Type.Optional(label('The Enhancement to take.')),
    replacesWeapon: Type.Optional(label('The weapon that the Enhancement replaces.')),
    path: Type.Optional(label('The veteran path to join, where more than one is open.')),
    replaces: Type.Optional(label("The honour to give up for the path's first, when the card is full.")),
    points: Type.Optional(Unit.properties.points),
    models: Type.Optional(Unit.properties.models),
    composition: Unit.properties.composition,
    weapons: Type.Optional(Unit.properties.weapons),
    wargear: Type.Optional(Unit.properties.wargear),
  },
  'A requisition as a player orders it. Points, models, weapons and wargear are what the unit has afterwards.',
);
export type RequisitionOrder = Static<typeof RequisitionOrder>;

export interface Purchase {
  readonly rule: RequisitionRule;
  readonly price: number;
  readonly changes: BookChange[];
  /** The unit as the Order of Battle must now list it. */
  readonly refit?: Unit;
}

function refitted(card: Card, rule: RequisitionRule, order: RequisitionOrder): Unit {
  const { points = card.points, weapons = card.weapons, wargear = card.wargear, enhancement, replacesWeapon } = order;
  const { composition, ...unit } = { ...unitOf(card), points, weapons, wargear };
  if (rule.kind === 'recruits') {
    return {
      ...unit,
      models: order.models ?? card.models,
      ...(order.composition && { composition: order.composition }),
    };
  }
  const same = { ...unit, ...(composition && { composition }) };
  if (rule.kind === 'rearm' || !enhancement) return same;
  if (!replacesWeapon) return { ...same, enhancement };
  return {
    ...same,
    enhancement,
    weapons: [...withoutFirst(weapons, (each) => sameName(each, replacesWeapon)), enhancement],
  };
}

/** Only recruits add models, and they take no weapon away: that is what rearming is for. */
function checkRefit(card: Card, rule: RequisitionRule, order: RequisitionOrder, unit: Unit): Refused | undefined {
  const incomplete = (what: string): Refused => refuse('order-incomplete', `${rule.name} needs ${what}`);
  if (rule.kind === 'recruits') {
    if (unit.models <= card.models)
      return refuse(
        'no-models-added',
        `${rule.name} adds models; ${card.name} has ${card.models} and would have ${unit.models}`,
      );
    if (order.points === undefined) return incomplete("the unit's new points");
    const dropped = card.weapons.find((weapon) => !includesName(unit.weapons, weapon));
    return dropped === undefined
      ? undefined
      : refuse('weapons-fixed', `${rule.name} cannot take ${dropped} from ${card.name}`);
  }
  if ((order.models ?? card.models) !== card.models)
    return refuse('models-fixed', `${rule.name} cannot change the ${card.models} models of ${card.name}`);
  if (rule.kind === 'rearm')
    return (order.weapons ?? order.wargear) ? undefined : incomplete("the unit's new weapons or wargear");
  if (order.replacesWeapon && !includesName(card.weapons, order.replacesWeapon)) {
    return refuse('unknown-weapon', `${card.name} has no ${order.replacesWeapon}`);
  }
  return order.enhancement ? undefined : incomplete("the Enhancement's name");
}

function joinPath(draft: Draft, card: Card, rule: RequisitionRule, order: RequisitionOrder): Refused | undefined {
  const { unitId } = card;
  const open = veteranPathsFor(draft.pack, card);
  const path = order.path === undefined && open.length === 1 ? open[0] : findEntry(open, order.path ?? '');
  if (!path) return refuse('order-incomplete', `${rule.name} needs a path open to ${card.name}: ${listNames(open)}`);
  draft.add('UpgradeGained', {
    unitId,
    upgrade: rule.name,
    veteran: { path: path.id, keyword: path.keyword, tally: 0 },
  });
  const [first] = path.honours;
  if (!first) return undefined;
  const full = makeRoom(draft, card, order.replaces);
  draft.add('HonourGained', { unitId, honour: { category: 'veteran', name: first.name }, rule: rule.name });
  return full;
}

/** Does as much of the procedure as it can, and says what was wrong with the order. */
function follow(draft: Draft, card: Card, rule: RequisitionRule, order: RequisitionOrder): Refused | undefined {
  const { books } = draft;
  const { unitId } = card;
  switch (rule.kind) {
    case 'effects':
      return undefined;
    case 'legendary-veterans':
      if (!card.legendaryVeterans) draft.add('UpgradeGained', { unitId, upgrade: rule.name, legendaryVeterans: true });
      return undefined;
    case 'veteran-path':
      return joinPath(draft, card, rule, order);
    case 'repair': {
      const scar = card.scars.find((each) =>
        order.scar === undefined ? card.scars.length === 1 : sameName(each, order.scar),
      );
      if (!scar)
        return refuse('no-such-scar', `Name one of the Battle Scars of ${card.name}: ${card.scars.join(', ')}`);
      draft.add('ScarRemoved', { unitId, scar, rule: rule.name });
      return undefined;
    }
    default: {
      const unit = refitted(card, rule, order);
      if (rule.kind === 'enhancement' && !isFoundingHero(books, card) && card.honoursDue > 0) {
        draft.add('HonourForgone', { unitId, rule: rule.name });
      }
      refitCard(draft, card, unit, rule.name);
      return (
        checkRefit(card, rule, order, unit) ?? checkSupply(books, supplyUsed(books.cards), unit.points - card.points)
      );
    }
  }
}

function applyEffects(draft: Draft, { name, effects = {} }: RequisitionRule, card: Card | undefined): void {
  draft.changeRp(effects.rp ?? 0, name);
  draft.changeSupplyLimit(effects.supplyLimit ?? 0, name);
  if (card) draft.changeXp(card.unitId, effects.xp ?? 0, name);
  for (const { id, amount } of effects.counters ?? []) {
    const counter = findEntry(draft.pack.counters, id);
    if (counter) draft.changeCounter(counter, card?.unitId, amount, name);
  }
}

/** With `standing`, an organiser lets the purchase stand after a correction: it is paid for even into debt. */
export function buyRequisition(
  pack: CrusadePack,
  books: Books,
  order: RequisitionOrder,
  { standing = false } = {},
): Purchase | Refused {
  const rule = findEntry(pack.requisitions, order.requisition);
  if (!rule) {
    const known = pack.requisitions.filter(({ enabled }) => enabled).map(({ id }) => id);
    return refuse('unknown-requisition', `There is no requisition ${order.requisition}; there are ${known.join(', ')}`);
  }
  const { price, closed } = quoteRequisition(pack, books, rule, order.unitId);
  const card = needsUnit(pack, rule) ? cardOf(books, order.unitId) : undefined;
  if (closed && (!standing || (needsUnit(pack, rule) && !card))) return { refused: closed };

  const draft = new Draft(pack, books);
  draft.payFor(rule, price);
  const fault = card && follow(draft, card, rule, order);
  if (isRefused(fault) && !standing) return fault;
  applyEffects(draft, rule, card);
  const refit = draft.changes.find((change) => change.type === 'CardUpdated')?.data.unit;
  return { rule, price, changes: draft.changes, ...(refit && { refit }) };
}
